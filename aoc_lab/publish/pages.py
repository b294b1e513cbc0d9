"""Render a notebook as one HTML file or as Markdown with images. Each gives files by name."""

import hashlib
import io
import mimetypes
import re
import warnings
from base64 import b64decode, b64encode
from collections.abc import Mapping
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from nbconvert import HTMLExporter, MarkdownExporter
from nbconvert.filters import markdown2html
from PIL import Image, ImageSequence
from pygments.formatters import HtmlFormatter

from aoc_lab.widgets import FRAME_MILLISECONDS

TEMPLATES = Path(__file__).with_name("templates")
SIGNATURE = '<meta name="generator" content="aoc-lab">'


def html(notebook: Any, path: Path) -> dict[str, bytes]:
    exporter = HTMLExporter(template_file=str(TEMPLATES / "cells.html.j2"))
    exporter.register_filter("frames", _frames)
    body, _ = exporter.from_notebook_node(notebook, {"milliseconds": FRAME_MILLISECONDS})
    # nbconvert's own embed_images would close each <details> before its contents.
    body = re.sub(r'(<img\b[^>]*?\ssrc=")(?!data:)([^"]*)', partial(_embed, path.parent), body)
    body = re.sub(r'<a class="anchor-link"[^>]*>.*?</a>', "", body)
    headings = re.findall(r'<h2 id="([^"]*)">(.*?)</h2>', body)
    contents = [(Markup(anchor), Markup(heading).striptags()) for anchor, heading in headings]
    # The contents follow the opening, which says what the post is about.
    opening, mark, rest = body.partition("<h2")
    page = _page(
        "post.html.j2",
        **_summary(notebook, path),
        opening=Markup(opening),
        contents=contents,
        rest=Markup(mark + rest),
    )
    return {f"{path.stem}.html": page}


def markdown(notebook: Any, path: Path) -> dict[str, bytes]:
    exporter = MarkdownExporter(template_file=str(TEMPLATES / "cells.md.j2"))
    exporter.register_filter("as_text", lambda text: re.sub(r"([\\`*_\[\]<>&|])", r"\\\1", text))
    folder = f"{path.stem}_files"
    pictures: dict[str, bytes] = {}

    def bring_along(image: re.Match[str]) -> str:
        if not (file := _local_picture(path.parent, image[2])):
            return image[0]
        name = f"{folder}/{len(pictures)}_{file.name}"
        pictures[name] = file.read_bytes()
        return image[1] + quote(name)

    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            link = r'(!\[[^\]]*\]\(|<img\b[^>]*?\ssrc=")(?!\w+:)([^\s)"]+)'
            cell.source = re.sub(link, bring_along, cell.source)
    resources = {"output_files_dir": folder, "unique_key": "figure"}
    text, found = exporter.from_notebook_node(notebook, resources)
    # nbconvert leaves the links to attachments unquoted.
    text = text.replace(f"]({folder}", f"]({quote(folder)}").lstrip()
    return {f"{path.stem}.md": text.encode(), **found["outputs"], **pictures}


def index(notebooks: Mapping[Path, Any]) -> bytes:
    posts = [
        {**_summary(notebook, path), "link": quote(f"{path.stem}.html"), "cover": _cover(notebook)}
        for path, notebook in notebooks.items()
    ]
    return _page("index.html.j2", title="Advent of Code, step by step", posts=posts)


def _summary(notebook: Any, path: Path) -> dict[str, str]:
    """The first heading and the first paragraph, as plain text."""
    prose = next((cell.source for cell in notebook.cells if cell.cell_type == "markdown"), "")
    opening = markdown2html(prose)
    title, lead = re.search(r"<h1.*?>(.*?)<a class=", opening), re.search(r"<p>(.*)", opening)
    return {
        "title": Markup(title[1]).striptags() if title else path.stem,
        "lead": Markup(lead[1]).striptags() if lead else "",
    }


def _cover(notebook: Any) -> dict[str, str] | None:
    for cell in notebook.cells:
        if "cover" in cell.metadata.get("tags", ()):
            for output in reversed(cell.get("outputs", ())):
                if png := output.get("data", {}).get("image/png"):
                    return {"png": png, "alt": output.metadata.get("image/png", {}).get("alt", "")}
    return None


def _local_picture(folder: Path, link: str) -> Path | None:
    file = folder / unquote(unescape(link))
    if (mimetypes.guess_type(file)[0] or "").startswith("image/") and file.is_file():
        return file
    warnings.warn(f"The post will not show {link}: it is no local picture.", stacklevel=1)
    return None


def _embed(folder: Path, image: re.Match[str]) -> str:
    """The start of an <img> in a reader's prose, with its file inlined."""
    if not (file := _local_picture(folder, image[2])):
        return image[0]
    kind, _ = mimetypes.guess_type(file)
    return f"{image[1]}data:{kind};base64,{b64encode(file.read_bytes()).decode()}"


def _frames(animation: str) -> list[str]:
    """An animated PNG as stills, since a page can neither pause nor seek in one."""
    stills = []
    for frame in ImageSequence.Iterator(Image.open(io.BytesIO(b64decode(animation)))):
        frame.save(file := io.BytesIO(), "PNG")
        stills.append(b64encode(file.getvalue()).decode())
    return stills


def _page(template: str, **values: Any) -> bytes:
    script, style = ((TEMPLATES / name).read_text("utf-8") for name in ("stepper.js", "page.css"))
    light, dark = (
        "\n".join(HtmlFormatter(style=name).get_token_style_defs(".highlight"))
        for name in ("xcode", "github-dark")
    )
    style += f"@media (prefers-color-scheme: light) {{\n{light}\n}}\n"
    style += f"@media (prefers-color-scheme: dark) {{\n{dark}\n}}\n"
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    page = environment.get_template(template).render(
        signature=Markup(SIGNATURE),
        style=Markup(style),
        script=Markup(script),
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **values,
    )
    return page.encode(errors="replace")
