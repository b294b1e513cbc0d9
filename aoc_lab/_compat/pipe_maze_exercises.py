"""The checks of exercises that only released copies of the Pipe Maze lesson have."""

from collections.abc import Callable
from typing import Any

from aoc_helpers import EAST, NORTH, WEST
from aoc_lab._compat.by_name import mark_guesses
from aoc_lab._core.marking import Verdict, mark_function
from aoc_lab._core.small_grids import small_grids
from aoc_lab.pipe_maze.model import Settings, read, scan
from aoc_lab.pipe_maze.puzzle import PUZZLE


def check_prediction(part1: int | None, part2: int | None) -> Verdict:
    return mark_guesses(PUZZLE.name, {"part 1": part1, "part 2": part2})


def check_scan_down(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[list[bool]]:
        maze = read(text)
        scans = (scan(maze, Settings(scan_from=NORTH, arm=arm)) for arm in (WEST, EAST))
        west, east = (flags[:, maze.grid.shape[1] // 2].tolist() for flags in scans)
        return [west] if west == east else [west, east]

    return mark_function(attempt, right, small_grids(PUZZLE))
