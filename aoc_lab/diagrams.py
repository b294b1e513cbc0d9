"""Pictures of data structures, for the chapters on speed."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from aoc_helpers import Point
from aoc_lab import tiles
from aoc_lab.figures import INK, MUTED, PALE, TEXT_SIZE, Key, panels


def flat_bytes(data: bytes, width: int, index: int) -> Figure:
    """Bytes folded into rows beside their indexes, with the four steps from one of them."""
    grid = np.array(list(data.decode())).reshape(-1, width)
    border = grid == "\n"
    title = f"With a width of {width}, the four steps are −{width}, +1, +{width} and −1"
    key: Key = {"newline": MUTED, f"index {index}": tiles.RING, "one step away": tiles.BOX}
    figure, axes = panels(title, grid.shape, ["The bytes", "Their indexes"], key)
    texts = np.where(border, "\\n", grid), np.arange(grid.size).reshape(grid.shape)
    here, *near = (Point(*divmod(index + step, width)) for step in (0, -width, 1, width, -1))
    for ax, text in zip(axes, texts, strict=True):
        tiles.paint(ax, border, [PALE, MUTED], numbered=False)
        tiles.write(ax, tiles.labels_of(text, np.ones_like(border)), scale=0.4)
        tiles.mark(ax, [here])
        tiles.mark(ax, near, tiles.BOX)
    return figure


def table(rows: Mapping[str, Sequence[object]], heads: Sequence[object], title: str) -> Figure:
    """Named rows of values under their column heads."""
    room = 3  # Empty columns, for the names.
    cells = np.array([[""] * room + list(map(str, row)) for row in (heads, *rows.values())])
    body = np.zeros(cells.shape, bool)
    body[1:, room:] = True
    figure, (ax,) = panels(title, cells.shape)
    tiles.paint(ax, body, ["white", PALE], numbered=False)
    tiles.write(ax, tiles.labels_of(cells, cells != ""))
    for row, name in enumerate(rows, 1):
        ax.text(room - 0.7, row, name, ha="right", va="center", size=TEXT_SIZE + 1, color=INK)
    return figure
