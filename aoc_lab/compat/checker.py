"""Moved to aoc_lab.diagnose.check."""

from aoc_lab.diagnose.check import Outcome, Report, check, examine, grids_to_try

__all__ = ["Outcome", "Report", "check", "examine", "grids_to_try"]
