"""The Pipe Maze figures. They draw what they are given, and solve nothing."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon, Rectangle
from matplotlib.path import Path

from aoc_helpers import DIRECTIONS, Grid, Point, find_all, mask_of
from aoc_lab import tiles
from aoc_lab.figures import INK, MARK, MUTED, PALE, Key, panels
from aoc_lab.pipe_maze import ARMS
from aoc_lab.pipe_maze.model import Maze

LOOP, ENCLOSED, OUTSIDE, JUNK = "#2B5C8A", "#F5A623", "#D5E9F7", "#787878"
DRY, FADED_LOOP = "#C4B8A2", "#B4B4B4"
REGIONS: Key = {"outside": OUTSIDE, "loop": LOOP, "enclosed": ENCLOSED}
FLOOD_KEY: Key = {"wet": OUTSIDE, "loop": LOOP, "dry": DRY}
LINE_KEY: Key = {"outside": OUTSIDE, "loop": LOOP, "area inside the line": ENCLOSED}
LOOP_KEY: Key = {"loop": LOOP, "off the loop": PALE}


def _pipes(ax: Axes, maze: Grid, where: Grid, colour: str) -> None:
    """Each arm runs from its tile's centre to the edge. All are one line, broken by NaNs."""
    arms = []
    for step in DIRECTIONS:
        opens = np.isin(maze, [pipe for pipe, ends in ARMS.items() if step in ends])
        centres = np.argwhere(opens & where)
        # A square cap fills the corner of a bend, and sticks out by half the line's width.
        arms.append(np.stack([centres, centres + np.multiply(step, 0.42), centres * np.nan], 1))
    y, x = np.concatenate(arms).reshape(-1, 2).T
    ax.plot(x, y, colour, lw=tiles.tile_size(ax) * 0.16, solid_capstyle="projecting")


def _maze(ax: Axes, maze: Grid, on_loop: Grid, junk: str = JUNK) -> None:
    """The pipes over tiles that are already painted. A large maze goes without."""
    if tiles.roomy(ax):
        _pipes(ax, maze, ~on_loop, junk)
        _pipes(ax, maze, on_loop, "white")
        tiles.write(ax, tiles.labels_of(maze, maze == "S"), scale=0.62)


def _regions(ax: Axes, maze: Grid, on_loop: Grid, inner: Grid, colour: str = ENCLOSED) -> None:
    tiles.paint(ax, on_loop + 2 * inner, [OUTSIDE, LOOP, colour])
    _maze(ax, maze, on_loop)


def _loop(ax: Axes, maze: Grid, on_loop: Grid) -> None:
    tiles.paint(ax, on_loop, [PALE, LOOP])
    _maze(ax, maze, on_loop)


def _bare(ax: Axes, maze: Grid) -> None:
    nothing = np.zeros(maze.shape, bool)
    tiles.paint(ax, nothing, [PALE, LOOP])
    _maze(ax, maze, nothing, junk=INK)


def text_and_pipes(maze: Grid, title: str) -> Figure:
    figure, (left, right) = panels(title, maze.shape, ["As text", "As pipes"])
    tiles.paint(left, np.zeros(maze.shape), [PALE, LOOP])
    tiles.write(left, tiles.labels_of(maze, maze != ""), scale=0.6)
    _bare(right, maze)
    return figure


def start_shape(maze: Grid, start: Point, ends: set[Point], pipe: str, title: str) -> Figure:
    """The maze as given, beside the same with `pipe` in place of S."""
    key: Key = {"points at S": tiles.RING, "the hidden pipe": tiles.BOX}
    figure, (left, right) = panels(title, maze.shape, ["As given", f"S replaced by {pipe}"], key)
    _bare(left, maze)
    tiles.mark(left, sorted(ends))
    _bare(right, np.where(maze == "S", pipe, maze))
    tiles.mark(right, [start], tiles.BOX)
    return figure


def walking(maze: Grid, path: Sequence[Point]) -> Figure:
    here, steps = path[-1], len(path) - 1
    if steps == 0:
        caption = f"Step 0: on S at {here}"
    elif here == path[0]:
        caption = f"Step {steps}: back on S, so the loop is closed"
    else:
        caption = f"Step {steps}: came from {path[-2]}, now on {maze[here]} at {here}"
    figure, (ax,) = panels(caption, maze.shape, key={"walked": LOOP, "here": tiles.RING})
    _loop(ax, maze, mask_of(maze.shape, path))
    tiles.mark(ax, [here])
    return figure


def walks(maze: Grid, paths: Mapping[str, Sequence[Point]], title: str) -> Figure:
    key: Key = {"walked": LOOP, "where the walk ends": tiles.RING}
    figure, axes = panels(title, maze.shape, list(paths), key, columns=3)
    for ax, path in zip(axes, paths.values(), strict=True):
        _loop(ax, maze, mask_of(maze.shape, path))
        tiles.mark(ax, path[-1:])
    return figure


def loop_mask(maze: Grid, on_loop: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key=LOOP_KEY)
    _loop(ax, maze, on_loop)
    return figure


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


def regions(maze: Grid, on_loop: Grid, enclosed: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key=REGIONS)
    _regions(ax, maze, on_loop, enclosed)
    return figure


def flooded(maze: Grid, on_loop: Grid, dry: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key=FLOOD_KEY)
    _regions(ax, maze, on_loop, dry, DRY)
    return figure


def floods(maze: Grid, on_loop: Grid, wet: Grid, walls: Grid, soaked: Grid, title: str) -> Figure:
    """The flood over whole tiles, beside the flood between magnified walls."""
    dot = tiles.symbol(".", INK, INK, 0)
    key: Key = {**FLOOD_KEY, "original tile off the loop": dot}
    figure, (left, right) = panels(title, maze.shape, ["Whole tiles", "Twice the resolution"], key)
    _regions(left, maze, on_loop, ~wet & ~on_loop, DRY)
    tiles.paint(right, walls + 2 * (~soaked & ~walls), [OUTSIDE, LOOP, DRY])
    rows, cols = 2 * np.argwhere(~on_loop).T
    right.plot(cols, rows, ".", color=INK, ms=5)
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
    _maze(ax, maze, on_loop)
    letters = {(-0.85, at): tile for at, tile in enumerate(maze[row])}
    tiles.stamp(ax, letters, 14, INK)
    tiles.stamp(ax, {(-0.85, -0.75): f"row {row}:"}, 10, MUTED)
    y, crossings = row - 0.3, np.flatnonzero(flipped)
    ax.plot([-0.5, col + 0.3], [y, y], "white", lw=4.5)
    ax.plot([-0.5, col + 0.3], [y, y], MARK, lw=2.2, marker=">", markevery=[1], ms=8, mec="white")
    ax.plot(crossings, np.full(len(crossings), y), "X", ms=12, mfc=MARK, mec="white", gid="flips")
    return figure


def _outline(ax: Axes, maze: Grid, loop: Sequence[Point], filled: bool) -> Polygon:
    """The loop as a line through the centres of its tiles."""
    tiles.paint(ax, np.zeros(maze.shape), [OUTSIDE if filled else PALE, LOOP])
    corners = np.flip(loop, axis=1)
    if filled:  # Under the borders of the tiles, which stay visible.
        ax.add_patch(Polygon(corners, fc=ENCLOSED, zorder=0.5))
    ax.add_patch(outline := Polygon(corners, fill=False, ec=LOOP, lw=3, zorder=2))
    return outline


def thin_loop(maze: Grid, loop: Sequence[Point], dry: Grid, title: str) -> Figure:
    figure, (ax,) = panels(title, maze.shape, key={**LINE_KEY, "left dry": tiles.RING})
    _outline(ax, maze, loop, filled=True)
    tiles.mark(ax, find_all(dry, True))
    return figure


def shoelace(maze: Grid, loop: Sequence[Point], strips: Sequence[int], title: str) -> Figure:
    """The strip between row 0 and each step of the loop, given its signed area."""
    east, west = sum(s for s in strips if s > 0), sum(s for s in strips if s < 0)
    headings = [f"Steps east add {east}", f"Steps west take away {-west}"]
    shade = "#B9A6D6"
    figure, axes = panels(title, maze.shape, headings, {"loop": LOOP, "strip up to row 0": shade})
    for ax, sign in zip(axes, (1, -1), strict=True):
        _outline(ax, maze, loop, filled=False)
        steps = [(a, b) for a, b in pairwise([*loop, loop[0]]) if b.col - a.col == sign]
        tiles.arrows(ax, steps)
        for a, b in steps:
            ax.add_patch(Rectangle((a.col, 0), sign, a.row, fc=shade, ec="white", zorder=1.5))
            if a.row:
                middle = (a.col + b.col) / 2, 0.5
                ax.text(*middle, str(a.row), ha="center", va="center", size=12, color=INK)
    return figure


def shares(maze: Grid, loop: Sequence[Point], title: str) -> Figure:
    """The loop as a polygon, and on each tile how much of it the polygon covers."""
    figure, (ax,) = panels(title, maze.shape, key=LINE_KEY)
    polygon = Path(_outline(ax, maze, loop, filled=True).get_xy())
    corners = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]) / 4
    labels = {}
    for tile in find_all(maze != "", True):
        if quarters := polygon.contains_points(corners + tile[::-1]).sum():
            labels[tile] = " ¼½¾1"[quarters]
    tiles.mark(ax, labels, tiles.symbol("o", "white", MUTED, 0.8))
    ax.lines[-1].set_markersize(21)
    tiles.write(ax, labels, scale=0.36, ink=INK)
    return figure


def miscounts(maze: Maze, miscount: Grid, title: str) -> Figure:
    """The reader's maze, marked at the tiles that a mistake counts or misses."""
    key: Key = {"loop (faded)": FADED_LOOP, **tiles.miscount_key(miscount)}
    figure, (ax,) = panels(title, maze.grid.shape, key=key)
    tiles.paint(ax, maze.on_loop, [PALE, FADED_LOOP])
    _maze(ax, maze.grid, maze.on_loop)
    tiles.mark_miscounts(ax, miscount)
    return figure


def solved(maze: Maze, part: int, counted: Grid | None, title: str) -> Figure:
    """A maze with its loop and, where the answer counts tiles, those too."""
    grid = np.where(mask_of(maze.grid.shape, maze.loop[:1]), "S", maze.grid)
    if counted is None:
        return loop_mask(grid, maze.on_loop, title)
    return regions(grid, maze.on_loop, counted > 0, title)
