"""Pictures that a reader can change, and which need no kernel once they are drawn."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from matplotlib.figure import Figure
from PIL import Image

from aoc_helpers import InputError
from aoc_lab._draw import embed
from aoc_lab._draw.animation import animate
from aoc_lab._draw.embed import FRAME_MILLISECONDS
from aoc_lab._draw.figures import png, publish, render

State = TypeVar("State")


def stepper(
    states: Iterable[State], draw: Callable[[State], Figure], alt: str, still: int = -1
) -> None:
    """One frame per state, over a slider. Each figure's title is its frame's caption.

    `still` is the index of the frame that shows on paper and on GitHub.
    """
    captions = []

    def frames() -> Iterator[Image.Image]:
        for figure in map(draw, states):
            if not isinstance(figure, Figure):
                raise InputError(f"`draw` must return a figure, but it returned {figure!r:.60}.")
            headings = filter(None, (ax.get_title() for ax in figure.axes))
            captions.append(figure.get_suptitle() or "; ".join(headings))
            yield render(figure)

    animation = animate(frames(), FRAME_MILLISECONDS)
    if still not in range(-len(captions), len(captions)):
        raise InputError(f"still={still!r} is no frame: they go from 0 to {len(captions) - 1}.")
    still = int(still)  # NumPy's integers cannot be saved in a notebook.
    html = embed.stepper_markup(animation, captions, alt, still)
    publish(animation, alt, scripted(html, embed.stepper_script()), captions=captions, still=still)


def explorer(puzzle: str, scene: Mapping[str, Any], fallback: Figure, alt: str) -> None:
    """A grid to pan, zoom and point at. The figure stands in for it where no script can run."""
    known = [path.parent.name for path in embed.painters()]
    if puzzle not in (*known, embed.ANY_GRID):
        raise InputError(
            f"`explorer` paints only the lessons' puzzles ({', '.join(known)}), not {puzzle!r}. "
            "For a grid of your own, use `aoc_lab.explore(grid, point)`."
        )
    picture = png(render(fallback))
    html = embed.explorer_markup(puzzle, scene, picture, alt)
    publish(picture, alt, scripted(html, embed.explorer_script()))


def scripted(html: str, script: str) -> dict[str, str]:
    return {"text/html": f"{html}<script>{script}</script>"}
