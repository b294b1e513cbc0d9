"""Answer a live post's requests. This runs in the reader's browser, called by worker.js."""

import inspect
import io
import json
import linecache
import sys
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from functools import cache
from types import ModuleType
from typing import Any

from aoc_helpers import InputError, grid_bytes, read_text
from aoc_lab._check.check_function import check
from aoc_lab._check.why import why
from aoc_lab._core.describe_error import describe_error
from aoc_lab._core.small_grids import SHOWN, size
from aoc_lab._puzzles import load, recognise

MOST_DRAWN = 100_000  # Tiles. The explorer paints them all on the page's own thread.
PASTED = "your code"
ADVICE = "To find a small grid on which your solver fails, paste it in below."

Reply = dict[str, Any]


def reply(request: str) -> str:
    """From JSON that names an `action` and its arguments, to JSON with the `text` to show."""
    arguments = json.loads(request)
    action = _ACTIONS[arguments.pop("action")]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            result = action(**arguments)
        except InputError as error:
            result = {"text": str(error), "failed": True}
    notes = dict.fromkeys(f"Warning: {it.message}" for it in caught if it.category is UserWarning)
    return json.dumps(result | {"text": "\n".join([*notes, result.get("text", "")]).strip()})


@cache
def _lesson(puzzle: str) -> ModuleType:
    return load(puzzle)


def _open(puzzle: str, path: str) -> Reply:
    return {"grid": read_text(path)}


def _draw(puzzle: str, grid: str) -> Reply:
    which = recognise(grid, puzzle)
    if size(grid_bytes(grid, which.tiles, which.aliases).decode()) > MOST_DRAWN:
        raise InputError(f"The explorer draws at most {MOST_DRAWN:,} tiles.")
    return {"scene": _lesson(puzzle).explorer_data(grid)}


def _solve(puzzle: str, grid: str) -> Reply:
    recognise(grid, puzzle)
    return {"text": "Part 1: {}\nPart 2: {}".format(*_lesson(puzzle).solve(grid))}


def _why(puzzle: str, grid: str, name: str, part: int, answer: str) -> Reply:
    try:
        number = int(answer.replace(",", ""))
    except ValueError:
        raise InputError(f"The answer must be a whole number, not {answer!r}.") from None
    return {"text": why(grid, part, number, puzzle, name=name).report(ADVICE)}


def _check(puzzle: str, part: int, code: str, grid: str | None = None) -> Reply:
    name, function = _pasted_function(code, part)
    try:
        report = check(puzzle, part, function, input=grid)
    except InputError as error:
        raise InputError(f"First mend the grid in the box above. {error}") from None
    text = f"Checked {name}(text).\n\n{replace(report, saved_as='the last lines below')}"
    if report.grid and report.shows_grid and size(report.grid) > SHOWN:
        text += f"\n\n{report.grid}"
    return {"text": text}


def _pasted_function(code: str, part: int) -> tuple[str, Callable[[str], Any]]:
    """The function that is named for the part, or `solve`, or else the last one."""
    module = sys.modules["pasted"] = ModuleType("pasted")  # Dataclasses look it up there.
    linecache.cache[PASTED] = (len(code), None, code.splitlines(keepends=True), PASTED)
    try:
        with redirect_stdout(io.StringIO()):
            exec(compile(code, PASTED, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(
            "Your code failed before any grid was tried. It should only define functions, with "
            f"the standard library and NumPy.\n\n{describe_error(error)}"
        ) from None
    functions = {
        name: value
        for name, value in vars(module).items()
        if inspect.isfunction(inspect.unwrap(value)) and value.__module__ == module.__name__
    }
    for name in (f"part{part}", f"part_{part}", "solve", *reversed(functions)):
        if name in functions:
            return name, functions[name]
    raise InputError("Define a function that takes the grid's text, such as solve(text).")


_ACTIONS: dict[str, Callable[..., Reply]] = {
    "open": _open,
    "draw": _draw,
    "solve": _solve,
    "why": _why,
    "check": _check,
}
