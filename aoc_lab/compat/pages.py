"""Moved to aoc_lab.publish.pages."""

from aoc_lab.publish.pages import html, index, markdown

__all__ = ["html", "index", "markdown"]
