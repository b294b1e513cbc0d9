"""Step-throughs and explorers as HTML that needs no kernel, for notebooks and posts alike.

Each is a custom element round one picture. Where scripts do not run, as in an untrusted notebook,
that picture is all that shows.
"""

import gzip
import io
import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import islice
from pathlib import Path
from typing import Any

from PIL import Image, ImageSequence

from aoc_lab._core.samples import PACKAGE

VIEW = "application/vnd.jupyter.widget-view+json"  # An output that does need a kernel.
FRAME_MILLISECONDS = 900
DPI, SHOWN_DPI = 150, 100  # Drawn finer than shown, for sharp screens and projectors.
_WEB = Path(__file__).with_name("web")
# Without this attribute, JupyterLab would take the arrow keys for itself.
_OWN_KEYS = 'data-lm-suppress-shortcuts="true"'


def shown_width(picture: bytes) -> int:
    return Image.open(io.BytesIO(picture)).width * SHOWN_DPI // DPI


def stills(animation: bytes) -> Iterator[bytes]:
    """An animated PNG as one PNG per frame, since a page can neither pause nor seek in it."""
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(animation))):
        frame.save(file := io.BytesIO(), "PNG")
        yield file.getvalue()


def stepper_markup(animation: bytes, captions: Sequence[str], alt: str) -> str:
    """The picture is the last frame. The others wait in an attribute."""
    *earlier, last = islice(stills(animation), len(captions))
    frames = " ".join(b64encode(still).decode() for still in earlier)
    return (
        f'<aoc-stepper {_OWN_KEYS} data-milliseconds="{FRAME_MILLISECONDS}" '
        f'data-captions="{escape(json.dumps(list(captions)))}" data-frames="{frames}">'
        f"{_image(last, alt)}</aoc-stepper>"
    )


def explorer_markup(puzzle: str, scene: Mapping[str, Any], picture: bytes, alt: str) -> str:
    packed = gzip.compress(json.dumps(scene, separators=(",", ":")).encode(), 6, mtime=0)
    return (
        f'<aoc-explorer {_OWN_KEYS} data-puzzle="{escape(puzzle)}" '
        f'data-scene="{b64encode(packed).decode()}">{_image(picture, alt)}</aoc-explorer>'
    )


def stepper_script() -> str:
    return _bundle(_WEB / "stepper.js")


def explorer_script() -> str:
    """With every puzzle's painter, since a page can define the element only once."""
    return _bundle(
        _WEB / "painters.js", *sorted(PACKAGE.glob("*/explorer.js")), _WEB / "explorer.js"
    )


def script() -> str:
    return stepper_script() + explorer_script()


def _bundle(*paths: Path) -> str:
    sources = (path.read_text("utf-8") for path in (_WEB / "controls.js", *paths))
    return '(() => {\n"use strict";\n' + "\n".join(sources) + "})();\n"


def _image(picture: bytes, alt: str) -> str:
    return (
        f'<img src="data:image/png;base64,{b64encode(picture).decode()}" alt="{escape(alt)}" '
        f'width="{shown_width(picture)}" style="max-width:100%;height:auto">'
    )
