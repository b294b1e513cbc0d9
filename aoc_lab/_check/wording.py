"""The shape of advice, shared by `why` and `check`."""

import textwrap


def paragraph(text: str) -> str:
    """Advice, wrapped to fit a terminal or a notebook's output."""
    return textwrap.fill(text, 78, subsequent_indent="  ", break_on_hyphens=False)
