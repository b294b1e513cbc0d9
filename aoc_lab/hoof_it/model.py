"""One Hoof It solver whose settings switch mistakes on. With none, it is the oracle."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np

from aoc_helpers import DIRECTIONS, Grid, Point, find_all, parse_grid
from aoc_lab.hoof_it import TILES
from aoc_lab.records import Tally


@dataclass(frozen=True)
class Settings:
    swap_parts: bool = False
    steps: tuple[Point, ...] = DIRECTIONS
    highest_climb: int = 1
    branches: int | None = None  # How many ways are followed at a fork; None for all.
    share_summits: bool = False
    stop_at_summit: bool = False
    # What an index below 0 does: nothing, or it wraps and is stored as it is, as its real
    # position once it is a summit, or as its real position at once.
    wrap: Literal["", "negative", "real summit", "real"] = ""
    skipped_rows: tuple[int, ...] = ()
    skipped_cols: tuple[int, ...] = ()
    starts_on_skipped: bool = True


RIGHT = Settings()


@dataclass(frozen=True)
class Map:
    grid: Grid  # Heights, negative where impassable.
    keeps_promises: bool


def read(text: str) -> Map:
    tiles = parse_grid(text, TILES)
    heights = np.where(tiles == ".", "-9", tiles).astype(int)
    return Map(heights, keeps_promises=bool(heights.min() == 0 and heights.max() == 9))


def run(land: Map, part: int, how: Settings = RIGHT) -> Tally:
    rows, cols = land.grid.shape
    enterable = land.grid.copy()
    enterable[list(how.skipped_rows), :] = enterable[:, list(how.skipped_cols)] = -9
    heights = enterable.tolist()
    top, left = (-rows, -cols) if how.wrap else (0, 0)

    @cache
    def climb(row: int, col: int, height: int) -> tuple[frozenset[tuple[int, int]], int]:
        """The summits that this tile reaches, and the number of trails to them."""
        if height == 9:
            summit = (row, col) if how.wrap == "negative" else (row % rows, col % cols)
            return frozenset([summit]), 1
        around = [(row + down, col + across) for down, across in how.steps]
        onward = [
            (r % rows, c % cols) if how.wrap == "real" else (r, c)
            for r, c in around
            if top <= r < rows and left <= c < cols
            if 0 < heights[r][c] - height <= how.highest_climb
        ]
        found = [climb(r, c, heights[r][c]) for r, c in onward[: how.branches]]
        return frozenset().union(*(ends for ends, _ in found)), sum(count for _, count in found)

    tiles = np.zeros((rows, cols), int)
    taken: set[tuple[int, int]] = set()
    for trailhead in find_all(land.grid if how.starts_on_skipped else enterable, 0):
        summits, trails = climb(*trailhead, 0)
        if how.share_summits:
            summits -= taken
            taken |= summits
        score = min(len(summits), 1) if how.stop_at_summit else len(summits)
        tiles[trailhead] = trails if (part == 2) != how.swap_parts else score
    return Tally(int(tiles.sum()), tiles)
