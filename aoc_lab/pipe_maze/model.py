"""One Pipe Maze solver whose settings switch mistakes on. With none, it is the oracle."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from aoc_helpers import (
    DIRECTIONS,
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Grid,
    InputError,
    Point,
    find_all,
    in_bounds,
    mask_of,
    neighbours,
    parse_grid,
)
from aoc_lab.pipe_maze import ALIASES, ARMS, TILES
from aoc_lab.records import Tally


@dataclass(frozen=True)
class Settings:
    extra: int = 0
    # Part 1.
    halve: bool = True
    unchecked: Literal["", "first step", "every step"] = ""
    enters_ground: bool = False
    # Part 2.
    method: Literal["scan", "flood", "side", "area", "pick"] = "scan"
    counted: Literal["inside", "ground", "outside"] = "inside"
    scan_from: Point = WEST
    arm: Point = NORTH
    flips_at: Literal["arm", "straight", "loop", "arm or junk"] = "arm"
    junk_counts: Literal["after its flip", "before its flip", "never"] = "after its flip"
    start_as: Literal["pipe", "crossing", "none", "missed run"] = "pipe"
    flood_from: tuple[int, int] | None = None  # A corner, or None for the whole border.
    looks_on: Literal["arriving", "leaving"] = "arriving"


RIGHT = Settings()


@dataclass(frozen=True)
class Maze:
    grid: Grid  # With S replaced by its pipe.
    loop: list[Point]  # From S, clockwise.
    on_loop: Grid
    area: int
    keeps_promises: bool


def read(text: str) -> Maze:
    grid = parse_grid(text, TILES, ALIASES)
    if (count := int((grid == "S").sum())) != 1:
        raise InputError(f"The maze has {count or 'no'} S tiles, but needs exactly one.")
    (start,) = find_all(grid, "S")
    paths = [path for step in DIRECTIONS if len(path := _follow(grid, start, step)) > 1]
    loops = [path for path in paths if path[-1] == start]
    if not loops:
        ends = " and ".join(map(str, sorted(path[-1] for path in paths)))
        where = f"from S, it ends at (row, col) {ends}" if ends else "no pipe points at S"
        raise InputError(f"The loop is broken: {where}.")
    if len(loops) > 2:  # Each loop is walked both ways.
        raise InputError("Two loops pass through S, so there is no single answer.")
    area, loop = max((_signed_area(path), path[:-1]) for path in loops)
    ends_at_start = {loop[1] - start, loop[-1] - start}
    grid[start] = next(pipe for pipe, arms in ARMS.items() if set(arms) == ends_at_start)
    return Maze(grid, loop, mask_of(grid.shape, loop), area, keeps_promises=len(paths) == 2)


def run(maze: Maze, part: int, how: Settings = RIGHT) -> Tally:
    if part == 1:
        if how.unchecked:
            return Tally(_search_depth(maze, how))
        return Tally(len(maze.loop) // (2 if how.halve else 1) + how.extra)
    if how.method in ("area", "pick"):
        return Tally(maze.area - (how.method == "pick") * (len(maze.loop) // 2) + how.extra)
    inside = {"scan": scan, "flood": _flood, "side": _side}[how.method](maze, how)
    counted = {"inside": inside, "ground": inside & (maze.grid == "."), "outside": ~inside}
    tiles = counted[how.counted] & ~maze.on_loop
    return Tally(int(tiles.sum()), tiles.astype(int))


def _follow(grid: Grid, start: Point, step: Point) -> list[Point]:
    path = [start]
    while in_bounds(grid, here := path[-1] + step):
        if here == start:
            return [*path, start]
        arms, back = ARMS.get(grid[here], ()), (-step.row, -step.col)
        if back not in arms:
            break
        path.append(here)
        step = arms[1 - arms.index(back)]
    return path


def _signed_area(path: list[Point]) -> int:
    """Positive when the path runs clockwise."""
    return sum(a.col * (b.row - a.row) for a, b in zip(path, path[1:], strict=False))


def _search_depth(maze: Maze, how: Settings) -> int:
    """How deep a breadth-first search from S gets if it enters pipes that do not point back."""
    start = maze.loop[0]

    def onward(tile: Point) -> Iterable[Point]:
        for step in DIRECTIONS if tile == start else ARMS.get(maze.grid[tile], ()):
            if in_bounds(maze.grid, near := tile + step):
                arms = ARMS.get(maze.grid[near], ())
                unchecked = tile == start or how.unchecked == "every step"
                if tile - near in arms or (unchecked and (arms or how.enters_ground)):
                    yield near

    seen, frontier, depth = {start}, {start}, 0
    while frontier := {near for tile in frontier for near in onward(tile)} - seen:
        seen |= frontier
        depth += 1
    return depth


def scan(maze: Maze, how: Settings) -> Grid:
    along_rows = how.scan_from in (WEST, EAST)
    has_arm = np.isin(maze.grid, [pipe for pipe, arms in ARMS.items() if how.arm in arms])
    flips = {
        "arm": has_arm & maze.on_loop,
        "straight": (maze.grid == ("|" if along_rows else "-")) & maze.on_loop,
        "loop": maze.on_loop.copy(),
        "arm or junk": has_arm,
    }[how.flips_at]
    if how.start_as != "pipe":
        flips[maze.loop[0]] = how.start_as == "crossing"
    if how.start_as == "missed run":
        axis = 0 if along_rows else 1
        for way in (maze.loop[1:], maze.loop[:0:-1]):
            for tile in way:
                if tile[axis] != maze.loop[0][axis]:
                    break
                flips[tile] = False
    turns = {WEST: 0, NORTH: 1, EAST: 2, SOUTH: 3}[how.scan_from]
    odd = np.rot90(np.rot90(flips, turns).cumsum(axis=1) % 2 == 1, -turns)
    choices = {"after its flip": odd, "before its flip": odd ^ flips, "never": odd & ~flips}
    return choices[how.junk_counts]


def _spread(maze: Maze, seeds: Grid) -> Grid:
    """The tiles off the loop that can be reached from the seeds without squeezing."""
    wet = seeds & ~maze.on_loop
    stack = find_all(wet, True)
    while stack:
        for near in neighbours(wet, stack.pop()):
            if not (wet[near] or maze.on_loop[near]):
                wet[near] = True
                stack.append(near)
    return wet


def _flood(maze: Maze, how: Settings) -> Grid:
    seeds = np.zeros(maze.grid.shape, bool)
    if how.flood_from:
        seeds[how.flood_from] = True
    else:
        seeds[[0, -1], :] = seeds[:, [0, -1]] = True
    return ~_spread(maze, seeds)


def _side(maze: Maze, how: Settings) -> Grid:
    """Mark the tile to the right of each step, at only one of its two ends, and spread."""
    marks = []
    for here, onward in zip(maze.loop, maze.loop[1:] + maze.loop[:1], strict=True):
        step = onward - here
        marks.append((onward if how.looks_on == "arriving" else here) + (step.col, -step.row))
    return _spread(maze, mask_of(maze.grid.shape, marks))
