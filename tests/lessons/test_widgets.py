"""Sliders and playgrounds, without a browser."""

import io
from base64 import b64decode

import ipywidgets
import pytest
from PIL import Image

from aoc_helpers import parse_grid
from aoc_lab import figures, widgets


@pytest.fixture
def shown(monkeypatch):
    bundles = []
    monkeypatch.setattr(figures, "display", lambda data, **more: bundles.append(data | more))
    return bundles


def titled(title):
    return figures.panels(str(title), (1, 1))[0]


def controls(bundle):
    reference = "IPY_MODEL_" + bundle[widgets.VIEW]["model_id"]
    return ipywidgets.widget_serialization["from_json"](reference, None).children


def test_a_stepper_is_both_an_animation_and_a_slider(shown):
    widgets.stepper(iter("abc"), titled, "Three letters.")
    assert Image.open(io.BytesIO(b64decode(shown[0]["image/png"]))).n_frames == 3
    assert shown[0]["metadata"]["image/png"]["captions"] == ["a", "b", "c"]
    bar, image, *_ = controls(shown[0])
    bar.children[1].value = 2
    assert bytes(image.value) == figures.png(figures.render(titled("c")))


def test_a_playground_shows_an_error_as_text_and_recovers(shown):
    widgets.playground("ab", lambda text: titled(parse_grid(text, "ab").shape), "A grid.")
    box, message, image, *_ = controls(shown[0])
    box.value = "ab<"
    assert "'<' is not a tile" in message.value and isinstance(message, ipywidgets.Label)
    assert image.layout.visibility == "hidden"
    box.value = "ab\nba"
    assert (message.value, image.layout.visibility) == ("", None)
    assert bytes(image.value) == figures.png(figures.render(titled((2, 2))))
