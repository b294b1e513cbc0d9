"""Quote a word of a command that we print for the reader to run."""

import shlex
import sys


def quote(word: str) -> str:
    """The word as this platform's shells take it."""
    quoted = shlex.quote(word)
    if sys.platform == "win32" and quoted != word:
        return f'"{word}"'  # The Command Prompt knows no single quotes.
    return quoted
