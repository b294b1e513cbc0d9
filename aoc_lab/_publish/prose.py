"""Read Markdown as Jupyter does: render it, and find and change its pictures and formulas."""

import html
import re
import warnings
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, unquote
from xml.etree.ElementTree import tostring

from bs4 import BeautifulSoup
from latex2mathml.converter import convert_to_element
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
# Inside a paragraph of Markdown, these would be read as markup even between HTML tags.
_AS_ENTITIES = {ord(mark): f"&#{ord(mark)};" for mark in "\\`*_[]|~$\n"}


class _Renderer(IPythonRenderer):
    def __init__(self) -> None:
        super().__init__(escape=False, exclude_anchor_links=True)
        self.formulas: list[tuple[str, str]] = []

    def image(self, text: str, url: str, title: str | None = None) -> str:
        # nbconvert's own would look for attachments, which `pictures` sees to.
        return super(IPythonRenderer, self).image(text, url, title)

    def block_code(self, code: str, info: str | None = None) -> str:
        return highlighted(code, *(info or "text").split()[:1])

    def inline_math(self, body: str, display: str = "inline") -> str:
        self.formulas.append((body, display))
        return _mathml(body, display)

    def block_math(self, body: str) -> str:
        return self.inline_math(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")


def render(source: str) -> str:
    return MarkdownWithMath(_Renderer()).render(source)


def parse(source: str) -> Any:
    return BeautifulSoup(render(source), "html.parser")


def highlighted(code: str, language: str = "python") -> str:
    """Coloured code. Each line knows its indent, so that it can wrap further in than that."""
    try:
        lexer = get_lexer_by_name(language)
    except ClassNotFound:
        lexer = TextLexer()
    code = code.strip("\n")
    coloured = highlight(code, lexer, HtmlFormatter(nowrap=True)).split("\n")
    lines = (
        f'<span class="line" style="--indent:{len(plain) - len(plain.lstrip())}ch">{line}\n</span>'
        for plain, line in zip(code.split("\n"), coloured, strict=False)
    )
    return f'<div class="highlight"><pre>{"".join(lines)}</pre></div>\n'


def picture_links(source: str) -> list[str]:
    return [unquote(image["src"]) for image in parse(source)("img", src=True)]


def relink(source: str, old: str, new: str) -> str:
    """Point every picture that links to `old` at `new`, however the link is spelt."""
    spelt = "".join(
        rf"(?:{re.escape(html.escape(mark))}|(?i:{quote(mark, safe='')})|\\?{re.escape(mark)})"
        for mark in old
    )
    return _replace(source, spelt, new, lambda text: picture_links(text).count(unquote(new)))


def with_mathml(source: str) -> str:
    """The same Markdown, with each formula as MathML."""

    def formulas(text: str) -> list[tuple[str, str]]:
        MarkdownWithMath(renderer := _Renderer()).render(text)
        return renderer.formulas

    for tex, display in dict.fromkeys(formulas(source)):
        body = r"[\s>]+".join(map(re.escape, tex.split()))  # In a quotation, lines start with >.
        spelt = rf"(\$\$?)\s*{body}\s*\1|\\\\[(\[]\s*{body}\s*\\\\[)\]]"
        if tex.startswith(r"\begin"):
            spelt += f"|{body}"
        source = _replace(source, spelt, _mathml(tex, display), lambda text: -len(formulas(text)))
    return source


def _replace(source: str, pattern: str, new: str, progress: Callable[[str], int]) -> str:
    """Replace those matches that the parser confirms, which leaves code and plain words alone.

    Markdown parsers do not say where in a line they found something, so each match is tried.
    """
    for match in reversed(list(re.finditer(pattern, source))):
        changed = source[: match.start()] + new + source[match.end() :]
        if progress(changed) > progress(source):
            source = changed
    return source


def _mathml(tex: str, display: str) -> str:
    try:
        formula = convert_to_element(tex, display=display)
    except Exception:  # latex2mathml's errors have no base class of their own.
        warnings.warn(f"The formula {tex!r} cannot be typeset, so it shows as code.", stacklevel=1)
        return f"<code>{html.escape(tex).translate(_AS_ENTITIES)}</code>"
    for element in formula.iter():
        element.text = html.unescape(element.text or "")
    return tostring(formula, "unicode", short_empty_elements=False).translate(_AS_ENTITIES)
