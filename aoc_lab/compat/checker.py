"""Moved to aoc_lab.diagnose.check. Its grids now come from aoc_lab.diagnose.ranks."""

from aoc_lab.compat.trials import large_grids
from aoc_lab.diagnose.check import check, examine
from aoc_lab.diagnose.report import Outcome, Report
from aoc_lab.diagnose.trial_grids import size, small_grids

__all__ = ["Outcome", "Report", "check", "examine", "grids_to_try"]


def grids_to_try(puzzle: str, irregular: bool) -> list[str]:
    return sorted(small_grids(puzzle, irregular) + large_grids(puzzle), key=size)
