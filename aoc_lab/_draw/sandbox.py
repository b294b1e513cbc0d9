"""A small grid that the reader changes by hand, with no kernel. Its rules are in sandbox.js."""

from html import escape

from matplotlib.figure import Figure

from aoc_helpers import InputError, grid_bytes
from aoc_lab._core.records import Puzzle
from aoc_lab._draw import embed
from aoc_lab._draw.figures import png, publish, render
from aoc_lab._draw.interactive import scripted

LONGEST_SIDE = 20  # Beyond this, a tile on a phone is too small for a finger.


def show_sandbox(puzzle: Puzzle, text: str, stand_in: Figure, alt: str, showing: str) -> None:
    grid = grid_bytes(text, puzzle.tiles, puzzle.aliases).decode()
    board = puzzle.model.read(grid)
    if not 2 <= min(board.grid.shape) <= max(board.grid.shape) <= LONGEST_SIDE:
        size = " by ".join(map(str, board.grid.shape))
        raise InputError(f"A sandbox has 2 to {LONGEST_SIDE} tiles a side, and this is {size}.")
    picture = png(render(stand_in))
    html = (
        f'<aoc-sandbox data-puzzle="{puzzle.name}" data-grid="{escape(grid)}" '
        f'data-showing="{escape(showing)}">{embed.image(picture, alt)}</aoc-sandbox>'
    )
    publish(picture, alt, scripted(html, embed.sandbox_script()))
