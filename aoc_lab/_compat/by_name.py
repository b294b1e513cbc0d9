"""Released functions that took a puzzle's name, where today's take its record or are gone."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from aoc_lab._check.habits import suit_size
from aoc_lab._check.trials import Runs, Trial
from aoc_lab._core import marking
from aoc_lab._core import small_grids as grids
from aoc_lab._core import solution_cells as cells
from aoc_lab._core.records import Mistake
from aoc_lab._core.samples import samples, shipped
from aoc_lab._puzzles import get, notebook_path


def module(puzzle: str, name: str = "") -> ModuleType:
    """A puzzle's package, or a module of it."""
    return import_module(f"aoc_lab.{get(puzzle).name}.{name}".rstrip("."))


def solution_cells(puzzle: str) -> dict[str, str]:
    return cells.solution_cells(notebook_path(puzzle))


def mistakes_of(puzzle: str, part: int) -> list[Mistake]:
    return get(puzzle).mistakes_of(part)


def mark_guesses(puzzle: str, guesses: Mapping[str, Any]) -> marking.Verdict:
    """Mark a guess at each part of the `predict` grid, without giving the right numbers away."""
    model, text = get(puzzle).model, shipped(puzzle, "predict")
    truths = [model.run(model.read(text), part).total for part in (1, 2)]
    questions = [
        marking.Question(name, truth, {}, text.rstrip())
        for name, truth in zip(guesses, truths, strict=True)
    ]
    return marking.mark_questions(*zip(questions, guesses.values(), strict=True))


def fix_size(runs: Runs) -> Trial | None:
    """If the solver needs grids of one size, write them so, and return the failure that says so."""
    suited, failure = suit_size(runs)
    object.__setattr__(runs, "form", suited.form)
    return failure


def usable(puzzle: str, text: str, irregular: bool = False) -> bool:
    return grids.usable(get(puzzle), text, irregular)


def small_grids(puzzle: str, irregular: bool = False) -> tuple[str, ...]:
    return grids.small_grids(get(puzzle), irregular)


def shrink(puzzle: str, text: str, fails: Callable[[str], bool], irregular: bool = False) -> str:
    return grids.shrink(get(puzzle), text, fails, irregular)


@cache
def large_grids(puzzle: str) -> tuple[str, ...]:
    """The other shipped grids and seeded ones up to real size, smallest first."""
    generate = get(puzzle).generator.generate
    large = [text for text in samples(puzzle) if grids.size(text) > grids.SMALL]
    large += [generate(side, (side, side)) for side in (12, 16, 24, 40)] + [generate(100)]
    return tuple(sorted(large, key=grids.size))


def grids_to_try(puzzle: str, irregular: bool) -> list[str]:
    return sorted(small_grids(puzzle, irregular) + large_grids(puzzle), key=grids.size)
