"""Paint, label and mark the tiles of a grid. Tile (row, col) is centred on x = col, y = row."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from aoc_helpers import DIRECTIONS, Grid, Point, find_all
from aoc_lab.figures import INK, MARK, MUTED, PALE, TEXT_SIZE, Key, panels

SMALLEST_LABELLED = 11  # Points. Tiles below this size carry no text, pipes or arrows.


def symbol(marker: str, face: str = "none", edge: str = MARK, width: float = 2.5) -> Line2D:
    """A marker for a figure's key."""
    return Line2D([], [], ls="", marker=marker, ms=11, mfc=face, mec=edge, mew=width)


RING = symbol("o")
MISCOUNT_KEY: Key = {
    "counts too much": symbol("^", MARK, "white", 0.5),
    "counts too little": symbol("v", INK, "white", 0.5),
}


def tile_size(ax: Axes) -> float:
    """The side of a tile, in points."""
    left, right = ax.get_xlim()
    return float(ax.bbox.width / ax.figure.dpi * 72 / (right - left))


def roomy(ax: Axes) -> bool:
    return tile_size(ax) >= SMALLEST_LABELLED


def paint(ax: Axes, values: Grid, colours: Any, low: float = 0, high: float | None = None) -> None:
    """Colour tiles by a colormap, or by a list that the values index. Masked ones show through."""
    if isinstance(colours, list):
        colours, high = ListedColormap(colours), len(colours) - 1
    first = not ax.images
    ax.imshow(values, colours, vmin=low, vmax=high, interpolation="nearest")
    if not first:
        return
    rows, cols = values.shape
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0, labelsize=10, labelcolor=MUTED)
    for axis, count in ((ax.xaxis, cols), (ax.yaxis, rows)):
        bins = min(count, max(1, int(count * tile_size(ax) / (20 if roomy(ax) else 45))))
        ticks = MaxNLocator(bins, integer=True, steps=[1, 2, 5, 10]).tick_values(0, count)
        axis.set_ticks([tick for tick in ticks if 0 <= tick < count])
    if roomy(ax):
        ax.hlines(np.arange(1, rows) - 0.5, -0.5, cols - 0.5, "white", lw=1, zorder=1)
        ax.vlines(np.arange(1, cols) - 0.5, -0.5, rows - 0.5, "white", lw=1, zorder=1)
    ax.set_autoscale_on(False)


def colour_bar(ax: Axes, label: str) -> None:
    """Explain the last colours painted, in the room that `panels` leaves under a panel."""
    box, height = ax.get_position(), ax.figure.bbox.height / ax.figure.dpi
    place = ((box.x0 + box.x1) / 2 - 0.17, box.y0 - 0.47 / height, 0.34, 0.11 / height)
    ticks = MaxNLocator(4, integer=True, steps=[1, 2, 3, 5, 10])
    bar = ax.figure.colorbar(
        ax.images[-1], ax.figure.add_axes(place), orientation="horizontal", ticks=ticks
    )
    bar.ax.tick_params(labelsize=10, length=2, pad=2)
    bar.set_label(label, size=TEXT_SIZE, labelpad=1)


def write(ax: Axes, labels: Mapping[Point, object], scale: float = 0.46, **style: Any) -> None:
    """Put text on tiles, in black or white as the colour under it demands."""
    if not roomy(ax):
        return
    under = np.ones((*np.shape(np.ma.asarray(ax.images[0].get_array())), 3))
    for image in ax.images:
        layer = image.to_rgba(np.ma.asarray(image.get_array()))
        under += (layer[..., :3] - under) * layer[..., 3:]
    light = under @ (0.3, 0.59, 0.11) > 0.5
    for tile, label in labels.items():
        size = min(tile_size(ax) * min(scale, 1.2 / max(len(str(label)), 1)), 17)
        look = {"color": INK if light[tile] else "white", "size": size, "zorder": 5} | style
        ax.text(tile.col, tile.row, str(label), ha="center", va="center_baseline", **look)


def labels_of(values: Grid, shown: Grid) -> dict[Point, object]:
    return {tile: values[tile] for tile in find_all(shown, True)}


def mark(ax: Axes, tiles: Iterable[Point], like: Line2D = RING, gid: str = "marks") -> None:
    """Put a key's symbol on tiles. On a large grid it stays large enough to find."""
    rows, cols = np.reshape(list(tiles), (-1, 2)).T
    (marks,) = ax.plot(cols, rows, gid=gid, zorder=4)
    size = max(tile_size(ax) * 0.76, 11 if like is RING else 5.5)
    marks.set(ls="", marker=like.get_marker(), ms=size, mfc=like.get_markerfacecolor())
    marks.set(mec=like.get_markeredgecolor(), mew=like.get_markeredgewidth(), clip_on=False)
    if like is RING:
        marks.set_path_effects([withStroke(linewidth=4.5, foreground="white")])


def mark_miscounts(ax: Axes, miscount: Grid) -> None:
    for (label, like), sign in zip(MISCOUNT_KEY.items(), (1, -1), strict=True):
        assert isinstance(like, Line2D)
        mark(ax, find_all(np.sign(miscount), sign), like, gid=label)


def arrows(ax: Axes, steps: Iterable[tuple[Point, Point]], face: str = "white") -> None:
    """An arrow across the border between each pair of tiles, clear of their text."""
    pairs = np.reshape(sorted(set(steps)), (-1, 2, 2))
    if roomy(ax) and len(pairs):
        (y, x), (down, across) = pairs.mean(axis=1).T, (pairs[:, 1] - pairs[:, 0]).T
        shape = {"width": 0.09, "headwidth": 3.2, "headlength": 2.6, "headaxislength": 2.6}
        place = {"angles": "xy", "scale_units": "xy", "units": "xy", "scale": 2.2, "pivot": "mid"}
        look: dict[str, Any] = {"color": face, "ec": INK, "lw": 0.6, **shape, **place}
        ax.quiver(x, y, across, down, zorder=4.5, **look)


def flat_bytes(data: bytes, width: int, index: int, title: str) -> Figure:
    """Bytes folded into rows beside their indexes, with the four steps from one of them."""
    grid = np.array(list(data.decode())).reshape(-1, width)
    border, here = grid == "\n", Point(*divmod(index, width))
    key: Key = {"tile": PALE, "border of newlines": MUTED, f"index {index}": RING}
    figure, axes = panels(title, grid.shape, ["The bytes", "Their indexes"], key)
    texts = np.where(border, "\\n", grid), np.arange(grid.size).reshape(grid.shape)
    for ax, text in zip(axes, texts, strict=True):
        paint(ax, border, [PALE, MUTED])
        write(ax, labels_of(text, np.ones_like(border)), scale=0.4)
        mark(ax, [here])
        ax.set(xticks=[], yticks=[])
    arrows(axes[1], [(here, here + step) for step in DIRECTIONS])
    return figure


def table(rows: Mapping[str, Sequence[object]], heads: Sequence[object], title: str) -> Figure:
    """Named rows of values under their column heads."""
    cells = np.array([[str(value) for value in row] for row in rows.values()])
    # Room on the left for the names: as wide as a quarter of the table.
    figure, (ax,) = panels(title, (len(rows), len(heads) * 5 // 4), [" "])
    paint(ax, cells != "", ["#F8F8F8", PALE])
    ax.set_anchor("E")
    ax.apply_aspect()
    write(ax, labels_of(cells, cells != ""), scale=0.5)
    ax.set_xticks(range(len(heads)), map(str, heads))
    ax.set_yticks(range(len(rows)), rows)
    ax.tick_params(labeltop=True, labelbottom=False, labelsize=TEXT_SIZE, labelcolor=INK)
    return figure
