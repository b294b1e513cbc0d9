"""What `class` hands out and `mark` has to know again."""

from aoc_lab._core.records import Puzzle
from aoc_lab._teach.pages import fill

SEED = 1210  # Not that of a lesson's full.txt, whose answers are on the slides.


def starter(puzzle: Puzzle) -> bytes:
    return fill("starter.py", puzzle=puzzle)


def check_command(puzzle: Puzzle) -> str:
    """With this, students get the verdicts that `mark` will give."""
    return f"aoc-lab check {puzzle.name} --realistic --reads input.txt -- python starter.py"
