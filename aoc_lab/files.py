"""Write a file so that it appears whole or not at all."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def write_whole(path: Path, content: bytes) -> None:
    """Create or replace a file. A replaced one keeps its mode, and a link stays a link."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    # In a folder of its own, the draft gets the usual mode of a new file.
    with TemporaryDirectory(dir=path.parent, prefix=".aoc-lab-") as folder:
        draft = Path(folder, path.name)
        try:
            draft.write_bytes(content)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from None
        if path.exists():
            shutil.copymode(path, draft)
        os.replace(draft, path)
