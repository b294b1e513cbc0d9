"""Load a notebook's `solution` cells as a module, without Jupyter."""

import json
import linecache
import sys
from types import ModuleType

from aoc_lab.puzzles import notebook_path


def load(puzzle: str) -> ModuleType:
    """The definitions in a puzzle's notebook, as it is saved now. `solve(text)` is one."""
    path = notebook_path(puzzle)
    solutions = ModuleType(f"aoc_lab_{puzzle}_solutions")
    solutions.__file__ = str(path)
    # Dataclasses look their module up here.
    sys.modules[solutions.__name__] = solutions
    # Importing nbformat would take far longer than solving.
    for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1):
        if cell["cell_type"] == "code" and "solution" in cell["metadata"].get("tags", ()):
            source, name = "".join(cell["source"]), f"{path.name}, cell {number}"
            # Tracebacks and inspect.getsource read the lines from here.
            linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
            exec(compile(source, name, "exec"), vars(solutions))
    return solutions
