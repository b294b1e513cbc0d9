"""Colour and outline regions, which are given as a grid of their numbers."""

from collections import defaultdict
from colorsys import hls_to_rgb
from itertools import chain, count

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgba_array

from aoc_helpers import Grid
from aoc_lab._draw import tiles
from aoc_lab._draw.figures import INK
from aoc_lab._draw.grid_arguments import NO_REGION

# Light enough for black text. All but the last are from Paul Tol's light scheme.
FILLS = ["#77AADD", "#EEDD88", "#44BB99", "#FFAABB", "#99DDFF", "#EE8866", "#BBCC33", "#C9B3E6"]
GOLDEN = 0.381966  # Hues that are this far apart in turn never meet.


def draw(ax: Axes, regions: Grid, faint: bool) -> None:
    """Faint regions leave the strong colours to the layers over them."""
    chosen = _choose_colours(regions)
    extra = range(max(chosen) + 1 - len(FILLS))
    fills = FILLS + [to_hex(hls_to_rgb((0.75 + n * GOLDEN) % 1, 0.62, 0.4)) for n in extra]
    if faint:
        fills = [to_hex(0.6 + 0.4 * to_rgba_array(fill)[0]) for fill in fills]
    tiles.paint(ax, np.ma.array(np.take(chosen, regions), mask=regions == NO_REGION), fills)
    _outline(ax, regions)


def _choose_colours(regions: Grid) -> list[int]:
    """A colour's number for each region, unlike that of any that it meets, even at a corner.

    Only earlier regions count, so that each keeps its colour as a step-through adds more.
    """
    earlier = defaultdict(set)
    for one, other in [
        (regions[1:], regions[:-1]),
        (regions[:, 1:], regions[:, :-1]),
        (regions[1:, 1:], regions[:-1, :-1]),
        (regions[1:, :-1], regions[:-1, 1:]),
    ]:
        low, high = np.minimum(one, other), np.maximum(one, other)
        meet = (low != NO_REGION) & (low != high)
        for first, second in zip(low[meet].tolist(), high[meet].tolist(), strict=True):
            earlier[second].add(first)
    chosen: list[int] = []
    for region in range(max(regions.max(), 0) + 1):
        taken = {chosen[other] for other in earlier[region]}
        wanted = chain(range(region % len(FILLS), len(FILLS)), count())
        chosen.append(next(colour for colour in wanted if colour not in taken))
    return chosen


def _outline(ax: Axes, regions: Grid) -> None:
    """All borders as one line, broken by NaN, which draws far sooner than a line for each."""
    padded = np.pad(regions, 1, constant_values=NO_REGION)
    tops = np.argwhere(padded[1:, 1:-1] != padded[:-1, 1:-1])
    lefts = np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1])
    starts, ends = np.vstack([tops, lefts]), np.vstack([tops + (0, 1), lefts + (1, 0)])
    rows, cols = np.hstack([starts, ends, starts * np.nan]).reshape(-1, 2).T - 0.5
    width = float(np.clip(tiles.tile_size(ax) / 12, 0.4, 2))
    ax.plot(cols, rows, color=INK, lw=width, gid="outlines", clip_on=False)
