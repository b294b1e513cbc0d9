import pytest

from aoc_lab._draw import figures


@pytest.fixture
def shown(monkeypatch):
    """What would have been displayed, each output with its metadata."""
    bundles = []
    monkeypatch.setattr(figures, "display", lambda data, **more: bundles.append(data | more))
    return bundles
