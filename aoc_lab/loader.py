"""Load a notebook's `solution` cells as a module, without Jupyter."""

import json
import linecache
import sys
from types import ModuleType

from aoc_lab.puzzles import notebook_path


def solution_cells(puzzle: str) -> dict[str, str]:
    """The source of each, under the name that a traceback shows."""
    path = notebook_path(puzzle)
    # Importing nbformat would take far longer than solving.
    return {
        f"{path.name}, cell {number}": "".join(cell["source"])
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1)
        if cell["cell_type"] == "code" and "solution" in cell["metadata"].get("tags", ())
    }


def load(puzzle: str) -> ModuleType:
    """The definitions in a puzzle's notebook, as it is saved now. `solve(text)` is one."""
    solutions = ModuleType(f"aoc_lab_{puzzle}_solutions")
    solutions.__file__ = str(notebook_path(puzzle))
    # Dataclasses look their module up here.
    sys.modules[solutions.__name__] = solutions
    for name, source in solution_cells(puzzle).items():
        # Tracebacks and inspect.getsource read the lines from here.
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        exec(compile(source, name, "exec"), vars(solutions))
    return solutions
