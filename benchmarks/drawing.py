"""What it costs to draw and explore a grid of the reader's own, with many regions."""

from functools import partial
from unittest.mock import patch

import numpy as np

from aoc_helpers import Grid, Point, find_all
from aoc_lab import explore, show_grid
from aoc_lab._core.timing import best_times
from aoc_lab._draw import figures
from benchmarks.solving import Table


def garden(side: int = 140, count: int = 600) -> Grid:
    """Region ids: each tile belongs to the nearest of some seeded points."""
    rows, cols = np.divmod(np.random.default_rng(1).choice(side**2, count, replace=False), side)
    across = np.abs(np.arange(side)[:, None] - cols)
    return np.array([(np.abs(row - rows) + across).argmin(axis=1) for row in range(side)])


def draw_garden(ids: Grid, regions: Grid | None) -> int:
    """The bytes of the picture."""
    return len(figures.png(figures.render(show_grid(ids, regions=regions))))


def explore_garden(ids: Grid) -> int:
    """The bytes of an explorer, with its script, in which each tile lights its region."""
    regions = [set(find_all(ids, each)) for each in range(ids.max() + 1)]

    def point(tile: Point) -> tuple[str, set[Point]]:
        region = regions[ids[tile]]
        return f"{tile} lies in region {ids[tile]}, of {len(region)} tiles.", region

    with patch.object(figures, "display") as display:
        explore(ids, point, regions=ids)
    return len(display.call_args.args[0]["text/html"].encode())


def regions() -> Table:
    yield ["Grid", "Call", "Time", "Time over a plain `show_grid`'s", "Size"]
    for side, count in ((140, 600), (300, 2750)):
        ids = garden(side, count)
        calls = {
            "plain": partial(draw_garden, ids, None),
            "`show_grid`": partial(draw_garden, ids, ids),
            "`explore`": partial(explore_garden, ids),
        }
        seconds = best_times(calls, rounds=3)
        plain = seconds.pop("plain")
        for name, took in seconds.items():
            grid, size = f"{side}×{side}, {count:,} regions", f"{calls[name]() / 1000:,.0f} KB"
            yield [grid, name, f"{took:.2f} s", f"{took / plain:.1f}×", size]
