"""Run a command once on a grid, without a shell, and stop it if it takes too long."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_helpers import InputError
from aoc_lab._check.report import CRASHED, NO_NUMBER, TIMED_OUT, Outcome
from aoc_lab._core.files import write_whole

MAX_OUTPUT = 20_000_000  # Bytes. A program that loops while printing must not fill the disk.
STAND_INS = Path(__file__).with_name("stand_ins")


@dataclass(frozen=True)
class Ran:
    printed: str
    complaints: str  # Standard error.
    status: int
    stopped: str  # Why, if it did not end by itself.
    seconds: float
    read: bool  # Whether it is known to have read the grid from standard input or {}.

    @property
    def clean(self) -> bool:
        return not self.status and not self.stopped

    def failure(self) -> Outcome:
        """What the run came to, given that it holds no answer."""
        if self.stopped:
            return Outcome(problem=TIMED_OUT, detail=self.stopped)
        if self.status:
            how = (
                f"Exit status {self.status}" if self.status > 0 else signal.strsignal(-self.status)
            )
            excerpt = _excerpt(self.complaints or self.printed)
            return Outcome(problem=CRASHED, detail=f"{how}.\n{excerpt}".rstrip())
        detail = f"It printed:\n{_excerpt(self.printed)}" if self.printed else "It printed nothing."
        return Outcome(problem=NO_NUMBER, detail=detail)


def execute(
    command: Sequence[str], text: str, timeout: float, enough: Callable[[str], bool] | None = None
) -> Ran:
    """The grid is standard input, and also a file wherever an argument holds `{}`.

    The program is stopped early once `enough` is true of the whole lines that it has printed.
    """
    with TemporaryDirectory(prefix="aoc-lab-", ignore_cleanup_errors=True) as folder:
        # Files, not pipes: a child that the program leaves running would hold a pipe open.
        grid, out, err = (Path(folder, name) for name in ("grid.txt", "stdout", "stderr"))
        write_whole(grid, text.encode(errors="surrogateescape"))
        mark_unread(grid)
        # `which` finds the .bat and .cmd launchers that Windows would not.
        program = shutil.which(command[0]) or command[0]
        arguments = [program, *(word.replace("{}", str(grid)) for word in command[1:])]
        with grid.open("rb", 0) as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
            began = time.monotonic()
            try:
                process = subprocess.Popen(
                    arguments,
                    stdin=stdin,
                    stdout=stdout,
                    stderr=stderr,
                    env=_environment(grid),
                    start_new_session=True,
                )
            except OSError as error:
                raise InputError(f"Cannot run {command[0]!r}: {error.strerror}.") from None
            try:
                stopped = _wait(process, timeout, out, err, enough)
            finally:
                _kill_with_children(process)
            seconds, read = time.monotonic() - began, stdin.tell() > 0 or was_read(grid)
        complaints = _read(err).replace(str(grid), "{}")
        return Ran(_read(out), complaints, process.returncode, stopped, seconds, read)


def mark_unread(path: Path) -> None:
    os.utime(path, ns=(0, path.stat().st_mtime_ns))


def was_read(path: Path) -> bool:
    """Since `mark_unread`. On a disk that records no times of access, it never was."""
    return not path.exists() or path.stat().st_atime_ns > 0


def _environment(grid: Path) -> dict[str, str]:
    paths = [str(STAND_INS), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {
        "PYTHONUTF8": "1",
        "PYTHONIOENCODING": "utf-8",
        "PYTHONUNBUFFERED": "1",  # Or a part 2 that hangs would take part 1's line with it.
        "MPLBACKEND": "Agg",  # A plot's window would wait to be closed.
        "PYTHONPATH": os.pathsep.join(paths),
        "AOC_LAB_GRID": str(grid),
        # `python -I` gets the real aocd. These leave it no account to submit for.
        "AOC_SESSION": "aoc-lab-dummy",
        "AOCD_DIR": str(grid.with_name("aocd")),
        "AOCD_CONFIG_DIR": str(grid.with_name("aocd")),
    }


def _wait(
    process: subprocess.Popen[bytes],
    timeout: float,
    out: Path,
    err: Path,
    enough: Callable[[str], bool] | None,
) -> str:
    """Wait for the program to end, or say why it has to be stopped."""
    deadline = time.monotonic() + timeout
    while process.poll() is None:
        if time.monotonic() > deadline:
            return f"It was stopped after {timeout:.3g} s. If it is only slow, raise --timeout."
        if out.stat().st_size + err.stat().st_size > MAX_OUTPUT:
            return f"It was stopped after printing {MAX_OUTPUT // 10**6} MB."
        if enough and enough(_read(out, whole_lines=True)):
            return "It was stopped once it had printed the answer."
        time.sleep(0.01 if enough else 0.002)
    return ""


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _read(path: Path, whole_lines: bool = False) -> str:
    """The output without its colour codes, whose digits would pass for an answer."""
    data = path.read_bytes()
    text = (data.rpartition(b"\n")[0] if whole_lines else data).decode(errors="replace")
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b", "", text).strip()


def _excerpt(output: str) -> str:
    """Both ends, since some languages name the error first and others last."""
    lines = [line[:200] for line in output.splitlines() if line.strip(" ^")]
    return "\n".join(lines if len(lines) <= 12 else [*lines[:6], "...", *lines[-5:]])
