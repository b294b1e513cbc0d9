"""Step-throughs and explorers, which need no kernel once drawn, and the playground, which does."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from matplotlib.figure import Figure
from PIL import Image

from aoc_helpers import InputError
from aoc_lab import embed
from aoc_lab.animation import animate
from aoc_lab.embed import FRAME_MILLISECONDS as FRAME_MILLISECONDS
from aoc_lab.embed import VIEW as VIEW
from aoc_lab.figures import WIDTH, png, publish, render

State = TypeVar("State")
_FIT = {"width": f"{WIDTH * embed.SHOWN_DPI:.0f}px", "max_width": "100%"}
# Widgets have no setting for a font, and a grid's columns must line up.
_STYLE = """<style>
.aoc-grid textarea { font: 16px/1.25 monospace; letter-spacing: 0.3em; white-space: pre; }
.aoc-message { height: auto; white-space: normal; color: var(--jp-error-color1); }
.aoc-unseen { position: absolute; width: 1px; clip-path: inset(50%); }
</style>"""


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


def playground(text: str, draw: Callable[[str], Figure], alt: str) -> None:
    """A text box whose grid is drawn again at each edit.

    Like any ipywidgets view, it shows "model not found" in a reopened notebook until it is run.
    """
    import ipywidgets

    box = ipywidgets.Textarea(text.rstrip(), rows=len(text.split()) + 2, layout=_FIT)
    message = ipywidgets.Label(layout=_FIT)  # Unlike HTML, a label shows any input as text.
    image = ipywidgets.Image(value=png(render(draw(text))), layout=_FIT)

    def redraw(change: Any) -> None:
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", UserWarning)
                image.value = png(render(draw(change.new)))
            message.value, image.layout.visibility = str(caught[0].message) if caught else "", None
        except Exception as error:
            kind = "" if isinstance(error, InputError) else f"{type(error).__name__}: "
            # The old picture would show answers to a grid that is no longer there.
            message.value, image.layout.visibility = f"{kind}{error}", "hidden"

    box.observe(redraw, "value")
    parts = [box.add_class("aoc-grid"), message.add_class("aoc-message"), image]
    # An Image widget takes no alt text, so a label that only screen readers see carries it.
    unseen = [ipywidgets.Label(alt), ipywidgets.HTML(_STYLE)]
    view = ipywidgets.VBox([*parts, *(each.add_class("aoc-unseen") for each in unseen)])
    reference = {"model_id": view.model_id, "version_major": 2, "version_minor": 0}
    publish(bytes(image.value), alt, {VIEW: reference})
