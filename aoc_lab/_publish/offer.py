"""How a post ends: its notebook, how to run that, and the helpers that its code uses."""

import inspect
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Template

import aoc_helpers
from aoc_lab._publish import copies
from aoc_lab._publish.cells import code_cells

TEMPLATES = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Offer:
    notebook: bytes
    code: str
    repository: str | None

    @classmethod
    def of(cls, notebook: Any, repository: str | None) -> "Offer":
        code = "\n".join(cell.source for cell in code_cells(notebook))
        return cls(copies.download(notebook), code, repository)

    def markdown(self, link: str, name: str) -> str:
        """The closing section. A browser saves what is at `link` under `name`."""
        source = self.repository and "git+" + self.repository.removeprefix("git+")
        return Template((TEMPLATES / "offer.md.j2").read_text("utf-8"), trim_blocks=True).render(
            link=link,
            name=name,
            needs_package="aoc_lab" in self.code or "aoc_helpers" in self.code,
            source=source and shlex.quote(" ".join(source.split())),
            helpers="aoc_helpers" in self.code and inspect.getsource(aoc_helpers).strip(),
        )
