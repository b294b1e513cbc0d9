"""Moved to aoc_lab.diagnose.run_program."""

from aoc_lab.diagnose.run_program import answer_in, check_command, run

__all__ = ["answer_in", "check_command", "run"]
