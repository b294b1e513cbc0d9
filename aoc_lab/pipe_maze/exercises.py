"""The checks for the Pipe Maze exercises. Their truth comes from the model, not the notebook."""

from collections.abc import Callable
from typing import Any

from aoc_helpers import EAST, NORTH, WEST, Grid, Point, find_all
from aoc_lab._core.marking import Verdict, mark_function, mark_guesses
from aoc_lab._core.small_grids import small_grids
from aoc_lab.pipe_maze.model import RIGHT, Settings, read, run, scan
from aoc_lab.pipe_maze.puzzle import PUZZLE


def _counted(text: str, how: Settings = RIGHT) -> Grid:
    tiles = run(read(text), 2, how).tiles
    assert tiles is not None
    return tiles


def check_prediction(part1: int | None, part2: int | None) -> Verdict:
    return mark_guesses(PUZZLE, {"part 1": part1, "part 2": part2})


def check_walk(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[list[Point]]:
        start, *rest = read(text).loop
        return [[start, *rest], [start, *rest[::-1]]]

    return mark_function(attempt, right, small_grids(PUZZLE))


def check_scan_down(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[list[bool]]:
        maze = read(text)
        scans = (scan(maze, Settings(scan_from=NORTH, arm=arm)) for arm in (WEST, EAST))
        west, east = (flags[:, maze.grid.shape[1] // 2].tolist() for flags in scans)
        return [west] if west == east else [west, east]

    return mark_function(attempt, right, small_grids(PUZZLE))


def check_squeezed(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[set[Point]]:
        return [set(find_all(_counted(text, Settings(method="flood")) - _counted(text), 1))]

    return mark_function(attempt, right, small_grids(PUZZLE))
