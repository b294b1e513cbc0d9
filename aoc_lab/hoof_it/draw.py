"""The Hoof It figures. They draw what they are given, and solve nothing."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure

from aoc_helpers import Grid, Point, find_all, mask_of
from aoc_lab import tiles
from aoc_lab.figures import INK, MUTED, PALE, Key, panels
from aoc_lab.hoof_it.model import Map

Route = Sequence[Point]
Steps = Sequence[tuple[Point, Point]]

ROCK, SUMMIT, FADED = "#B8B8B8", "#FDE725", "#FFFFFFCC"
# The palest oranges are left out, so that a count of 0 still differs from no count.
COUNTS = ListedColormap(colormaps["Oranges"](np.linspace(0.25, 1, 64)))
ARROW = tiles.symbol(tiles.ARROW, "white", INK, 0.8)
EARLIER = tiles.symbol(tiles.ARROW, MUTED, INK, 0.8)


def _rock(heights: Grid) -> dict[str, str]:
    return {"impassable": ROCK} if (heights < 0).any() else {}


def _heights(ax: Axes, heights: Grid, routes: Iterable[Route] | None = None) -> None:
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


def _counts(ax: Axes, heights: Grid, counts: Grid, shown: Grid, top: int, steps: Steps) -> None:
    tiles.paint(ax, heights < 0, [PALE, ROCK])
    tiles.paint(ax, np.ma.masked_where(~shown, counts), COUNTS, max(top, 1))
    tiles.write(ax, tiles.labels_of(counts, shown))
    tiles.arrows(ax, steps)


def height_map(heights: Grid, title: str, steps: Steps = ()) -> Figure:
    key: Key = _rock(heights) | ({"step-up": ARROW} if steps else {})
    figure, (ax,) = panels(title, heights.shape, key=key, bars=True)
    _heights(ax, heights)
    tiles.arrows(ax, steps)
    tiles.colour_bar(ax, "height")
    return figure


def reach(heights: Grid, routes: Iterable[Route], summits: Iterable[Point], title: str) -> Figure:
    key: Key = _rock(heights) | {"step-up taken": ARROW, "summit reached": tiles.BOX}
    figure, (ax,) = panels(title, heights.shape, key=key)
    _heights(ax, heights, routes)
    tiles.mark(ax, summits, tiles.BOX)
    return figure


def trails(heights: Grid, routes: Sequence[Route], title: str) -> Figure:
    headings = [f"Trail {number}, to {route[-1]}" for number, route in enumerate(routes, 1)]
    figure, axes = panels(title, heights.shape, headings)
    for ax, route in zip(axes, routes, strict=True):
        _heights(ax, heights, [route])
    return figure


def all_trails(heights: Grid, routes: Iterable[Route], title: str) -> Figure:
    key: Key = _rock(heights) | {"step on a trail": ARROW}
    figure, (ax,) = panels(title, heights.shape, key=key)
    _heights(ax, heights, routes)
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
        _heights(ax, heights, routes[-1:])
        earlier = {step for route in routes for step in pairwise(route)}
        tiles.arrows(ax, earlier - set(pairwise(routes[-1])), face=MUTED)
        tiles.mark(ax, routes[-1][-1:], tiles.BOX)
    return figure


def _placed(heights: Grid, values: Mapping[Point, int]) -> Grid:
    """The values on their tiles, and -1 elsewhere."""
    grid = np.full(heights.shape, -1)
    for tile, value in values.items():
        grid[tile] = value
    return grid


def on_trailheads(heights: Grid, values: Mapping[Point, int], name: str, title: str) -> Figure:
    key: Key = _rock(heights) | {"not a trailhead": PALE}
    figure, (ax,) = panels(title, heights.shape, key=key, bars=True)
    grid = _placed(heights, values)
    _counts(ax, heights, grid, grid >= 0, grid.max(), ())
    tiles.colour_bar(ax, name)
    return figure


def miscounted(
    heights: Grid, values: Mapping[str, Mapping[Point, int]], title: str, steps: Steps
) -> Figure:
    """The right numbers beside the wrong ones, which are outlined where they are too high."""
    right, wrong = (_placed(heights, panel) for panel in values.values())
    bare_summits = (heights == 9) & (right < 0)
    key: Key = {"summit": SUMMIT} if bare_summits.any() else {}
    key = {**_rock(heights), **key, "step-up": ARROW, "overcounted": tiles.BOX}
    figure, axes = panels(title, heights.shape, list(values), key, bars=True)
    for ax, grid in zip(axes, (right, wrong), strict=True):
        _counts(ax, heights, grid, grid >= 0, wrong.max(), steps)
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
    key: Key = _rock(heights) | {"this height": tiles.BOX, "step-up": ARROW}
    headings = ["Heights", "Ways up to a summit"]
    figure, (left, right) = panels(caption, heights.shape, headings, key, bars=True)
    _heights(left, heights)
    _counts(right, heights, counts, heights >= level, top, [s for s in steps if s[0] in now])
    for ax, label in ((left, "height"), (right, "ways")):
        tiles.mark(ax, now, tiles.BOX)
        tiles.colour_bar(ax, label)
    return figure


def diamond(labels: Mapping[Point, int], centre: Point, title: str) -> Figure:
    possible = mask_of((2 * centre.row + 1, 2 * centre.col + 1), labels)
    key: Key = {"trailhead": tiles.BOX, "where its summits can be": SUMMIT}
    figure, (ax,) = panels(title, possible.shape, key=key)
    tiles.paint(ax, possible, [PALE, SUMMIT])
    tiles.write(ax, {tile: f"{label:02}" for tile, label in labels.items()}, scale=0.54)
    tiles.mark(ax, [centre], tiles.BOX)
    return figure


def strip(heights: Grid, rows: range, margin: int, title: str) -> Figure:
    """A band of rows in full colour, its margins faded and the rest blank."""
    key: Key = {"margin (faded): trails may enter, but not start": "#C9E4E2", "not read": PALE}
    figure, (ax,) = panels(title, heights.shape, key=key)
    row = np.indices(heights.shape)[0]
    beyond = np.maximum(rows.start - row, row - rows[-1])
    _heights(ax, heights)
    tiles.paint(ax, (beyond > 0).astype(int) + (beyond > margin), ["none", FADED, PALE])
    ax.hlines([rows.start - 0.5, rows.stop - 0.5], -0.5, heights.shape[1] - 0.5, MUTED)
    return figure


def miscounts(land: Map, miscount: Grid, title: str) -> Figure:
    """The reader's map, marked at the trailheads that a mistake gets wrong."""
    figure, (ax,) = panels(title, land.grid.shape, key=tiles.miscount_key(miscount))
    _heights(ax, land.grid, routes=[])
    tiles.mark_miscounts(ax, miscount)
    return figure


def solved(land: Map, part: int, counted: Grid, title: str) -> Figure:
    """A map beside what each trailhead adds to the answer."""
    headings = ["Heights", "Scores" if part == 1 else "Ratings"]
    figure, (left, right) = panels(title, land.grid.shape, headings, _rock(land.grid), bars=True)
    _heights(left, land.grid)
    _counts(right, land.grid, counted, land.grid == 0, counted.max(), ())
    tiles.colour_bar(left, "height")
    tiles.colour_bar(right, "count")
    return figure
