"""Fetch Pyodide and NumPy through npm and pip, check them, and keep them for next time."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_helpers import InputError
from aoc_lab._core.files import write_whole
from aoc_lab._core.progress import progress_bar


@dataclass(frozen=True)
class Pin:
    file: str
    sha256: str
    client: str
    arguments: str  # They make the client save `file` in the current folder.


PYODIDE = Pin(
    "pyodide-314.0.8.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    "pack pyodide@314.0.8 --ignore-scripts --fetch-retries=0 --loglevel=error",
)
NUMPY = Pin(
    "numpy-2.6.0rc1-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "pip",
    "download numpy==2.6.0rc1 --no-deps --only-binary :all: --python-version 3.14 "
    "--platform pyemscripten_2026_0_wasm32 --retries 1 --quiet --disable-pip-version-check",
)
_OF_PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"


def files() -> dict[str, bytes]:
    """The runtime, by file name."""
    with progress_bar("Fetching Python for the browser", 2, "package") as progress:
        pyodide = _cached(PYODIDE)
        progress.update()
        found = {"numpy.zip": _cached(NUMPY)}
    with tarfile.open(fileobj=io.BytesIO(pyodide)) as archive:
        for name in _OF_PYODIDE.split():
            member = archive.extractfile(f"package/{name}")
            assert member
            # Some hosts do not know that .mjs is JavaScript, and a browser then refuses it.
            found[name.replace(".mjs", ".js")] = member.read()
    return found


def _cached(pin: Pin) -> bytes:
    kept = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "aoc-lab", pin.file)
    if kept.is_file() and _matches(pin, content := kept.read_bytes()):
        return content
    if not _matches(pin, content := _fetch(pin)):
        raise InputError(f"{pin.client} gave a {pin.file} with the wrong hash, so it was not used.")
    write_whole(kept, content)
    return content


def _matches(pin: Pin, content: bytes) -> bool:
    return hashlib.sha256(content).hexdigest() == pin.sha256


def _fetch(pin: Pin) -> bytes:
    if pin.client == "pip":
        client = [sys.executable, "-m", "pip"]
    elif npm := shutil.which("npm"):
        client = [npm]
    else:
        raise InputError("--live fetches Pyodide with npm, which is missing. Install Node.js.")
    with TemporaryDirectory() as folder:
        result = subprocess.run(
            [*client, *pin.arguments.split()],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode or not Path(folder, pin.file).is_file():
            said = result.stderr.strip().partition("\n")[0]
            raise InputError(
                f"{pin.client} could not fetch {pin.file}. Check the network. It said: {said}"
            )
        return Path(folder, pin.file).read_bytes()
