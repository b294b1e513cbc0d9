"""Render cells through one of our nbconvert templates."""

from base64 import b64encode
from typing import Any

from nbconvert import TemplateExporter
from traitlets.config import Config

from aoc_lab._publish.offer import TEMPLATES
from aoc_lab._publish.run_notebook import drop_stepper_html

PICTURES = ["image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp"]
PRIORITY = ["text/html", "text/markdown", *PICTURES, "text/latex", "text/plain"]


def through(template: str, notebook: Any, **filters: Any) -> str:
    drop_stepper_html(notebook)
    exporter = TemplateExporter(
        Config({"NbConvertBase": {"display_data_priority": PRIORITY}}),
        template_file=template,
        extra_template_paths=[str(TEMPLATES)],
        template_name="base",
        raw_mimetypes=["", "text/html", *["text/markdown"] * (".md" in template)],
        filters={"picture": picture, "is_explorer": is_explorer, **filters},
    )
    return exporter.from_notebook_node(notebook)[0]


def picture(output: Any, kind: str) -> dict[str, Any]:
    """A picture's base64 data and alt text, and its size and captions where it has them."""
    data = output.data[kind]
    notes = {**output.metadata, **output.metadata.get(kind, {})}
    return {
        "data": b64encode(data.encode()).decode() if kind == "image/svg+xml" else data,
        "alt": notes.get("alt") or output.data.get("text/plain", "A figure"),
        "size": {side: notes[side] for side in ("width", "height") if side in notes},
        "captions": notes.get("captions"),
        "still": notes.get("still", -1),
    }


def is_explorer(output: Any) -> bool:
    return "<aoc-explorer" in output.get("data", {}).get("text/html", "")
