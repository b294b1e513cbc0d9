"""Mark a reader's attempt at an exercise, and say what to look at next."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from aoc_lab._core.describe_error import describe_error
from aoc_lab._core.records import Puzzle
from aoc_lab._core.samples import shipped


@dataclass(frozen=True, repr=False)
class Verdict:
    ok: bool | None  # None until there is an attempt.
    message: str

    def __repr__(self) -> str:
        return self.message


NOT_TRIED = Verdict(None, "This exercise is not tried yet.")


def mark_guesses(puzzle: Puzzle, guesses: Mapping[str, Any]) -> Verdict:
    """Mark a guess at each part of the `predict` grid, without giving the right numbers away."""
    if all(guess is None for guess in guesses.values()):
        return NOT_TRIED
    model, text = puzzle.model, shipped(puzzle.name, "predict")
    board = model.read(text)
    truths = [model.run(board, part).total for part in (1, 2)]
    pairs = zip(guesses.items(), truths, strict=True)
    off = [
        f"{name} is still to fill in" if guess is None else f"{name} is not {guess!r}"
        for (name, guess), truth in pairs
        if guess != truth
    ]
    if off:
        return Verdict(False, f"Not yet: on this grid, {' and '.join(off)}.\n\n{text.rstrip()}")
    return Verdict(True, "Right on both counts.")


def mark_function(
    attempt: Callable[[str], Any], right: Callable[[str], list[Any]], grids: Iterable[str]
) -> Verdict:
    """Try the grids in order. `right` lists every answer that would do for one."""
    count = 0
    for text in grids:
        answers = right(text)
        try:
            got = attempt(text)
            got = list(got) if isinstance(got, Iterator) else got
            if any(_means(got, answer) for answer in answers):
                count += 1
                continue
            came = f"returned {got!r}"
        except NotImplementedError:
            return NOT_TRIED
        except Exception as error:
            came = f"raised {describe_error(error)}"
        progress = f" Right on {count} before this one." * (count > 0)
        expected = " or ".join(map(repr, answers))
        story = f"On this grid the answer is {expected}, but yours {came}"
        return Verdict(False, f"Not yet.{progress}\n{story}\n\n{text.rstrip()}")
    return Verdict(True, f"Right on all {count} grids.")


def _means(got: Any, answer: Any) -> bool:
    """Is it the answer, in whichever of a list, tuple, set or array?"""
    if isinstance(answer, set):
        tiles = _plain(list(got) if isinstance(got, set | frozenset) else got)
        return isinstance(tiles, tuple) and Counter(tiles) == Counter(answer)
    return bool(_plain(got) == _plain(answer))


def _plain(value: Any) -> Any:
    """With tuples for all sequences, at any depth."""
    if isinstance(value, np.ndarray):
        value = value.tolist()
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value
