"""Draw any grid of characters or numbers: `aoc_lab.show_grid`, for puzzles of the reader's own."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patheffects import withStroke

from aoc_helpers import Grid, InputError, Point, mask_of, parse_grid
from aoc_lab._draw import figures, tiles

Places = Iterable[tuple[int, int]]
MASK = "#FF9500B8"  # The tiles under it show through.
# Ground and walls as most puzzles write them. Other tiles take a colour that is no mask or path.
USUAL = {".": figures.PALE, " ": "white", "#": "#3D3D3D"}
OTHERS = ["#88CCEE", "#117733", "#C9C2F0", "#332288", "#44AA99", "#CCDDAA", "#0072B2", "#9A9A9A"]
LONGEST_LABELLED = 25  # Beyond this side, tiles may be too small for text, so they get a key.


def show_grid(
    grid: Grid | str | Sequence[Sequence[Any]],
    mask: Grid | Places | None = None,
    path: Places | None = None,
    title: str = "",
    alt: str = "",
) -> Figure:
    """A picture of a grid, which shows itself as a cell's result and serves as a `stepper` frame.

    The mask is a grid of booleans or a collection of points, and the path is points in order.
    """
    values = _as_array(grid)
    numeric = values.dtype.kind in "iuf"
    colours = {} if numeric else _colours(values)
    key: dict[str, Any] = {}
    if max(values.shape) > LONGEST_LABELLED and len(colours) <= len(OTHERS):
        key |= {repr(tile): colour for tile, colour in colours.items()}
    if mask is not None:
        key["mask"] = MASK
    if path is not None:
        key |= {"path": Line2D([], [], color=figures.MARK, lw=3), "its start": tiles.RING}

    figure, (ax,) = figures.panels(title, values.shape, key=key, bars=numeric)
    if numeric:
        _paint_numbers(ax, values)
    else:
        tiles.paint(ax, np.searchsorted(list(colours), values), list(colours.values()))
    if mask is not None:
        picked = _as_mask(mask, values.shape)
        tiles.paint(ax, np.ma.array(np.zeros(values.shape), mask=~picked), [MASK, MASK])
    if path is not None:
        _draw_path(ax, _points(path, values.shape))
    if tiles.roomy(ax):
        texts = {Point(*at): _label(value) for at, value in np.ndenumerate(values)}
        tiles.write(ax, {at: text for at, text in texts.items() if text.strip()})

    alt = alt or title or "A grid of {} rows and {} columns".format(*values.shape)
    vars(figure)["_ipython_display_"] = partial(figures.show, figure, alt)
    return figure


def _as_array(grid: Any) -> Grid:
    """Numbers stay numbers, and so do digits. Anything else is text."""
    if isinstance(grid, str):
        grid = parse_grid(grid)
    try:
        values = np.asarray(grid if isinstance(grid, np.ndarray) else [list(row) for row in grid])
    except (TypeError, ValueError):
        values = np.empty(0)
    if values.ndim != 2 or not values.size:
        raise InputError("Give the grid as text, or as rows of tiles that are equally long.")
    if values.dtype.kind == "b":
        return np.where(values, "#", ".")
    if values.dtype.kind in "iuf":
        return values
    values = values.astype(str)
    return values.astype(int) if np.isin(values, list("0123456789")).all() else values


def _colours(values: Grid) -> dict[str, str]:
    """In sorted order. A tile has a favourite colour, so that it keeps it from frame to frame."""
    colours: dict[str, str] = {}
    for tile in np.unique(values).tolist():
        first = sum(map(ord, tile)) % len(OTHERS)
        free = (each for each in OTHERS[first:] + OTHERS[:first] if each not in colours.values())
        colours[tile] = USUAL.get(tile) or next(free, OTHERS[first])
    return colours


def _paint_numbers(ax: Axes, values: Grid) -> None:
    """Infinity and NaN, which mark tiles that a search has not reached, stay white."""
    known = np.ma.masked_invalid(values)
    low, high = (float(known.min()), float(known.max())) if known.count() else (0, 0)
    tiles.paint(ax, known, "Blues")
    # The scale starts below the least value, or that would be as white as an unknown one.
    span = high - low or 1
    ax.images[0].set_clim(low - span / 8, low + span)
    tiles.colour_bar(ax, "")
    bar = ax.figure.axes[-1]
    bar.set_xlim(low, low + span)


def _label(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, np.floating) else str(value)


def _points(places: Places, shape: tuple[int, ...]) -> list[Point]:
    try:
        points = [Point(row, col) for row, col in places]
    except (TypeError, ValueError):
        raise InputError("Give points as (row, col) pairs, or a mask as booleans.") from None
    for point in points:
        if not (0 <= point.row < shape[0] and 0 <= point.col < shape[1]):
            raise InputError(f"The point {point} is off the grid, whose shape is {shape}.")
    return points


def _as_mask(mask: Any, shape: tuple[int, ...]) -> Grid:
    mask = mask if isinstance(mask, np.ndarray) else list(mask)
    if len(mask) == 0 or np.asarray(mask[0]).dtype != bool:
        return mask_of(shape, _points(mask, shape))
    if np.shape(mask) != shape:
        raise InputError(f"The mask has the shape {np.shape(mask)}, but the grid has {shape}.")
    return np.asarray(mask)


def _draw_path(ax: Axes, points: list[Point]) -> None:
    rows, cols = np.reshape(points, (-1, 2)).T
    tiles.mark(ax, points[:1])
    if tiles.roomy(ax) and np.all(np.abs(np.diff([rows, cols])).max(axis=0) == 1):
        tiles.arrows(ax, pairwise(points), figures.MARK)  # A line would cross out the text.
        return
    width = float(np.clip(tiles.tile_size(ax) / 8, 1.2, 3))
    halo = [withStroke(linewidth=1.7 * width, foreground="white")]
    ax.plot(cols, rows, color=figures.MARK, lw=width, path_effects=halo, gid="path", zorder=3)
