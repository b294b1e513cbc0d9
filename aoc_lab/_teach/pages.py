"""Fill in the templates of the kit and of the feedback."""

import hashlib
from base64 import b64encode
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from jinja2 import Environment, FileSystemLoader, StrictUndefined

TEMPLATES = Path(__file__).with_name("templates")


def fill(template: str, **values: Any) -> bytes:
    """Values are escaped in HTML, and only there."""
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=template.endswith(".html"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    jinja.filters |= {"digest": _digest, "words": _words}
    return jinja.get_template(f"{template}.j2").render(values).encode(errors="replace")


def _digest(script: str) -> str:
    """What a page's security policy knows its one script by."""
    return b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _words(html: str, *selectors: str) -> list[str]:
    """The texts that a selector finds, fit for a Markdown table. Later ones are fallbacks."""
    page = BeautifulSoup(html, "html.parser")
    for code in page("code"):
        code.replace_with(f"`{code.text}`")
    found: list[Any] = next((elements for each in selectors if (elements := page.select(each))), [])
    return [" ".join(element.text.split()).replace("|", r"\|") for element in found]
