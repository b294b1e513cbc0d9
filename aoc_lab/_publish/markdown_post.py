"""Render a notebook as Markdown with front matter, and a folder of the files that it links to."""

import hashlib
import mimetypes
import re
from base64 import b64decode
from functools import partial
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

import yaml  # type: ignore[import-untyped, unused-ignore]

from aoc_lab._draw import embed
from aoc_lab._publish import cells, outputs, pictures, prose
from aoc_lab._publish.formulas import Typesetter
from aoc_lab._publish.offer import Offer

SIGNATURE = "generator: aoc-lab"


def markdown(notebook: Any, path: Path, offer: Offer | None = None) -> dict[str, bytes]:
    """The post and then its other files, by their names."""
    files: dict[str, bytes] = {}

    def keep(name: str, content: bytes) -> str:
        files[name := f"{path.stem}_files/{name}"] = content
        return quote(name)

    def figure(content: bytes | str, kind: str) -> str:
        name = f"figure_{len(files) + 1}{mimetypes.guess_extension(kind) or ''}"
        return keep(name, b64decode(content) if isinstance(content, str) else content)

    matter = cells.take_front_matter(notebook)
    matter = cells.summary(notebook, path.stem) | matter | yaml.safe_load(SIGNATURE)
    attached = pictures.attach(notebook, path)
    links = {link: figure(data, kind) for link, (kind, data) in attached.items()}
    _drop_title(notebook, matter["title"])
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            for link in dict.fromkeys(prose.picture_links(cell.source)):
                if link in links:
                    cell.source = cell.source.replace(link, links[link])
                elif not re.match(r"\w\w+:|//", link):
                    pictures.warn_of(link)
        for output in filter(outputs.is_interactive, cell.get("outputs", ())):
            del output.data["text/html"]
    _anchor_headings(notebook)
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
    text = outputs.through(
        "cells.md.j2",
        notebook,
        prose=partial(_as_markdown, references=prose.references_in(sources), typeset=Typesetter()),
        fenced=_fenced,
        html_block=_html_block,
        as_text=lambda text: re.sub(r"([\\`*_\[\]<>&|])", r"\\\1", " ".join(text.split())),
        figure=figure,
        first_still=lambda it: next(embed.stills(b64decode(it["data"]))),
    )
    if offer:
        # No export replaces a notebook, so a changed one needs a new name.
        name = f"{path.stem}-{hashlib.sha256(offer.notebook).hexdigest()[:8]}.ipynb"
        text += "\n" + offer.markdown(keep(name, offer.notebook), f"{path.stem}.ipynb")
    head = yaml.safe_dump(matter, allow_unicode=True, sort_keys=False)
    post = f"---\n{head}---\n\n{text.strip()}\n"
    return {f"{path.stem}.md": post.encode(errors="replace"), **files}


def _as_markdown(source: str, references: dict[str, Any], typeset: Typesetter) -> str:
    """JupyterLab reads each cell alone. One that would read otherwise in a file becomes HTML."""
    if not prose.stands_alone(source, references):
        return _html_block(prose.render(source, typeset))
    continues_a_list = re.match(r"\s|[-+*]\s|\d+[.)]\s", source)
    return ("<!-- -->\n\n" if continues_a_list else "") + prose.with_mathml(source, typeset)


def _html_block(markup: str) -> str:
    """Without blank lines, after which a site would read the rest as Markdown."""
    markup = re.sub(r"(?is)<pre\b.*?</pre>", lambda pre: pre[0].replace("\n", "&#10;"), markup)
    return "<div>" + re.sub(r"[\r\n]\s*[\r\n]", "\n", markup.strip()) + "</div>"


def _anchor_headings(notebook: Any) -> None:
    """Sites name headings in ways of their own, so one that is linked to gets JupyterLab's name."""
    pages = [(c, prose.parse(c.source)) for c in notebook.cells if c.cell_type == "markdown"]
    linked = {unquote(link["href"]) for _, page in pages for link in page("a", href=True)}
    for cell, page in pages:
        for name in map(prose.anchor, page(prose.HEADINGS, id=False)):
            if f"#{name}" in linked:
                cell.source = f'<div id="{escape(name)}"></div>\n\n{cell.source}'


def _fenced(text: str, language: str) -> str:
    fence = "`" * max(map(len, re.findall("`+", text) + ["``"])) + "`"
    return f"{fence}{language}\n{text}\n{fence}\n\n"


def _drop_title(notebook: Any, title: str) -> None:
    """A site shows the title in the front matter, so a heading would repeat it."""
    for cell in [cell for cell in notebook.cells if cell.cell_type == "markdown"][:1]:
        line, _, rest = cell.source.lstrip().partition("\n")
        if (heading := prose.parse(line).h1) and heading.text == title:
            cell.source = rest
