"""The panel that a live post shows, and the folder that it loads from."""

import ast
import io
import json
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import aoc_helpers
import aoc_input
from aoc_helpers import InputError
from aoc_lab._core.samples import ANSWERS, HOME, PACKAGE, sample_paths
from aoc_lab._core.small_grids import small_grids
from aoc_lab._publish import live_runtime
from aoc_lab._publish.cells import puzzle_of, tagged
from aoc_lab._publish.live_check import COMMAND
from aoc_lab._publish.offer import TEMPLATES
from aoc_lab._puzzles import PUZZLES, get, notebook_path

FOLDER = "aoc-lab-live"


def files() -> dict[str, bytes]:
    """What goes beside the posts, by its path from them."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as ours:
        for name, content in _our_python():
            # A bare ZipInfo has a fixed date, so the same code gives the same bytes.
            ours.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    found = live_runtime.files() | {"aoc_lab.zip": archive.getvalue()}
    found["worker.js"] = (TEMPLATES / "worker.js").read_bytes()
    return {f"{FOLDER}/{name}": content for name, content in found.items()}


def panel(notebook: Any, path: Path, beside: dict[str, bytes]) -> dict[str, Any]:
    """The values for the panel's template."""
    if not (puzzle := puzzle_of(notebook)):
        raise InputError(f"--live is for a lesson, and {path.name} uses no puzzle of ours.")
    return {
        "puzzle": get(puzzle),
        "grid": (_try_it(notebook) or small_grids(get(puzzle))[-1]).strip(),
        "folder": FOLDER,
        "command": COMMAND,
        # The worker counts what it fetches. Scripts are imported instead, and notices are not read.
        "bytes": sum(
            len(content) for name, content in beside.items() if not name.endswith((".js", ".txt"))
        ),
        "megabytes": round(sum(map(len, beside.values())) / 1e6),
        "script": (TEMPLATES / "live.js").read_text("utf-8"),
    }


def _try_it(notebook: Any) -> str | None:
    for cell in tagged(notebook, "try-it"):
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse(cell.source)):
                written = ast.get_source_segment(cell.source, node) or ""
                if isinstance(node, ast.Constant) and written.startswith(('"""', "'''")):
                    return str(node.value)
    return None


def _our_python() -> Iterator[tuple[str, bytes]]:
    """The package as a wheel lays it out, with only the grids and cells that it came with."""
    for module in (aoc_helpers, aoc_input):
        yield f"{module.__name__}.py", Path(str(module.__file__)).read_bytes()
    for path in sorted(PACKAGE.rglob("*.py")):
        yield path.relative_to(PACKAGE.parent).as_posix(), path.read_bytes()

    def as_data(path: Path) -> str:
        return f"aoc_lab/data/{path.relative_to(HOME).as_posix()}"

    yield as_data(ANSWERS), ANSWERS.read_bytes()
    for puzzle in PUZZLES:
        for path in sample_paths(puzzle):
            yield as_data(path), path.read_bytes()
        cells = json.loads(notebook_path(puzzle).read_bytes())["cells"]
        kept = [c | {"outputs": []} for c in cells if "solution" in c["metadata"].get("tags", ())]
        yield as_data(notebook_path(puzzle)), json.dumps({"cells": kept}).encode()
