"""Moved to aoc_lab.publish.export."""

from aoc_lab.publish.export import export

__all__ = ["export"]
