"""The figures of maps that are too large to draw arrow by arrow."""

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from aoc_helpers import Grid, Point, find_all, mask_of
from aoc_lab._draw import tiles
from aoc_lab._draw.close_up import Window, located
from aoc_lab._draw.figures import INK, MARK, PALE, Key, panels
from aoc_lab.hoof_it.model import Map
from aoc_lab.hoof_it.painting import ARROW, FADED, ROCK, SUMMIT, Steps, rock_key

TRAILHEAD, PEAK = tiles.symbol("o", "#440154", "white", 0.5), tiles.symbol("^", SUMMIT, INK, 0.6)
KEY: Key = {
    "trail, coloured by height": Line2D([], [], c="#26828E", lw=3),
    "trailhead": TRAILHEAD,
    "summit": PEAK,
}


def _heights(ax: Axes, heights: Grid, window: Window, numbered: bool, faded: Grid) -> None:
    land = window.cut(heights)
    tiles.paint(ax, land < 0, [PALE, ROCK], numbered=numbered, origin=window.origin)
    tiles.paint(ax, np.ma.masked_less(land, 0), "viridis", 9)
    tiles.paint(ax, window.cut(faded) & (land >= 0), ["none", FADED])
    if tiles.roomy(ax):
        tiles.write(ax, tiles.labels_of(land, land >= 0), scale=0.58)


def trail_map(heights: Grid, steps: Steps, title: str) -> Figure:
    """Every step of a trail as a line in the colour of its height, over the faded heights."""
    figure, (ax,) = panels(title, heights.shape, key={**rock_key(heights), **KEY}, bars=True)
    _heights(ax, heights, Window.whole(heights.shape), True, heights >= 0)
    size, pairs = tiles.tile_size(ax), np.array(steps, int).reshape(-1, 2, 2)
    colours = colormaps["viridis"](heights[tuple(pairs[:, 0].T)] / 9 + 1 / 18)
    for colour, width in ((INK, 0.42), (colours, 0.3)):
        lines = LineCollection(list(pairs[..., ::-1]), color=colour, lw=min(size, 12) * width)
        ax.add_collection(lines, autolim=False)
        lines.set(capstyle="round", gid="steps")
    used = mask_of(heights.shape, (tile for step in steps for tile in step))
    for like, height in ((TRAILHEAD, 0), (PEAK, 9)):
        tiles.mark(ax, find_all(used & (heights == height), True), like, str(height), size * 0.85)
    tiles.colour_bar(ax, "height", ax.images[1])
    return figure


def close_up(heights: Grid, steps: Steps, centre: Point, title: str, side: int = 13) -> Figure:
    """The steps near a tile as arrows. Tiles that none of them touches are faded."""
    unused = ~mask_of(heights.shape, (tile for step in steps for tile in step))

    def paint(ax: Axes, window: Window, near: bool) -> None:
        _heights(ax, heights, window, near, unused)
        if near:
            placed_steps = (window.place(step) for step in steps)
            tiles.arrows(ax, [(pair[0], pair[1]) for pair in placed_steps if len(pair) == 2])

    key: Key = rock_key(heights) | {"step on a trail": ARROW, "on no such trail (faded)": "#D3E6E8"}
    return located(title, heights.shape, Window.around(heights.shape, centre, side), paint, key)


def from_tile(heights: Grid, steps: Steps, tile: Point, title: str) -> Figure:
    """A close-up that is just large enough for the steps that lead up from one tile."""
    used = np.array([tile, *(up for _, up in steps)])
    low, high = used.min(axis=0), used.max(axis=0)
    centre = Point(*((low + high + 1) // 2).tolist())
    return close_up(heights, steps, centre, title, side=max(*(high - low + 1), 9))


def miscounts(land: Map, miscount: Grid, title: str) -> Figure:
    """The reader's map, marked at the trailheads that a mistake gets wrong."""

    def paint(ax: Axes, window: Window, near: bool) -> None:
        errors = window.cut(miscount)
        _heights(ax, np.where(miscount, -1, land.grid), window, near, land.grid >= 0)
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
