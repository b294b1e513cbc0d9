"""Load a notebook's `solution` cells as a module, without Jupyter."""

import json
import linecache
import sys
from pathlib import Path
from types import ModuleType


def solution_cells(path: Path) -> dict[str, str]:
    """The source of each, under the name that a traceback shows."""
    # Importing nbformat would take far longer than solving.
    return {
        f"{path.name}, cell {number}": "".join(cell["source"])
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1)
        if cell["cell_type"] == "code" and "solution" in cell["metadata"].get("tags", ())
    }


def load_cells(path: Path, module: str) -> ModuleType:
    solutions = ModuleType(module)
    solutions.__file__ = str(path)
    # Dataclasses look their module up here.
    sys.modules[solutions.__name__] = solutions
    for name, source in solution_cells(path).items():
        # Tracebacks and inspect.getsource read the lines from here.
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        exec(compile(source, name, "exec"), vars(solutions))
    return solutions
