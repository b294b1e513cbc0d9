"""Moved to aoc_lab.records and aoc_lab.diagnose.wording."""

from aoc_lab.diagnose.wording import paragraph
from aoc_lab.puzzles import get
from aoc_lab.records import Mistake, Tally

__all__ = ["Mistake", "Tally", "mistakes_of", "paragraph"]


def mistakes_of(puzzle: str, part: int) -> list[Mistake]:
    return get(puzzle).mistakes_of(part)
