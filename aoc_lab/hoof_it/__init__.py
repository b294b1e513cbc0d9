"""Hoof It: Advent of Code 2024, day 10."""

import re
from collections.abc import Iterator

NOTEBOOK = "2024_day10_hoof_it.ipynb"
TILES = "0123456789."
ALIASES: dict[str, str] = {}


def doubts(text: str, rows: int, first_row: str) -> Iterator[str]:
    """Signs of damage in a map as it was saved. Any block of digits still has an answer."""
    cols = len(first_row)
    if rows != cols and rows * cols > 1000:
        yield (
            f"This map is {rows:,} by {cols:,}, but real inputs are square. It is solved as it is: "
            "check that no lines were joined, wrapped, lost or pasted twice."
        )
    if rows > 1 and TILES.startswith(first_row) and re.search(r"(?m)^\W*0[^\w\n.]+1", text):
        yield (
            "The first row is 0, 1, 2 and so on, like a header of column numbers. It is solved as "
            "part of the map: if it is a header, delete it."
        )
