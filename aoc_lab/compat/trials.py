"""Moved to aoc_lab.diagnose.trial_grids."""

from aoc_lab.diagnose.trial_grids import large_grids, shrink, size, small_grids, usable

__all__ = ["large_grids", "shrink", "size", "small_grids", "usable"]
