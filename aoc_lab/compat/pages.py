"""Moved to aoc_lab.publish.pages and aoc_lab.publish.markdown_post."""

from aoc_lab.publish.markdown_post import markdown
from aoc_lab.publish.pages import html, index

__all__ = ["html", "index", "markdown"]
