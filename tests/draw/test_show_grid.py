"""`show_grid` draws what it is given, and the page about the helpers runs."""

import io
import re
from base64 import b64decode

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.colors import to_hex
from matplotlib.quiver import Quiver
from PIL import Image
from support import ROOT

from aoc_helpers import InputError, Point
from aoc_lab import show_grid
from aoc_lab._draw import figures, tiles

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")


def colours(figure, shape):
    """As rendered, near a corner of each tile, clear of its text."""
    picture, place = figures.render(figure), figure.axes[0].transData.transform

    def at(row, col):
        x, y = place((col - 0.38, row - 0.38))
        return to_hex(np.divide(picture.getpixel((x, picture.height - y)), 255)).upper()

    return np.array([[at(row, col) for col in range(shape[1])] for row in range(shape[0])])


@pytest.mark.parametrize(
    "grid",
    ["a#i\n.ia", ["a#i", ".ia"], [list("a#i"), list(".ia")], [["$x$", 1, " "], [2, " ", "$x$"]]],
)
def test_like_tiles_have_one_colour_and_unlike_tiles_differ(grid):
    seen = colours(show_grid(grid), (2, 3))
    assert (seen[0, 0], seen[0, 2], len(set(seen.flat))) == (seen[1, 2], seen[1, 1], 4)


@pytest.mark.parametrize("grid", ["019", [[-7, 0, 300]], [[0.1, 0.2, 0.3]], [[np.inf, 4, 5]]])
def test_greater_numbers_are_darker_and_unknown_ones_white(grid):
    (seen,) = colours(show_grid(grid), (1, 3))
    assert seen[0] > seen[1] > seen[2]


def test_tiles_are_labelled_where_they_stand(monkeypatch):
    written = {}
    monkeypatch.setattr(tiles, "write", lambda ax, labels: written.update(labels))
    show_grid([[1 / 3, np.inf], [-2, 10]])
    assert written == {(0, 0): "0.3333", (0, 1): "inf", (1, 0): "-2", (1, 1): "10"}


PICKED = np.array([[False, True], [False, False]])


@pytest.mark.parametrize(
    "mask", [PICKED, PICKED.tolist(), {Point(0, 1)}, {(0, 1): 5}, np.argwhere(PICKED)], ids=repr
)
def test_a_mask_is_booleans_or_points(mask):
    plain, masked = (colours(show_grid("ab\ncd", each), (2, 2)) for each in (None, mask))
    assert np.array_equal(plain != masked, PICKED)


def test_a_path_joins_its_points_in_order_from_a_ring():
    lines = show_grid("...\n...", path=iter([(1, 0), (1, 2), (0, 2)])).axes[0].lines
    assert [line.get_xydata().tolist() for line in lines] == [[[0, 1]], [[0, 1], [2, 1], [2, 0]]]


def test_a_path_of_single_steps_is_arrows_between_the_labels():
    ax = show_grid("...\n...", path=[(1, 0), (1, 1), (0, 2)]).axes[0]
    (arrows,) = (each for each in ax.collections if isinstance(each, Quiver))
    drawn = np.transpose([arrows.X, arrows.Y, arrows.U, arrows.V]).tolist()
    assert drawn == [[0.5, 1, 1, 0], [1.5, 0.5, 1, -1]]


@pytest.mark.parametrize(
    "grid", ["x", [[5]], [[np.nan]], np.eye(300, dtype=bool), np.ones((1, 900)), ["_$"] * 200]
)
def test_an_odd_grid_with_nothing_on_it_still_renders(grid):
    assert len(figures.render(show_grid(grid, mask=set(), path=[])).getcolors(1 << 24)) > 2


@pytest.mark.parametrize(
    "arguments, says",
    [
        ([["ab", "c"]], "equally long"),
        ([[1, 2]], "equally long"),
        ([np.zeros((2, 2, 2))], "equally long"),
        (["ab", np.ones((2, 1), bool)], r"shape \(2, 1\)"),
        (["ab", [(0, -1)]], "off the grid"),
        (["ab", None, [(1, 0)]], "off the grid"),
        (["ab", Point(0, 0)], "pairs"),
    ],
)
def test_what_cannot_be_drawn_says_why(arguments, says):
    with pytest.raises(InputError, match=says):
        show_grid(*arguments)


@pytest.fixture
def shown(monkeypatch):
    outputs = []
    monkeypatch.setattr(figures, "display", lambda data, **more: outputs.append((data, more)))
    return outputs


def test_as_a_cells_result_it_shows_once_with_its_alt_text(shown):
    assert DisplayFormatter().format(show_grid("ab", title="Two tiles")) == ({}, {})
    ((data, more),) = shown
    assert more["metadata"]["image/png"]["alt"] == "Two tiles"
    assert Image.open(io.BytesIO(b64decode(data["image/png"]))).format == "PNG"


def test_the_page_about_the_helpers_runs_and_steps_through_its_search(shown):
    page, names = (ROOT / "docs" / "helpers.md").read_text(encoding="utf-8"), {}
    for cell in re.findall(r"(?s)```python\n(.*?)```", page):
        exec(cell, names)
    ((data, _),) = shown
    # Counted on the page's grid: the farthest tile, under B, is 15 steps from A.
    assert Image.open(io.BytesIO(b64decode(data["image/png"]))).n_frames == 16
