"""What posts once needed."""

from typing import Any


def is_explorer(output: Any) -> bool:
    return "<aoc-explorer" in output.get("data", {}).get("text/html", "")
