"""Write a file so that it appears whole or not at all."""

import errno
import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes, *, lasting: bool = True) -> None:
    """Create or replace a file. A replaced one keeps its mode, and a link stays a link.

    Only for a `lasting` file does it wait for the disk, which takes some milliseconds.
    """
    try:
        _replace(Path(os.path.realpath(path)), content, lasting)
    except OSError as error:  # It would name the draft, or nothing.
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, content: bytes, lasting: bool) -> None:
    # Renaming would succeed over a read-only file or a device, where the user expects a refusal.
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        raise OSError(errno.EACCES, "Not a file that may be replaced")
    path.parent.mkdir(parents=True, exist_ok=True)
    # What `tempfile` makes is private to its owner, and on Windows so is a file moved out of it.
    draft = path.with_name(f".aoc-lab-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(content)
            if lasting:
                file.flush()
                os.fsync(file.fileno())  # Some disks say only now that they are full.
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
