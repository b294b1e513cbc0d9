"""The figures of maps that are too large to draw arrow by arrow."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure

from aoc_helpers import Grid, Point, find_all, mask_of
from aoc_lab._draw import tiles
from aoc_lab._draw.close_up import Window, located
from aoc_lab._draw.figures import INK, MARK, PALE, Key, panels
from aoc_lab.hoof_it.model import Map
from aoc_lab.hoof_it.painting import (
    ARROW,
    COUNTS,
    ROCK,
    Steps,
    paint_window,
    placed,
    rock_key,
)

SUMMIT_RING = tiles.symbol("o", edge=INK, width=1.2)


def _paint_ways(ax: Axes, heights: Grid, counts: Grid, window: Window, numbered: bool) -> None:
    shown = window.cut(counts)
    tiles.paint(ax, window.cut(heights) < 0, [PALE, ROCK], numbered=numbered, origin=window.origin)
    tiles.paint(ax, np.ma.masked_less(shown, 1), COUNTS)
    # Few tiles have many ways, so on an even scale nearly all would have the palest shade.
    ax.images[-1].set_norm(PowerNorm(0.6, 1, max(counts.max(), 2)))
    if tiles.roomy(ax):
        tiles.write(ax, tiles.labels_of(shown, shown > 0))


def _around(steps: Steps, tile: Point) -> tuple[Point, int]:
    """The centre and side of a square that just holds the steps up from a tile."""
    used = np.array([tile, *(up for _, up in steps)])
    low, high = used.min(axis=0), used.max(axis=0)
    return Point(*((low + high + 1) // 2).tolist()), max(*(high - low + 1), 9)


def heatmaps(heights: Grid, ways: Mapping[Point, int], title: str) -> Figure:
    key: Key = rock_key(heights) | {"no way up": PALE}
    figure, (left, right) = panels(title, heights.shape, ["Heights", "Ways"], key, bars=True)
    whole = Window.whole(heights.shape)
    paint_window(left, heights, whole, True, np.zeros(heights.shape, bool))
    _paint_ways(right, heights, placed(heights, ways), whole, True)
    tiles.colour_bar(left, "height", left.images[1])
    tiles.colour_bar(right, "ways up to a summit")
    return figure


def ways_above(
    heights: Grid, ways: Mapping[Point, int], steps: Steps, tile: Point, title: str
) -> Figure:
    """The ways of the tiles on the steps that lead up from one tile."""
    counts = placed(heights, ways)
    used = mask_of(heights.shape, [tile, *(up for _, up in steps)])

    def paint(ax: Axes, window: Window, near: bool) -> None:
        _paint_ways(ax, heights, counts * used if near else counts, window, near)
        if near:
            tiles.arrows(ax, [(a - window.origin, b - window.origin) for a, b in steps])
            tiles.mark(ax, window.place([tile]), tiles.BOX)
            tiles.mark(ax, window.place(find_all(used & (heights == 9), True)), SUMMIT_RING, "tops")

    key: Key = {
        "trailhead": tiles.BOX,
        "summit": SUMMIT_RING,
        "step": ARROW,
        "off its trails": PALE,
    }
    window = Window.around(heights.shape, *_around(steps, tile))
    return located(title, heights.shape, window, paint, {**rock_key(heights), **key})


def close_up(heights: Grid, steps: Steps, centre: Point, title: str, side: int = 13) -> Figure:
    """The steps near a tile as arrows. Tiles that none of them touches are faded."""
    unused = ~mask_of(heights.shape, (tile for step in steps for tile in step))

    def paint(ax: Axes, window: Window, near: bool) -> None:
        paint_window(ax, heights, window, near, unused)
        if near:
            placed_steps = (window.place(step) for step in steps)
            tiles.arrows(ax, [(pair[0], pair[1]) for pair in placed_steps if len(pair) == 2])

    key: Key = rock_key(heights) | {"step on a trail": ARROW, "on no such trail (faded)": "#D3E6E8"}
    return located(title, heights.shape, Window.around(heights.shape, centre, side), paint, key)


def from_tile(heights: Grid, steps: Steps, tile: Point, title: str) -> Figure:
    """A close-up that is just large enough for the steps that lead up from one tile."""
    centre, side = _around(steps, tile)
    return close_up(heights, steps, centre, title, side)


def miscounts(land: Map, miscount: Grid, title: str) -> Figure:
    """The reader's map, marked at the trailheads that a mistake gets wrong."""

    def paint(ax: Axes, window: Window, near: bool) -> None:
        errors = window.cut(miscount)
        paint_window(ax, np.where(miscount, -1, land.grid), window, near, land.grid >= 0)
        tiles.paint(ax, np.sign(errors) + 1, [INK, "none", MARK])
        if near:
            amounts = {tile: f"{errors[tile]:+}" for tile in find_all(errors != 0, True)}
            tiles.write(ax, amounts, scale=0.58)

    signs = {
        1: ("a trailhead, with its excess", MARK),
        -1: ("a trailhead, with its shortfall", INK),
    }
    key: Key = dict(entry for sign, entry in signs.items() if sign in np.sign(miscount))
    return located(title, miscount.shape, Window.on_one_of(miscount, 15), paint, key)
