"""Put trial grids at the path that a program reads, and never lose the file that was there.

The file is renamed, not copied, which keeps its bytes, mode and links and needs no free space.
A journal beside it holds a digest of each grid before that grid is written. So even the run
after a `kill -9` can tell a trial grid from something that the reader has saved since.
"""

import os
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from aoc_helpers import InputError
from aoc_lab._check.program.run import mark_unread, was_read
from aoc_lab._core.files import write_whole

NOTHING = "no file was here"  # The journal's first line, if so.


class Borrowed:
    """A path on loan. Get one from `borrow`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.original = _beside(path, "original")
        self._journal = _beside(path, "journal")
        self._taken = False
        self._grids = self._changes = 0

    def put(self, text: str) -> None:
        data = text.encode(errors="surrogateescape")
        if not self._taken:
            self._take()
        self._clear()
        with self._journal.open("a") as journal:
            print(sha256(data).hexdigest(), file=journal)
        write_whole(self.path, data)
        self._grids += 1
        mark_unread(self.path)

    def was_read(self) -> bool:
        return was_read(self.path)

    def give_back(self) -> None:
        """Safe to call at any point, and again."""
        if os.path.lexists(self.original) or self._was_absent():
            self._clear()
        if os.path.lexists(self.original):
            os.replace(self.original, self.path)
        self._journal.unlink(missing_ok=True)

    def recover(self) -> None:
        """Undo what a killed run left. Whatever the reader has saved since stays where it is."""
        if self._holds_other():
            if os.path.lexists(self.original):
                kept = _set_aside(self.original, self.path, "older")
                _say(f"{self.path} is newer than an unfinished check. The one before is {kept}.")
            self._journal.unlink(missing_ok=True)
        elif os.path.lexists(self.original):
            _say(f"An earlier check did not finish. {self.path} has been put back.")
        self.give_back()

    def _take(self) -> None:
        if os.path.lexists(self.path):
            os.rename(self.path, self.original)
        else:
            write_whole(self._journal, f"{NOTHING}\n".encode())
        self._taken = True

    def _clear(self) -> None:
        """Remove the trial grid. Anything else may be the reader's work, and is kept."""
        if self._holds_other():
            self._changes += 1
            # If it has changed in every run, that is the program's doing, and one copy will do.
            if self._changes == 1 or self._changes < self._grids:
                kept = _set_aside(self.path, self.path, "saved")
                _say(f"{self.path} was changed during the check. That version is now {kept}.")
        self.path.unlink(missing_ok=True)

    def _holds_other(self) -> bool:
        if self.path.is_symlink() or not self.path.is_file():
            return os.path.lexists(self.path)
        return sha256(self.path.read_bytes()).hexdigest() not in self._entries()[-2:]

    def _was_absent(self) -> bool:
        return self._entries()[:1] == [NOTHING]

    def _entries(self) -> list[str]:
        return self._journal.read_text().splitlines() if self._journal.exists() else []


@contextmanager
def borrow(path: Path) -> Iterator[Borrowed]:
    """Lock the path and mend any unfinished loan. The file is not moved until the first `put`."""
    from filelock import FileLock, Timeout

    if path.is_dir():
        raise InputError(f"{path} is a folder. Give --reads the file that the program opens.")
    lock, loan = _beside(path, "lock"), Borrowed(path)
    with ExitStack() as undo:
        for folder in reversed([folder for folder in path.parents if not folder.exists()]):
            folder.mkdir()
            undo.callback(_remove, folder)
        try:
            undo.enter_context(FileLock(lock, timeout=0))
        except Timeout:
            raise InputError(f"Another check is using {path}. Wait until it ends.") from None
        undo.callback(_remove, lock)
        loan.recover()
        # Twice, since Ctrl-C may break into the first.
        undo.callback(loan.give_back)
        undo.callback(loan.give_back)
        yield loan


def on_loan(path: Path) -> bool:
    """Is a check using the path, or was one killed while it did?"""
    return bool(path.name) and any(
        os.path.lexists(_beside(path, x)) for x in ("original", "journal")
    )


def _beside(path: Path, what: str) -> Path:
    return path.with_name(f"{path.name}.aoc-lab-{what}")


def _set_aside(file: Path, path: Path, what: str) -> Path:
    names = (_beside(path, f"{what}-{number}") for number in count(1))
    return file.rename(next(name for name in names if not os.path.lexists(name)))


def _remove(path: Path) -> None:
    with suppress(OSError):  # A folder that is not empty stays, and so does a lock on Windows.
        path.rmdir() if path.is_dir() else path.unlink()


def _say(message: str) -> None:
    warnings.warn(message, stacklevel=1)
