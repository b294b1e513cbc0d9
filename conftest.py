"""nbval compares all text exactly, except HTML: that holds pictures, and has tests of its own."""

from typing import Any


def pytest_collectstart(collector: Any) -> None:
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html",)
