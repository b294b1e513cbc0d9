"""Figures that only released copies of the Pipe Maze lesson draw, through its `draw`."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from aoc_helpers import Grid, find_all
from aoc_lab._draw import tiles
from aoc_lab._draw.figures import INK, MARK, MUTED, PALE, Key, panels
from aoc_lab.pipe_maze.painting import (
    DRY,
    ENCLOSED,
    FLOOD_KEY,
    LOOP,
    OUTSIDE,
    REGIONS,
    paint_pipes,
    paint_regions,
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
