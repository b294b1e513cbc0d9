"""Stubs are not tried, folded solutions pass, and wrong attempts are told why."""

import ast
import re

import brute
import numpy as np
import pytest
from support import cells, lesson, source, tags

from aoc_lab import sample
from aoc_lab._puzzles import PUZZLES
from aoc_lab.hoof_it import exercises as hoof
from aoc_lab.pipe_maze import exercises as pipe


def verdict(puzzle, code):
    *setup, last = ast.parse(code).body
    names = dict(lesson(puzzle).names)
    exec(compile(ast.Module(setup, []), "exercise", "exec"), names)
    return eval(ast.unparse(last), names)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_exercise_has_an_untried_stub_a_hint_and_a_solution_that_passes(puzzle):
    book = cells(puzzle)
    exercises = [book[n : n + 3] for n, cell in enumerate(book) if "exercise" in tags(cell)]
    assert len(exercises) >= 4
    for stub, hint, answer in exercises:
        assert "not tried yet" in repr(verdict(puzzle, source(stub)))
        assert (tags(hint), tags(answer)) == (["hint"], ["answer"])
        assert "<summary>Hint</summary>" in source(hint)
        (solution,) = re.findall(r"```python\n(.*?)```", source(answer), re.S)
        assert verdict(puzzle, solution).ok is True


@pytest.mark.parametrize("shape", [list, tuple, frozenset, iter, lambda s: np.array(list(s))])
def test_a_right_set_is_accepted_in_any_container(shape):
    assert pipe.check_squeezed(lambda text: shape(brute.regions(text)[2])).ok


def test_a_right_list_is_accepted_as_an_array():
    def scores(text):
        heads = [at for at, tile in brute.tiles(text).items() if tile == "0"]
        return np.array([len({t[-1] for t in brute.trails(text, start=at)}) for at in heads])

    assert hoof.check_scores(scores).ok


def test_the_checks_accept_the_brute_force():
    assert hoof.check_steep_trails(lambda text: len(brute.trails(text, climbs=(1, 2)))).ok
    assert hoof.check_prediction(*brute.hoof_it(sample("hoof_it", "predict"))).ok
    assert pipe.check_squeezed(lambda text: brute.regions(text)[2]).ok
    assert pipe.check_prediction(*brute.pipe_maze(sample("pipe_maze", "predict"))).ok


@pytest.mark.parametrize(
    "check, attempt, says",
    [
        (hoof.check_best_trailhead, lambda text: (0, 0), r"yours returned \(0, 0\)"),
        (hoof.check_steep_trails, lambda text: brute.hoof_it(text)[1], "yours returned"),
        (pipe.check_scan_down, lambda text: [False] * len(text.split()), "yours returned"),
        (pipe.check_squeezed, lambda text: set(), r"yours returned set\(\)"),
        (pipe.check_squeezed, lambda text: 1 / 0, r"raised ZeroDivisionError.*\n.*line.*1 / 0"),
        (pipe.check_squeezed, lambda text: [*brute.regions(text)[2]] * 2, "yours returned"),
        (pipe.check_walk, lambda text: list(brute.regions(text)[0]), "yours returned"),
        (hoof.check_scores, lambda text: [1] * text.count("0"), "yours returned"),
    ],
)
def test_a_wrong_attempt_is_told_what_failed_and_on_which_grid(check, attempt, says):
    tried = []
    result = check(lambda text: tried.append(text) or attempt(text))
    assert result.ok is False
    assert re.search(says, repr(result))
    assert repr(result).endswith(tried[-1].rstrip())


def test_a_wrong_guess_is_named_without_the_right_number():
    said = repr(pipe.check_prediction(25, 5))
    assert "part 1 is not 25" in said and "26" not in said and "part 2" not in said
