"""Figures that only released copies of the Hoof It lesson draw, through its `draw`."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from matplotlib.figure import Figure

from aoc_helpers import Grid, Point, find_all
from aoc_lab._draw import tiles
from aoc_lab._draw.figures import MUTED, PALE, Key, panels
from aoc_lab.hoof_it.painting import (
    ARROW,
    EARLIER,
    SUMMIT,
    Route,
    Steps,
    paint_counts,
    paint_heights,
    placed,
    rock_key,
)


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
