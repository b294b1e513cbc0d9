"""Figures that only released copies of the Hoof It lesson draw, through `draw` or `full_size`."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from string import ascii_uppercase

import numpy as np
from matplotlib import colormaps
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from aoc_helpers import Grid, Point, find_all, mask_of
from aoc_lab._draw import tiles
from aoc_lab._draw.close_up import Window
from aoc_lab._draw.figures import INK, MUTED, PALE, Key, panels
from aoc_lab.hoof_it.painting import (
    ARROW,
    COUNTS,
    EARLIER,
    ROCK,
    SUMMIT,
    Route,
    Steps,
    paint_counts,
    paint_heights,
    paint_window,
    placed,
    rock_key,
)

TRAILHEAD, PEAK = tiles.symbol("o", "#440154", "white", 0.5), tiles.symbol("^", SUMMIT, INK, 0.6)
KEY: Key = {
    "trail, coloured by height": Line2D([], [], c="#26828E", lw=3),
    "trailhead": TRAILHEAD,
    "summit": PEAK,
}


def reach(heights: Grid, routes: Iterable[Route], summits: Iterable[Point], title: str) -> Figure:
    key: Key = rock_key(heights) | {"step-up taken": ARROW, "summit reached": tiles.BOX}
    figure, (ax,) = panels(title, heights.shape, key=key)
    paint_heights(ax, heights, routes)
    tiles.mark(ax, summits, tiles.BOX)
    return figure


def searches(heights: Grid, depth: Sequence[Route], breadth: Sequence[Route]) -> Figure:
    """Both searches, given the routes that each has tried so far."""
    deep, broad = (heights[routes[-1][-1]] for routes in (depth, breadth))
    caption = f"Route {len(depth)}: depth-first is at height {deep}, breadth-first at {broad}"
    headings = [
        f"{name}, trails found: {sum(heights[route[-1]] == 9 for route in routes)}"
        for name, routes in (("Depth-first", depth), ("Breadth-first", breadth))
    ]
    key: Key = {"this route": ARROW, "its end": tiles.BOX, "tried earlier": EARLIER}
    figure, axes = panels(caption, heights.shape, headings, key)
    for ax, routes in zip(axes, (depth, breadth), strict=True):
        paint_heights(ax, heights, routes[-1:])
        earlier = {step for route in routes for step in pairwise(route)}
        tiles.arrows(ax, earlier - set(pairwise(routes[-1])), face=MUTED)
        tiles.mark(ax, routes[-1][-1:], tiles.BOX)
    return figure


def on_trailheads(heights: Grid, values: Mapping[Point, int], name: str, title: str) -> Figure:
    key: Key = rock_key(heights) | {"not a trailhead": PALE}
    figure, (ax,) = panels(title, heights.shape, key=key, bars=True)
    grid = placed(heights, values)
    paint_counts(ax, heights, grid, grid >= 0, grid.max(), ())
    tiles.colour_bar(ax, name)
    return figure


def miscounted(
    heights: Grid, values: Mapping[str, Mapping[Point, int]], title: str, steps: Steps
) -> Figure:
    """The right numbers beside the wrong ones, which are outlined where they are too high."""
    right, wrong = (placed(heights, panel) for panel in values.values())
    bare_summits = (heights == 9) & (right < 0)
    key: Key = {"summit": SUMMIT} if bare_summits.any() else {}
    key = {**rock_key(heights), **key, "step-up": ARROW, "overcounted": tiles.BOX}
    figure, axes = panels(title, heights.shape, list(values), key, bars=True)
    for ax, grid in zip(axes, (right, wrong), strict=True):
        paint_counts(ax, heights, grid, grid >= 0, wrong.max(), steps)
        tiles.colour_bar(ax, "count")
        tiles.paint(ax, bare_summits, ["none", SUMMIT])
    tiles.mark(axes[1], find_all(wrong > right, True), tiles.BOX)
    return figure


def spreading(heights: Grid, level: int, counts: Grid, top: int, steps: Steps) -> Figure:
    """The heights beside the counts, once every tile from `level` up has one."""
    now = find_all(heights, level)
    found = ", ".join(str(counts[tile]) for tile in now)
    caption = f"Each {level} adds up its step-ups. They get {found}"
    if level == 9:
        caption = "Each 9 is a summit, and has one way"
    key: Key = rock_key(heights) | {"this height": tiles.BOX, "step-up": ARROW}
    headings = ["Heights", "Ways up to a summit"]
    figure, (left, right) = panels(caption, heights.shape, headings, key, bars=True)
    paint_heights(left, heights)
    paint_counts(right, heights, counts, heights >= level, top, [s for s in steps if s[0] in now])
    for ax, label in ((left, "height"), (right, "ways")):
        tiles.mark(ax, now, tiles.BOX)
        tiles.colour_bar(ax, label)
    return figure


def recurrence(
    heights: Grid,
    level: int,
    ways: Mapping[Point, int],
    summits: Mapping[Point, set[Point]],
    steps: Steps,
) -> Figure:
    """Sums beside unions, once every tile from `level` up has both. Summits go by letters."""
    letters = dict(zip(find_all(heights, 9), ascii_uppercase, strict=False))
    names = {tile: "".join(sorted(letters[s] for s in summits[tile])) or "∅" for tile in summits}
    now, known = find_all(heights, level), heights >= level
    caption = f"Height {level}: each tile combines what its step-ups have"
    if level == 9:
        caption = "Height 9: a summit has one way, and reaches itself"
    key: Key = rock_key(heights) | {"still to do": PALE, "this height": tiles.BOX, "step-up": ARROW}
    headings = ["Ways: take the sum", "Summits: take the union"]
    figure, axes = panels(caption, heights.shape, headings, key, columns=1, largest=0.44)
    sizes = {tile: len(summits[tile]) for tile in summits}
    for ax, counts, labels in zip(axes, (ways, sizes), (ways, names), strict=True):
        shown = np.ma.masked_where(~known, placed(heights, counts))
        tiles.paint(ax, heights < 0, [PALE, ROCK])
        tiles.paint(ax, shown, COUNTS, max(ways.values()))
        tiles.write(ax, {tile: labels[tile] for tile in find_all(known, True)}, scale=0.38)
        tiles.mark(ax, now, tiles.BOX)
        tiles.arrows(ax, [step for step in steps if heights[step[0]] >= level])
    return figure


def trail_map(heights: Grid, steps: Steps, title: str) -> Figure:
    """Every step of a trail as a line in the colour of its height, over the faded heights."""
    figure, (ax,) = panels(title, heights.shape, key={**rock_key(heights), **KEY}, bars=True)
    paint_window(ax, heights, Window.whole(heights.shape), True, heights >= 0)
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
