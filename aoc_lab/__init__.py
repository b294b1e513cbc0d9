"""What the lessons stand on: loading their solutions, diagnosing answers, checking solvers."""

import logging

from aoc_lab.checker import check
from aoc_lab.diagnosis import why
from aoc_lab.loader import load
from aoc_lab.puzzles import sample

__all__ = ["check", "load", "sample", "why"]

# On a slow first run matplotlib reports building its font cache, and that would fail nbval.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
