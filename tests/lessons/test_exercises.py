"""Stubs are not tried, folded solutions pass, and wrong attempts are told why."""

import ast
import re
from contextlib import suppress

import brute
import numpy as np
import pytest
from support import cells, lesson, sections, source, tags

from aoc_helpers import neighbours
from aoc_lab import sample
from aoc_lab._core import time_limit
from aoc_lab._puzzles import PUZZLES
from aoc_lab.hoof_it import exercises as hoof
from aoc_lab.pipe_maze import exercises as pipe


def verdict(puzzle, code):
    *setup, last = ast.parse(code).body
    names = dict(lesson(puzzle).names)
    exec(compile(ast.Module(setup, []), "exercise", "exec"), names)
    return eval(ast.unparse(last), names)


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.slow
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
    assert pipe.check_prediction(*map(str, brute.pipe_maze(sample("pipe_maze", "predict")))).ok
    assert pipe.check_enclosed(f" {brute.pipe_maze(pipe.COUNT_MAZE)[1]}").ok
    assert pipe.check_start(*map(int, brute.loops(pipe.START_MAZE))).ok
    assert hoof.check_hikers(brute.hoof_it(sample("hoof_it", "tiny"))[1]).ok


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
    assert repr(result).split("\n\n")[-1] in map(str.rstrip, tried)


@pytest.mark.parametrize("puzzle, checks", [("hoof_it", hoof.CORE), ("pipe_maze", pipe.CORE)])
def test_the_core_has_the_exercises_that_a_teacher_marks(puzzle, checks):
    stubs = [source(cell) for cell in sections(puzzle)[0] if "exercise" in tags(cell)]
    called = [re.search(r"exercises\.(\w+)", stub)[1] for stub in stubs]
    assert called == [check.__name__ for check in checks.values()]
    assert len(stubs) >= 3 and any("NotImplementedError" in stub for stub in stubs)


@pytest.mark.parametrize(
    "said, advice, secret",
    [
        (lambda: pipe.check_start("l"), "neighbours' openings", "7"),
        (lambda: pipe.check_start("J"), "J above S", "7"),
        (
            lambda: pipe.check_enclosed(sum(map(len, brute.regions(pipe.COUNT_MAZE)[1:]))),
            "dry",
            "6",
        ),
        (lambda: pipe.check_enclosed(3), "ground alone", "6"),
        (lambda: pipe.check_enclosed(99), "Is the count odd", "6"),
        (lambda: hoof.check_prediction(6, None), "counts summits.*\n.*still to fill in", "2"),
        (lambda: hoof.check_prediction(2, 2), "rating counts trails", "6"),
        (lambda: hoof.check_hikers(1), "That is the score", "16"),
    ],
)
def test_a_wrong_guess_has_its_misunderstanding_named_and_the_answer_kept(said, advice, secret):
    assert said().ok is False
    assert re.search(advice, repr(said())) and secret not in repr(said())


@pytest.mark.parametrize(
    "puzzle, cell, right, wrong, advice",
    [
        ("pipe_maze", "steps", "min(forwards, len(loop) - forwards)", "forwards", "forwards. Past"),
        ("pipe_maze", "steps", "min(", "max(", "longer way"),
        ("pipe_maze", "steps", "len(loop) -", "len(loop) - 1 -", "a step short"),
        ("pipe_maze", "steps", "return ", "", "without `return`"),
        ("pipe_maze", "down", "-J7", "|LJ", "as for a row"),
        ("pipe_maze", "down", "-J7", "-", "none of the bends"),
        ("pipe_maze", "down", "-J7", "7F-", "7 and F"),
        ("hoof_it", "descend", "range(9)", "range(8)", "stops on the 1s"),
        ("hoof_it", "descend", "range(9)", "range(9, 0)", "never leaves"),
        ("hoof_it", "descend", "== heights[tile] - 1", "< heights[tile]", "any amount"),
        ("hoof_it", "descend", "] - 1", "] + 1", "step up"),
        ("hoof_it", "descend", "frontier = below", "frontier |= below", "keeps every tile"),
        ("hoof_it", "steep", "in (1, 2)", "== 1", "nine steps"),
        ("hoof_it", "steep", "in (1, 2)", "> 0", "any amount"),
    ],
)
def test_a_slip_in_a_solution_has_its_misunderstanding_named(puzzle, cell, right, wrong, advice):
    (answer,) = (each for each in cells(puzzle) if each["id"] == f"{cell}-answer")
    (solution,) = re.findall(r"```python\n(.*?)```", source(answer), re.S)
    result = verdict(puzzle, solution.replace(right, wrong))
    assert result.ok is False and advice in repr(result)


def test_each_wrong_method_has_its_own_count_on_the_maze_that_is_scanned_by_hand():
    advice = {repr(pipe.check_enclosed(count)).partition("\n")[2] for count in range(20)}
    assert set(pipe._WRONG_METHODS.values()) < advice


def test_a_misunderstanding_that_fits_only_some_cases_is_not_named():
    said = repr(pipe.check_steps_to(lambda loop, tile: min(loop.index(tile), 8)))
    assert "yours returned 8" in said and "cause" not in said


def test_a_function_may_change_what_it_is_given():
    def steps_to(loop, tile):
        steps = min(loop.index(tile), len(loop) - loop.index(tile))
        loop.clear()
        return steps

    assert pipe.check_steps_to(steps_to).ok


def test_an_endless_loop_is_stopped_with_its_line_and_the_grid(monkeypatch):
    def stuck(heights, summit):
        while True:
            with suppress(Exception):
                neighbours(heights, summit)

    monkeypatch.setattr(time_limit, "SECONDS", 0.05)
    said = repr(hoof.check_trailheads_of(stuck))
    assert re.search(r"still running.*\n  at line \d+, in stuck: ", said)
    assert said.endswith(sample("hoof_it", "valley").rstrip())
