"""The checks for the Hoof It exercises. Their truth comes from the model, not the notebook."""

from collections.abc import Callable
from typing import Any

from aoc_helpers import Point, find_all
from aoc_lab._core.marking import Verdict, mark_function, mark_guesses
from aoc_lab._core.small_grids import small_grids
from aoc_lab.hoof_it.model import Settings, read, run
from aoc_lab.hoof_it.puzzle import PUZZLE


def check_prediction(score: int | None, rating: int | None) -> Verdict:
    return mark_guesses(PUZZLE, {"the score": score, "the rating": rating})


def check_scores(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[list[int]]:
        land = read(text)
        scores = run(land, 1).tiles
        assert scores is not None
        return [scores[land.grid == 0].tolist()]

    return mark_function(attempt, right, small_grids(PUZZLE))


def check_best_trailhead(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[Point]:
        land = read(text)
        ratings = run(land, 2).tiles
        assert ratings is not None
        return find_all((land.grid == 0) & (ratings == ratings.max()), True)

    return mark_function(attempt, right, small_grids(PUZZLE))


def check_steep_trails(attempt: Callable[[str], Any]) -> Verdict:
    def right(text: str) -> list[int]:
        return [run(read(text), 2, Settings(highest_climb=2)).total]

    return mark_function(attempt, right, small_grids(PUZZLE))
