"""All that a notebook imports, apart from its puzzle's folder."""

from pathlib import Path
from typing import NamedTuple

from aoc_helpers import read_text, require_text
from aoc_lab._check.check_function import check
from aoc_lab._check.why import why
from aoc_lab._core.samples import default_input, sample
from aoc_lab._core.timing import count_calls, time_methods
from aoc_lab._draw.diagrams import flat_bytes, one_level, table, time_chart
from aoc_lab._draw.figures import show
from aoc_lab._draw.interactive import explorer, stepper
from aoc_lab._puzzles import recognise

__all__ = [
    "Input",
    "check",
    "count_calls",
    "explorer",
    "flat_bytes",
    "one_level",
    "read_input",
    "sample",
    "show",
    "stepper",
    "table",
    "time_chart",
    "time_methods",
    "why",
]


class Input(NamedTuple):
    text: str
    name: str  # For titles and verdicts. It holds no folder, since notebooks get published.


def read_input(puzzle: str, path: str | Path, pasted: str = "") -> Input:
    """The pasted grid, or else the one in the file. The default path works in any folder."""
    if require_text(pasted).strip():
        given = Input(pasted, "the pasted grid")
    elif Path(path) == Path(default_input(puzzle)):
        given = Input(sample(puzzle, "full"), "the lesson's full.txt")
    else:
        given = Input(read_text(path), Path(path).name)
    recognise(given.text, puzzle)
    return given
