"""Grids to try a solver on, and how to cut a failing one down."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from aoc_helpers import InputError
from aoc_lab._core.records import Puzzle
from aoc_lab._core.samples import samples

SMALL = 100  # Tiles in a grid that a person can still work through.
SHOWN = 144  # Tiles in the largest grid that a report prints.
RANDOM_GRIDS = 80


def size(text: str) -> int:
    return len(text) - text.count("\n")


def usable(puzzle: Puzzle, text: str, irregular: bool = False) -> bool:
    """Has the grid an answer, and (unless irregular ones will do) does it keep the promises?"""
    try:
        return bool(puzzle.model.read(text).keeps_promises or irregular)
    except InputError:
        return False


@cache
def small_grids(puzzle: Puzzle, irregular: bool = False) -> tuple[str, ...]:
    """The small shipped grids and seeded random ones, smallest first."""
    generator = puzzle.generator
    grids = [text for text in samples(puzzle.name) if size(text) <= SMALL]
    grids += [generator.small(seed) for seed in range(RANDOM_GRIDS)]
    if irregular:
        grids += [generator.roughen(text, Random(text)) for text in grids]
    kept = (text for text in dict.fromkeys(grids) if usable(puzzle, text, irregular))
    return tuple(sorted(kept, key=size))


def shrink(puzzle: Puzzle, text: str, fails: Callable[[str], bool], irregular: bool = False) -> str:
    """Drop rows and columns and blank out tiles for as long as the grid still fails."""
    filler, tried = puzzle.generator.FILLER, {text}
    while True:
        for simpler in _simpler(text, filler):
            if simpler not in tried:
                tried.add(simpler)
                if usable(puzzle, simpler, irregular) and fails(simpler):
                    text = simpler
                    break
        else:
            return text


def _simpler(text: str, filler: str) -> Iterator[str]:
    rows = text.split()
    for cut in _cuts(len(rows)):
        yield "".join(row + "\n" for row in rows[: cut.start] + rows[cut.stop :])
    for cut in _cuts(len(rows[0])):
        yield "".join(row[: cut.start] + row[cut.stop :] + "\n" for row in rows)
    if size(text) <= SHOWN:
        for index, tile in enumerate(text):
            if tile not in (filler, "\n"):
                yield text[:index] + filler + text[index + 1 :]


def _cuts(length: int) -> Iterator[slice]:
    """Halves, then quarters, and so on down to single lines."""
    span = length // 2
    while span:
        yield from (slice(start, start + span) for start in range(0, length, span))
        span //= 2
