"""Moved to aoc_lab.diagnose.why."""

from aoc_lab.diagnose.why import Diagnosis, Match, why

__all__ = ["Diagnosis", "Match", "why"]
