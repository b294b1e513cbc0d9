"""What the lessons stand on: loading their solutions, diagnosing answers, checking solvers."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING

from aoc_lab.diagnose.check import check
from aoc_lab.diagnose.why import why
from aoc_lab.loader import load
from aoc_lab.puzzles import sample

if TYPE_CHECKING:
    from aoc_lab.any_grid import show_grid
else:

    def __getattr__(name: str) -> object:
        """Import drawing on demand, since matplotlib takes far longer to load than solving does."""
        if name != "show_grid":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from aoc_lab.any_grid import show_grid

        return show_grid


# Import paths that have moved since a release still work from there.
__path__.append(str(Path(__file__).with_name("compat")))

__all__ = ["check", "load", "sample", "show_grid", "why"]

# On a slow first run matplotlib reports building its font cache, and that would fail nbval.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
