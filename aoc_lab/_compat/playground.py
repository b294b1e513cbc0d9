"""The text box with which released lessons redrew a grid. It needs a kernel."""

import warnings
from collections.abc import Callable
from typing import Any

from matplotlib.figure import Figure

from aoc_helpers import InputError
from aoc_lab._draw import embed
from aoc_lab._draw.embed import VIEW
from aoc_lab._draw.figures import WIDTH, png, publish, render

_FIT = {"width": f"{WIDTH * embed.SHOWN_DPI:.0f}px", "max_width": "100%"}
# Widgets have no setting for a font, and a grid's columns must line up.
_STYLE = """<style>
.aoc-grid textarea { font: 16px/1.25 monospace; letter-spacing: 0.3em; white-space: pre; }
.aoc-message { height: auto; white-space: normal; color: var(--jp-error-color1); }
.aoc-unseen { position: absolute; width: 1px; clip-path: inset(50%); }
</style>"""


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
