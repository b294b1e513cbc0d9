"""What the lessons stand on: loading their solutions, diagnosing answers, checking solvers."""

import logging
from pathlib import Path

from aoc_lab.diagnose.check import check
from aoc_lab.diagnose.why import why
from aoc_lab.loader import load
from aoc_lab.puzzles import sample

# Import paths that have moved since a release still work from there.
__path__.append(str(Path(__file__).with_name("compat")))

__all__ = ["check", "load", "sample", "why"]

# On a slow first run matplotlib reports building its font cache, and that would fail nbval.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
