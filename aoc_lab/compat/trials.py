"""Moved to aoc_lab.diagnose.trial_grids. `check` now takes its large grids from `ranks`."""

from functools import cache

from aoc_lab.diagnose.trial_grids import SMALL, shrink, size, small_grids, usable
from aoc_lab.puzzles import get, samples

__all__ = ["large_grids", "shrink", "size", "small_grids", "usable"]


@cache
def large_grids(puzzle: str) -> tuple[str, ...]:
    """The other shipped grids and seeded ones up to real size, smallest first."""
    generate = get(puzzle).generator.generate
    grids = [text for text in samples(puzzle) if size(text) > SMALL]
    grids += [generate(side, (side, side)) for side in (12, 16, 24, 40)] + [generate(100)]
    return tuple(sorted(grids, key=size))
