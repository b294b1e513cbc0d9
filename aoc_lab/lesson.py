"""The grid that a lesson solves at full size."""

from pathlib import Path
from typing import NamedTuple

from aoc_helpers import read_text, require_text
from aoc_lab.puzzles import recognise, sample


class Input(NamedTuple):
    text: str
    name: str  # For titles and verdicts. It holds no folder, since notebooks get published.


def default_input(puzzle: str) -> str:
    """What a lesson sets INPUT to."""
    return f"../inputs/{puzzle}/full.txt"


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
