"""Sliders and playgrounds: live controls with a kernel, and pictures without one."""

import warnings
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import ipywidgets
from matplotlib.figure import Figure

from aoc_helpers import InputError
from aoc_lab.figures import SHOWN_DPI, WIDTH, png, publish, render

State = TypeVar("State")
VIEW = "application/vnd.jupyter.widget-view+json"
FRAME_MILLISECONDS = 900
_FIT = {"width": f"{WIDTH * SHOWN_DPI:.0f}px", "max_width": "100%"}
# Widgets have no setting for a font, and a grid's columns must line up.
_STYLE = """<style>
.aoc-grid textarea { font: 16px/1.25 monospace; letter-spacing: 0.3em; white-space: pre; }
.aoc-message { height: auto; white-space: normal; color: var(--jp-error-color1); }
.aoc-unseen { position: absolute; width: 1px; clip-path: inset(50%); }
</style>"""


def stepper(states: Iterable[State], draw: Callable[[State], Figure], alt: str) -> None:
    """One frame per state, under a slider. Each figure's title is its frame's caption."""
    captions, frames = [], []
    for figure in map(draw, states):
        captions.append(figure.get_suptitle())
        frames.append(render(figure))
    image = ipywidgets.Image(value=png(frames[0]), layout=_FIT)
    play = ipywidgets.Play(max=len(frames) - 1, interval=FRAME_MILLISECONDS, show_repeat=False)
    slider = ipywidgets.IntSlider(max=len(frames) - 1, description="Frame", readout=False)
    slider.layout.flex = "1"
    ipywidgets.jslink((play, "value"), (slider, "value"))
    slider.observe(lambda change: setattr(image, "value", png(frames[change.new])), "value")
    controls = ipywidgets.HBox([play, slider], layout=_FIT)
    animation = png(*frames, milliseconds=FRAME_MILLISECONDS)
    publish(animation, alt, _view(alt, controls, image), captions=captions)


def playground(text: str, draw: Callable[[str], Figure], alt: str) -> None:
    """A text box whose grid is drawn again at each edit."""
    box = ipywidgets.Textarea(text.rstrip(), rows=len(text.split()) + 2, layout=_FIT)
    message = ipywidgets.Label(layout=_FIT)  # Unlike HTML, a label shows any input as text.
    image = ipywidgets.Image(value=png(render(draw(text))), layout=_FIT)

    def redraw(change: Any) -> None:
        try:
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", UserWarning)
                image.value = png(render(draw(change.new)))
            message.value, image.layout.visibility = str(caught[0].message) if caught else "", None
        except InputError as error:
            # The old picture would show answers to a grid that is no longer there.
            message.value, image.layout.visibility = str(error), "hidden"

    box.observe(redraw, "value")
    view = _view(alt, box.add_class("aoc-grid"), message.add_class("aoc-message"), image)
    publish(bytes(image.value), alt, view)


def _view(alt: str, *parts: ipywidgets.Widget) -> dict[str, Any]:
    # An Image widget takes no alt text, so a label that only screen readers see carries it.
    unseen = [ipywidgets.Label(alt), ipywidgets.HTML(_STYLE)]
    box = ipywidgets.VBox([*parts, *(each.add_class("aoc-unseen") for each in unseen)])
    return {VIEW: {"model_id": box.model_id, "version_major": 2, "version_minor": 0}}
