"""Figures that only released copies of the Pipe Maze lesson draw, through `draw` or `full_size`."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from aoc_helpers import Grid, Point, find_all, mask_of
from aoc_lab._draw import tiles
from aoc_lab._draw.close_up import Window, located, side_panel
from aoc_lab._draw.figures import INK, MARK, MUTED, PALE, Key, panels
from aoc_lab.pipe_maze.painting import (
    DOT,
    DRY,
    ENCLOSED,
    FLOOD_KEY,
    JUNK_KEY,
    LINE_KEY,
    LOOP,
    OUTSIDE,
    RAY_KEY,
    REGIONS,
    paint_dots,
    paint_line,
    paint_pipes,
    paint_ray,
    paint_regions,
    paint_start,
)


def distances(steps: Grid, title: str) -> Figure:
    """Distances along the loop, which are negative off it."""
    key: Key = {"off the loop": PALE, "S": tiles.BOX, "farthest tile": tiles.RING}
    figure, (ax,) = panels(title, steps.shape, key=key, bars=True)
    tiles.paint(ax, np.zeros(steps.shape), [PALE, LOOP])
    tiles.paint(ax, np.ma.masked_less(steps, 0), "summer_r", steps.max())
    tiles.write(ax, tiles.labels_of(steps, steps >= 0))
    tiles.mark(ax, find_all(steps, 0), tiles.BOX, gid="start")
    tiles.mark(ax, find_all(steps, steps.max()))
    tiles.colour_bar(ax, "steps from S")
    return figure


def scanning(maze: Grid, on_loop: Grid, row: int, flags: Sequence[bool]) -> Figure:
    """A scan along one row, given its inside flag after each tile so far."""
    col, seen = len(flags) - 1, np.array([False, *flags])
    flipped = seen[1:] != seen[:-1]
    if on_loop[row, col]:
        event = f"“{maze[row, col]}” " + ("opens north" if flipped[-1] else "does not open north")
    else:
        event = "an enclosed tile" if flags[-1] else "an outside tile"
    verb = "flips to" if flipped[-1] else "stays"
    caption = f"Column {col}: {event}, and inside {verb} {flags[-1]}"
    crossing = tiles.symbol("X", MARK, "white", 0.8)
    key: Key = {**REGIONS, "not scanned": PALE, "crossing": crossing}
    figure, (ax,) = panels(caption, maze.shape, [" "], key)
    colours = np.where(on_loop, 1, 3)
    colours[row, : col + 1] = np.where(on_loop[row, : col + 1], 1, 2 * seen[1:])
    tiles.paint(ax, colours, [OUTSIDE, LOOP, ENCLOSED, PALE])
    paint_pipes(ax, maze, on_loop)
    letters = {(-0.85, at): tile for at, tile in enumerate(maze[row])}
    tiles.stamp(ax, letters, 14, INK)
    tiles.stamp(ax, {(-0.85, -0.75): f"row {row}:"}, 10, MUTED)
    y, crossings = row - 0.3, np.flatnonzero(flipped)
    ax.plot([-0.5, col + 0.3], [y, y], "white", lw=4.5)
    ax.plot([-0.5, col + 0.3], [y, y], MARK, lw=2.2, marker=">", markevery=[1], ms=8, mec="white")
    ax.plot(crossings, np.full(len(crossings), y), "X", ms=12, mfc=MARK, mec="white", gid="flips")
    return figure


def regions(maze: Grid, on_loop: Grid, enclosed: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key=REGIONS)
    paint_regions(ax, maze, on_loop, enclosed)
    return figure


def flooded(maze: Grid, on_loop: Grid, dry: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key=FLOOD_KEY)
    paint_regions(ax, maze, on_loop, dry, DRY)
    return figure


def flooding(maze: Grid, on_loop: Grid, wet: Grid, stack: Sequence[Point], step: int) -> Figure:
    """A moment in a flood of the maze with its border. The stack is numbered from its bottom."""
    caption = f"Step {step}: the stack holds {len(stack)}, and its top goes next"
    if not stack:
        caption = f"Step {step}: the stack is empty, and {(~wet & ~on_loop).sum()} tiles stay dry"
    waiting = "#7DBBE6"
    edge = Line2D([], [], c=INK, ls="--", lw=1)
    key: Key = {
        **FLOOD_KEY,
        "edge of the maze": edge,
        "wet, with its place on the stack": waiting,
        "top": tiles.RING,
    }
    figure, (ax,) = panels(caption, maze.shape, key=key)
    colours = on_loop + 2 * (~wet & ~on_loop) + 3 * mask_of(maze.shape, stack)
    tiles.paint(ax, colours, [OUTSIDE, LOOP, DRY, waiting], origin=(-1, -1))
    paint_pipes(ax, maze, on_loop)
    rows, cols = maze.shape
    ax.add_patch(Rectangle((0.5, 0.5), cols - 2, rows - 2, fill=False, ec=INK, ls="--", zorder=3))
    tiles.write(ax, {tile: place for place, tile in enumerate(stack, 1)})
    tiles.mark(ax, stack[-1:])
    return figure


def crossing(maze: Grid, loop: Sequence[Point], row: int, flags: Sequence[bool]) -> Figure:
    """A scan along one row of the thin line, given its inside flag after each tile so far."""
    col, on_loop = len(flags) - 1, mask_of(maze.shape, loop)
    flips = np.flatnonzero(np.diff([False, *flags])).tolist()
    event = "an enclosed tile" if flags[-1] else "an outside tile"
    if on_loop[row, col]:
        event = f"“{maze[row, col]}” " + ("opens north" if col in flips else "does not open north")
    verb = "flips to" if col in flips else "stays"
    caption = f"Column {col}: {event}, and inside {verb} {flags[-1]}"
    figure, (ax,) = panels(caption, maze.shape, [" "], RAY_KEY)
    paint_line(ax, maze, loop)
    tiles.stamp(ax, {(-0.85, at): tile for at, tile in enumerate(maze[row])}, 14, INK)
    tiles.stamp(ax, {(-0.85, -0.75): f"row {row}:"}, 10, MUTED)
    found = mask_of(maze.shape, [Point(row, at) for at, flag in enumerate(flags) if flag])
    paint_dots(ax, found & ~on_loop)
    paint_start(ax, [(loop[0].row + 0.2, loop[0].col)])  # Clear of the ray.
    paint_ray(ax, Point(row, col), {at: count for count, at in enumerate(flips, 1)})
    return figure


def line_and_mask(maze: Grid, loop: Sequence[Point], title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, ["As a thin line"], LINE_KEY, spare=1.5)
    paint_line(ax, maze, loop, numbered=False)
    beside = side_panel(ax, maze.shape, "As whole tiles", 1.5)
    tiles.paint(beside, mask_of(maze.shape, loop), [PALE, LOOP], numbered=False)
    return figure


def close_up(maze: Grid, loop: Sequence[Point], enclosed: Grid, centre: Point) -> Figure:
    def paint(ax: Axes, window: Window, near: bool) -> None:
        paint_line(ax, maze, loop, window, numbered=near)
        if near:
            paint_dots(ax, window.cut(enclosed))
            paint_start(ax, window.place(loop[:1]))

    window = Window.around(maze.shape, centre, 15)
    title = f"The loop encloses {window.cut(enclosed).sum()} of the tiles in this close-up"
    key: Key = {**LINE_KEY, **JUNK_KEY, "enclosed tile": DOT}
    return located(title, maze.shape, window, paint, key)
