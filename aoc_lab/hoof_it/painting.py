"""The colours and strokes that the Hoof It figures are made of."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap

from aoc_helpers import Grid, Point
from aoc_lab._draw import tiles
from aoc_lab._draw.close_up import Window
from aoc_lab._draw.figures import INK, MUTED, PALE

Route = Sequence[Point]
Steps = Sequence[tuple[Point, Point]]

ROCK, SUMMIT, FADED = "#B8B8B8", "#FDE725", "#FFFFFFCC"
# The palest oranges are left out, so that a count of 0 still differs from no count.
COUNTS = ListedColormap(colormaps["Oranges"](np.linspace(0.25, 1, 64)))
ARROW = tiles.symbol(tiles.ARROW, "white", INK, 0.8)
EARLIER = tiles.symbol(tiles.ARROW, MUTED, INK, 0.8)


def rock_key(heights: Grid) -> dict[str, str]:
    return {"impassable": ROCK} if (heights < 0).any() else {}


def paint_heights(ax: Axes, heights: Grid, routes: Iterable[Route] | None = None) -> None:
    """The heatmap. Given routes, their steps are drawn and all other tiles fade."""
    tiles.paint(ax, heights < 0, [PALE, ROCK])
    tiles.paint(ax, np.ma.masked_less(heights, 0), "viridis", 9)
    if routes is not None:
        faded = heights >= 0
        steps: list[tuple[Point, Point]] = []
        for route in routes:
            faded[tuple(np.transpose(route))] = False
            steps += pairwise(route)
        tiles.paint(ax, faded, ["none", FADED])
        tiles.arrows(ax, steps)
    tiles.write(ax, tiles.labels_of(heights, heights >= 0))


def paint_counts(
    ax: Axes, heights: Grid, counts: Grid, shown: Grid, top: int, steps: Steps
) -> None:
    tiles.paint(ax, heights < 0, [PALE, ROCK])
    tiles.paint(ax, np.ma.masked_where(~shown, counts), COUNTS, max(top, 1))
    tiles.write(ax, tiles.labels_of(counts, shown))
    tiles.arrows(ax, steps)


def placed(heights: Grid, values: Mapping[Point, int]) -> Grid:
    """The values on their tiles, and -1 elsewhere."""
    grid = np.full(heights.shape, -1)
    for tile, value in values.items():
        grid[tile] = value
    return grid


def paint_window(ax: Axes, heights: Grid, window: Window, numbered: bool, faded: Grid) -> None:
    land = window.cut(heights)
    tiles.paint(ax, land < 0, [PALE, ROCK], numbered=numbered, origin=window.origin)
    tiles.paint(ax, np.ma.masked_less(land, 0), "viridis", 9)
    tiles.paint(ax, window.cut(faded) & (land >= 0), ["none", FADED])
    if tiles.roomy(ax):
        tiles.write(ax, tiles.labels_of(land, land >= 0), scale=0.58)
