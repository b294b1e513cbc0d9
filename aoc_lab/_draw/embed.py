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
ANY_GRID = "any_grid"  # The painter of `explore`.
WEB = Path(__file__).with_name("web")
# controls.js sets this for each key. It is in the markup too for the scripts of earlier releases,
# which define the elements if one of their notebooks is the first that JupyterLab opens.
_OWN_KEYS = 'data-lm-suppress-shortcuts="true"'


def shown_width(picture: bytes) -> int:
    return Image.open(io.BytesIO(picture)).width * SHOWN_DPI // DPI


def stills(animation: bytes) -> Iterator[bytes]:
    """An animated PNG as one PNG per frame, since a page can neither pause nor seek in it."""
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(animation))):
        frame.save(file := io.BytesIO(), "PNG")
        yield file.getvalue()


def stepper_markup(animation: bytes, captions: Sequence[str], alt: str, still: int = -1) -> str:
    """The picture is frame `still`. The frames wait in an attribute, less a last one that it is."""
    every = list(islice(stills(animation), len(captions)))
    waiting = every[:-1] if every[still] == every[-1] else every
    frames = " ".join(b64encode(frame).decode() for frame in waiting)
    return (
        f'<aoc-stepper {_OWN_KEYS} data-milliseconds="{FRAME_MILLISECONDS}" '
        f'data-captions="{escape(json.dumps(list(captions)))}" data-frames="{frames}">'
        f"{image(every[still], alt)}</aoc-stepper>"
    )


def explorer_markup(puzzle: str, scene: Mapping[str, Any], picture: bytes, alt: str) -> str:
    packed = gzip.compress(json.dumps(scene, separators=(",", ":")).encode(), 6, mtime=0)
    # Those earlier scripts lack this painter. Finding no scene, they leave the picture in view.
    name = "grid" if puzzle == ANY_GRID else "scene"
    return (
        f'<aoc-explorer {_OWN_KEYS} data-puzzle="{escape(puzzle)}" '
        f'data-{name}="{b64encode(packed).decode()}">{image(picture, alt)}</aoc-explorer>'
    )


def stepper_script() -> str:
    return bundle(WEB / "stepper.js")


def explorer_script() -> str:
    """With every puzzle's painter, since a page can define the element only once."""
    return bundle(WEB / "painters.js", WEB / "any_grid.js", *painters(), WEB / "explorer.js")


def painters() -> list[Path]:
    """The puzzles' own painters, each in a folder with its puzzle's name."""
    return sorted(PACKAGE.glob("*/explorer.js"))


def sandbox_script() -> str:
    """Likewise with every puzzle's rules."""
    return bundle(WEB / "board.js", *sorted(PACKAGE.glob("*/sandbox.js")), WEB / "sandbox.js")


def script() -> str:
    return stepper_script() + explorer_script() + sandbox_script()


def bundle(*paths: Path) -> str:
    """These scripts as one, after controls.js, with names that the page does not see."""
    sources = (path.read_text("utf-8") for path in (WEB / "controls.js", *paths))
    return '(() => {\n"use strict";\n' + "\n".join(sources) + "})();\n"


def image(picture: bytes, alt: str) -> str:
    return (
        f'<img src="data:image/png;base64,{b64encode(picture).decode()}" alt="{escape(alt)}" '
        f'width="{shown_width(picture)}" style="max-width:100%;height:auto">'
    )
