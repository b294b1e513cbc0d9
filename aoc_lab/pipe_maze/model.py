"""One Pipe Maze solver whose settings switch mistakes on. With none, it is the oracle."""

from dataclasses import dataclass, replace
from functools import cached_property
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
    mask_of,
    parse_grid,
)
from aoc_lab._core.records import Tally
from aoc_lab.pipe_maze import ALIASES, ARMS, TILES


@dataclass(frozen=True)
class Settings:
    extra: int = 0
    # Part 1.
    halve: bool = True
    unchecked: Literal["", "first step", "every step"] = ""
    enters_ground: bool = False
    # Part 2.
    method: Literal["scan", "flood", "doubled", "side", "rays", "winding", "area", "pick"] = "scan"
    counted: Literal["inside", "ground", "outside"] = "inside"
    scan_from: Point = WEST
    arm: Point = NORTH
    flips_at: Literal["arm", "straight", "loop", "arm or junk", "u-bend"] = "arm"
    junk_counts: Literal["after its flip", "before its flip", "never"] = "after its flip"
    start_as: Literal["pipe", "crossing", "none", "missed run"] = "pipe"
    flood_from: tuple[int, int] | None = None  # A corner, or None for the whole border.
    looks_on: Literal["arriving", "leaving"] = "arriving"
    floods_centre: bool = False
    floods_diagonally: bool = False
    far_margin: bool = False  # Has the doubled maze a margin below and to the right?
    second_ray: Point = NORTH  # The first goes west.
    backwards: bool = False  # Is the loop walked the way that makes signed sums negative?
    # Junk that points at the loop joins it. Part 1 is then the search's depth, or half its tiles.
    joins_junk: Literal["", "depth", "half"] = ""


RIGHT = Settings()

# The step out of a pipe, by the pipe and the step into it.
_TURNS = {
    (pipe, (-back.row, -back.col)): out
    for pipe, arms in ARMS.items()
    for back, out in (arms, arms[::-1])
}


@dataclass(frozen=True)
class Maze:
    grid: Grid  # With S replaced by its pipe.
    loop: list[Point]  # From S, clockwise.
    on_loop: Grid
    area: int
    keeps_promises: bool

    @cached_property
    def opens(self) -> dict[Point, Grid]:
        """For each direction, the tiles with an arm that way, junk included."""
        return {
            way: np.isin(self.grid, [pipe for pipe, arms in ARMS.items() if way in arms])
            for way in DIRECTIONS
        }

    @cached_property
    def steps(self) -> tuple[Grid, Grid]:
        """Where each step round the loop begins and ends, as arrays of (row, col)."""
        here = np.column_stack(list(zip(*self.loop, strict=True)))
        return here, np.roll(here, -1, axis=0)


def read(text: str) -> Maze:
    grid = parse_grid(text, TILES, ALIASES)
    if (count := int((grid == "S").sum())) != 1:
        raise InputError(f"The maze has {count or 'no'} S tiles, but needs exactly one.")
    (start,) = find_all(grid, "S")
    # The ground after each row, and below the last, is also what an index of -1 finds.
    tiles = [[*row, "."] for row in grid.tolist()] + [["."] * grid.shape[1]]
    paths = [path for step in DIRECTIONS if len(path := _follow(tiles, start, step)) > 1]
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
    if how.joins_junk:
        joined, depth = _pointing_at_loop(maze)
        if part == 1:
            return Tally(depth if how.joins_junk == "depth" else int(joined.sum()) // 2)
        maze = replace(maze, on_loop=joined)
    if part == 1:
        if how.unchecked:
            return Tally(_search_depth(maze, how))
        return Tally(len(maze.loop) // (2 if how.halve else 1) + how.extra)
    if how.method in ("area", "pick"):
        area = -maze.area if how.backwards else maze.area
        return Tally(area - (len(maze.loop) // 2 if how.method == "pick" else 0) + how.extra)
    inside = _METHODS[how.method](maze, how)
    if how.counted == "ground":
        inside = inside & (maze.grid == ".")
    tiles = (~inside if how.counted == "outside" else inside) & ~maze.on_loop
    return Tally(int(np.count_nonzero(tiles)), tiles.astype(int))


def _follow(tiles: list[list[str]], start: Point, step: Point) -> list[Point]:
    path, (row, col) = [start], start + step
    while out := _TURNS.get((tiles[row][col], step)):
        path.append(Point(row, col))
        row, col, step = row + out.row, col + out.col, out
    return [*path, start] if (row, col) == start else path


def _signed_area(path: list[Point]) -> int:
    """Positive when the path runs clockwise."""
    return sum(a.col * (b.row - a.row) for a, b in zip(path, path[1:], strict=False))


def _framed(grid: Grid, frame: object) -> Grid:
    """The grid in a frame. Once it is flattened, a step is an addition with no bounds test."""
    framed = np.full((grid.shape[0] + 2, grid.shape[1] + 2), frame, grid.dtype)
    framed[1:-1, 1:-1] = grid
    return framed


def _search_depth(maze: Maze, how: Settings) -> int:
    """How deep a breadth-first search from S gets if it enters pipes that do not point back."""
    tiles, width = _framed(maze.grid, " ").ravel().tolist(), maze.grid.shape[1] + 2
    arms = {pipe: [row * width + col for row, col in ARMS.get(pipe, ())] for pipe in TILES + " "}
    start = (maze.loop[0].row + 1) * width + maze.loop[0].col + 1
    open_to_all = TILES if how.enters_ground else "".join(ARMS)

    def onward(tile: int) -> list[int]:
        unchecked = open_to_all if tile == start or how.unchecked == "every step" else ""
        return [
            tile + step
            for step in ((-width, 1, width, -1) if tile == start else arms[tiles[tile]])
            if (near := tiles[tile + step]) in unchecked or -step in arms[near]
        ]

    seen, frontier, depth = {start}, {start}, 0
    while frontier := {near for tile in frontier for near in onward(tile)} - seen:
        seen |= frontier
        depth += 1
    return depth


def _pointing_at_loop(maze: Maze) -> tuple[Grid, int]:
    """The tiles and depth of a search from S that enters any pipe that points at where it is."""
    framed = _framed(maze.grid, " ")
    tiles, width = framed.ravel().tolist(), framed.shape[1]
    arms = {pipe: [row * width + col for row, col in ARMS.get(pipe, ())] for pipe in TILES + " "}
    start = (maze.loop[0].row + 1) * width + maze.loop[0].col + 1
    distance, queue = {start: 0}, [start]
    for tile in queue:
        for step in (-width, 1, width, -1):
            if -step in arms[tiles[near := tile + step]] and near not in distance:
                distance[near] = distance[tile] + 1
                queue.append(near)
    joined = np.zeros(framed.shape, bool)
    joined.flat[queue] = True
    return joined[1:-1, 1:-1], distance[queue[-1]]


def _passed(marks: Grid, side: Point) -> Grid:
    """How many marks a scan from this side has met at each tile, that tile's own included."""
    facing = np.s_[:: -1 if side == SOUTH else 1, :: -1 if side == EAST else 1]
    return marks[facing].cumsum(axis=1 if side.col else 0)[facing]


def scan(maze: Maze, how: Settings) -> Grid:
    along_rows = how.scan_from in (WEST, EAST)
    if how.flips_at == "straight":
        flips = (maze.grid == ("|" if along_rows else "-")) & maze.on_loop
    elif how.flips_at == "u-bend":  # F-7 and L-J have one of these each, F-J two and L-7 none.
        flips = np.isin(maze.grid, ["|", "F", "J"]) & maze.on_loop
    elif how.flips_at == "arm":
        flips = maze.opens[how.arm] & maze.on_loop
    else:
        flips = (maze.on_loop if how.flips_at == "loop" else maze.opens[how.arm]).copy()
    if how.start_as != "pipe":
        flips[maze.loop[0]] = how.start_as == "crossing"
    if how.start_as == "missed run":
        axis = 0 if along_rows else 1
        for way in (maze.loop[1:], maze.loop[:0:-1]):
            for tile in way:
                if tile[axis] != maze.loop[0][axis]:
                    break
                flips[tile] = False
    odd = _passed(flips, how.scan_from) % 2 == 1
    if how.junk_counts == "after its flip":
        return odd
    return odd & ~flips if how.junk_counts == "never" else odd ^ flips


def _rays(maze: Maze, how: Settings) -> Grid:
    """Count every loop tile along two rays from each tile."""
    west, other = _passed(maze.on_loop, WEST), _passed(maze.on_loop, how.second_ray)
    if how.second_ray == EAST:
        return (west > 0) & (other > 0) & ((west % 2 == 1) | (other % 2 == 1))
    return (west % 2 == 1) & (other % 2 == 1)


def _winding(maze: Maze, how: Settings) -> Grid:
    """Add up the signed crossings to the west of each tile, and keep those that make +1."""
    here, onward = maze.steps
    crossings = np.zeros(maze.grid.shape, int)
    np.add.at(crossings, tuple(np.maximum(here, onward).T), (here - onward)[:, 0])
    return _passed(-crossings if how.backwards else crossings, WEST) == 1


def _spread(walls: Grid, seeds: Grid, diagonally: bool = False) -> Grid:
    """The tiles that can be reached from the seeds without entering a wall."""
    framed = _framed(walls, True)
    width, closed = framed.shape[1], framed.ravel().tolist()
    steps = [-width, 1, width, -1]
    if diagonally:
        steps += [-width - 1, -width + 1, width - 1, width + 1]
    wet = _framed(seeds & ~walls, False)
    queue = np.flatnonzero(wet).tolist()
    for tile in queue:
        for step in steps:
            if not closed[near := tile + step]:
                closed[near] = True
                queue.append(near)
    wet.flat[queue] = True
    return wet[1:-1, 1:-1]


def _seeds(walls: Grid, how: Settings) -> Grid:
    seeds = np.zeros(walls.shape, bool)
    if how.flood_from:
        seeds[how.flood_from] = True
    else:
        seeds[[0, -1], :] = seeds[:, [0, -1]] = True
    if how.floods_centre:
        seeds[walls.shape[0] // 2, walls.shape[1] // 2] = True
    return seeds


def _flood(maze: Maze, how: Settings) -> Grid:
    return ~_spread(maze.on_loop, _seeds(maze.on_loop, how), how.floods_diagonally)


def _doubled(maze: Maze, how: Settings) -> Grid:
    """Flood at twice the resolution, with tile (row, col) at (2 * row, 2 * col)."""
    here, onward = maze.steps
    walls = np.zeros([2 * side - (0 if how.far_margin else 1) for side in maze.grid.shape], bool)
    walls[::2, ::2] = maze.on_loop
    walls[tuple((here + onward).T)] = True
    return ~_spread(walls, _seeds(walls, how))[::2, ::2]


def _side(maze: Maze, how: Settings) -> Grid:
    """Mark the tile to the right of each step, at only one of its two ends, and spread."""
    here, onward = maze.steps
    to_the_right = (onward - here)[:, ::-1] * (1, -1)
    marks = np.zeros(maze.grid.shape, bool)
    marks[tuple(((onward if how.looks_on == "arriving" else here) + to_the_right).T)] = True
    return _spread(maze.on_loop, marks)


_METHODS = {
    "scan": scan,
    "rays": _rays,
    "winding": _winding,
    "flood": _flood,
    "doubled": _doubled,
    "side": _side,
}
