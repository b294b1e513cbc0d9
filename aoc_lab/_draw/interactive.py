"""Pictures that a reader can change, and which need no kernel once they are drawn."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from matplotlib.figure import Figure
from PIL import Image

from aoc_lab._draw import embed
from aoc_lab._draw.animation import animate
from aoc_lab._draw.embed import FRAME_MILLISECONDS
from aoc_lab._draw.figures import png, publish, render

State = TypeVar("State")


def stepper(states: Iterable[State], draw: Callable[[State], Figure], alt: str) -> None:
    """One frame per state, over a slider. Each figure's title is its frame's caption."""
    captions = []

    def frames() -> Iterator[Image.Image]:
        for figure in map(draw, states):
            headings = filter(None, (ax.get_title() for ax in figure.axes))
            captions.append(figure.get_suptitle() or "; ".join(headings))
            yield render(figure)

    animation = animate(frames(), FRAME_MILLISECONDS)
    html = embed.stepper_markup(animation, captions, alt)
    publish(animation, alt, _bundle(html, embed.stepper_script()), captions=captions)


def explorer(puzzle: str, scene: Mapping[str, Any], fallback: Figure, alt: str) -> None:
    """A grid to pan, zoom and point at. The figure stands in for it where no script can run."""
    picture = png(render(fallback))
    html = embed.explorer_markup(puzzle, scene, picture, alt)
    publish(picture, alt, _bundle(html, embed.explorer_script()))


def _bundle(html: str, script: str) -> dict[str, str]:
    return {"text/html": f"{html}<script>{script}</script>"}
