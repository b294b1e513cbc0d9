"""Points and grids for grid puzzles. Needs only NumPy, and aoc_input.py beside it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np

from aoc_input import MAX_TILES as MAX_TILES
from aoc_input import InputError as InputError
from aoc_input import grid_bytes as grid_bytes
from aoc_input import read_text as read_text
from aoc_input import require_text as require_text

Grid = np.ndarray[Any, np.dtype[Any]]


class Point(NamedTuple):
    """A position, or a step between two, with row 0 on top. It can index a grid.

    >>> Point(2, 3) + NORTH, Point(2, 3) - Point(2, 2) == EAST
    ((1, 3), True)
    """

    row: int
    col: int

    def __add__(self, step: tuple[int, int]) -> "Point":  # type: ignore[override]
        return Point(self.row + step[0], self.col + step[1])

    def __sub__(self, other: tuple[int, int]) -> "Point":
        return Point(self.row - other[0], self.col - other[1])

    def __repr__(self) -> str:
        return f"({self.row}, {self.col})"


NORTH, EAST, SOUTH, WEST = DIRECTIONS = Point(-1, 0), Point(0, 1), Point(1, 0), Point(0, -1)


def in_bounds(grid: Grid, point: Point) -> bool:
    """Is the point on the grid? Unchecked, an index of -1 would wrap to the far edge.

    >>> in_bounds(np.zeros((2, 3)), Point(1, 2)), in_bounds(np.zeros((2, 3)), Point(-1, 0))
    (True, False)
    """
    rows, cols = grid.shape
    return bool(0 <= point.row < rows and 0 <= point.col < cols)


def neighbours(grid: Grid, point: Point) -> list[Point]:
    """The points on the grid that share a side with this one, clockwise from north.

    >>> neighbours(np.zeros((2, 3)), Point(0, 0))
    [(0, 1), (1, 0)]
    """
    return [near for step in DIRECTIONS if in_bounds(grid, near := point + step)]


def find_all(grid: Grid, tile: object) -> list[Point]:
    """Every point that holds this tile, in reading order.

    >>> find_all(parse_grid("ab\\nba", "ab"), "a")
    [(0, 0), (1, 1)]
    """
    return [Point(row, col) for row, col in np.argwhere(grid == tile).tolist()]


def mask_of(shape: tuple[int, ...], points: Iterable[Point]) -> Grid:
    """A grid that is True at these points, and False elsewhere.

    >>> mask_of((1, 3), [Point(0, 1)]).tolist()
    [[False, True, False]]
    """
    mask = np.zeros(shape, bool)
    for point in points:
        mask[point] = True
    return mask


def parse_grid(text: str, tiles: str, aliases: Mapping[str, str] | None = None) -> Grid:
    """The text as a two-dimensional array of characters, checked by `grid_bytes`.

    >>> parse_grid("  #, o\\r\\n  ., #", "#.", {"O": "."}).tolist()
    [['#', '.'], ['.', '#']]
    """
    data = grid_bytes(text, tiles, aliases)
    lines = np.frombuffer(data, np.uint8).reshape(-1, data.index(b"\n") + 1)
    return lines[:, :-1].astype(np.uint32).view("U1")
