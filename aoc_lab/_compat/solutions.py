"""What `load` offered in a release, and the lessons no longer define."""

from collections import deque
from collections.abc import Iterator
from types import ModuleType

import numpy as np

from aoc_helpers import NORTH, Grid, Point, mask_of, neighbours
from aoc_lab import _puzzles
from aoc_lab.pipe_maze import ARMS

Route = tuple[Point, ...]


def load(puzzle: str) -> ModuleType:
    """The definitions in a puzzle's notebook, as it is saved now. `solve(text)` is one."""
    lesson = _puzzles.load(puzzle)
    for function in _RETIRED.get(puzzle, ()):
        vars(lesson).setdefault(function.__name__, function)
    return lesson


def mask(maze: Grid, tiles: list[Point]) -> Grid:
    return mask_of(maze.shape, tiles)


def distances(maze: Grid, loop: list[Point]) -> Grid:
    """Steps from the start by the shorter way round, and -1 off the loop."""
    steps = np.full(maze.shape, -1)
    for walked, tile in enumerate(loop):
        steps[tile] = min(walked, len(loop) - walked)
    return steps


def flooding(walls: Grid, sources: list[Point]) -> Iterator[tuple[Grid, list[Point]]]:
    """Pause after each step, to show the one mask of wet tiles and the stack as they change."""
    wet, stack = mask(walls, sources), list(sources)
    yield wet, stack
    while stack:
        for near in neighbours(walls, stack.pop()):
            if not wet[near] and not walls[near]:
                wet[near] = True
                stack.append(near)
        yield wet, stack


def scan(maze: Grid, on_loop: Grid, row: int, side: Point = NORTH) -> Iterator[bool]:
    """For each tile of the row: are we inside once we have passed it?"""
    inside = False
    for pipe, is_loop in zip(maze[row], on_loop[row], strict=True):
        if is_loop and side in ARMS.get(pipe, ()):
            inside = not inside
        yield inside


def enclosed_by_scan(maze: Grid, loop: list[Point], side: Point = NORTH) -> Grid:
    on_loop = mask(maze, loop)
    flags = [list(scan(maze, on_loop, row, side)) for row in range(len(maze))]
    return np.array(flags, bool) & ~on_loop


def search(heights: Grid, trailhead: Point, newest: bool) -> Iterator[tuple[Route, deque[Route]]]:
    """Each route from the trailhead, with the routes that are then waiting."""
    waiting: deque[Route] = deque([(trailhead,)])
    while waiting:
        route = waiting.pop() if newest else waiting.popleft()
        for near in neighbours(heights, route[-1]):
            if heights[near] == heights[route[-1]] + 1:
                waiting.append((*route, near))
        yield route, waiting


def breadth_first(heights: Grid, trailhead: Point) -> Iterator[Route]:
    for route, _ in search(heights, trailhead, newest=False):
        yield route


def spread(heights: Grid) -> Iterator[tuple[int, Grid]]:
    """Each height from 9 down to 0, with the ways that are known by then."""
    ways = np.where(heights == 9, 1, 0)
    yield 9, ways
    for level in range(8, -1, -1):
        higher = np.pad(np.where(heights == level + 1, ways, 0), 1)
        around = higher[:-2, 1:-1] + higher[2:, 1:-1] + higher[1:-1, :-2] + higher[1:-1, 2:]
        ways = np.where(heights == level, around, ways)
        yield level, ways


_RETIRED = {
    "pipe_maze": (mask, distances, flooding, scan, enclosed_by_scan),
    "hoof_it": (search, breadth_first, spread),
}
