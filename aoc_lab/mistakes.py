"""The records that each puzzle's model and table of mistakes are made of."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from aoc_helpers import Grid
from aoc_lab.puzzles import module


@dataclass(frozen=True)
class Tally:
    """An answer and, where it is a sum over tiles, what each tile adds to it."""

    total: int
    tiles: Grid | None = None


@dataclass(frozen=True)
class Mistake:
    """One way to get a puzzle wrong. Each variant is a description and the model's settings."""

    name: str
    parts: tuple[int, ...]
    cause: str
    repair: str
    variants: Mapping[str, Any] = field(repr=False, hash=False)
    crash: str = ""  # For a mistake that gives no number: a pattern that its error matches.


def mistakes_of(puzzle: str, part: int) -> list[Mistake]:
    return [mistake for mistake in module(puzzle, "mistakes").MISTAKES if part in mistake.parts]


def paragraph(text: str) -> str:
    """Advice, wrapped to fit a terminal or a notebook's output."""
    return textwrap.fill(text, 78, subsequent_indent="  ", break_on_hyphens=False)
