"""The shape of advice, shared by `why` and `check`."""

import textwrap
from collections.abc import Sequence


def paragraph(text: str) -> str:
    """Advice, wrapped to fit a terminal or a notebook's output."""
    return textwrap.fill(text, 78, subsequent_indent="  ", break_on_hyphens=False)


def listed(words: Sequence[str], last: str = "or") -> str:
    """As in "north, south or west"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)
