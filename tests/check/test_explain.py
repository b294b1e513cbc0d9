"""What is said of a failure rests on the runs that were made. Solvers give their own outcomes."""

from dataclasses import replace
from functools import cache
from itertools import count, islice

import brute
import pytest
from programs import CRASH, HUNG, runs_of, solver_that

from aoc_lab._check.diagnose import diagnose
from aoc_lab._check.experiments import find_cures
from aoc_lab._check.find_failure import Failure
from aoc_lab._check.match_mistakes import weigh
from aoc_lab._check.outcome import Outcome
from aoc_lab._check.trials import Form, Own, Question, Runs, Trial
from aoc_lab._puzzles import get

generate = get("hoof_it").generator.generate
MAP = generate(4, (25, 25))
MAZE = get("pipe_maze").generator.generate(4, (24, 24))
DOUBT = Outcome(problem="could not be judged", detail="Unclear.")
solve = cache(brute.hoof_it)


def rows(asked):
    return len(asked.text.split())


def report(behave, own=None, puzzle="hoof_it", given=None, **options):
    """`behave` is as for `solver_that`. The questions are added to the list `given`."""

    def recorded(asked):
        if given is not None:
            given.append(asked)
        return behave(asked)

    return diagnose(puzzle, 1, solver_that(recorded), own and Own.read(own, puzzle), **options)


def test_a_result_that_changes_is_told_in_order_and_without_the_single_results():
    said = report(lambda asked: 77 if asked.again else CRASH, MAP)
    assert "it crashed and then gave 77," in said.cause
    assert (said.detail, said.on_input, said.failed_cases) == ("", "", [])
    said = report(lambda asked: 77 if asked.again or rows(asked) == 9 else None)
    assert "it was right and then gave 77," in said.cause


def test_a_corner_case_that_changes_is_still_a_corner_case():
    def behave(asked):
        return None if rows(asked) == len(asked.text.split()[0]) else 77 + asked.again

    assert report(behave).verdict == "corner case"


def test_two_small_grids_are_run_again_at_most_and_never_a_hang():
    def repeated(behave, own=None):
        report(behave, own, given=(given := []))
        return [asked.text for asked in given if asked.again]

    assert len(again := repeated(lambda asked: 77 if rows(asked) == 9 else None, MAP)) == 2
    assert MAP not in again
    (passed,) = repeated(lambda asked: HUNG if rows(asked) == 9 else None)
    assert len(passed.split()) != 9 and solve(passed)[0]
    assert MAP not in repeated(lambda a: Outcome(77, seconds=9) if a.text == MAP else None, MAP)


@pytest.mark.parametrize("miss, word", [(2, "high"), (-2, "low")])
def test_a_constant_miss_is_told_the_right_way_round(miss, word):
    assert f"It is too {word} by the same" in report(lambda a: a.expected + miss).notes[0]


def test_a_miss_that_varies_or_has_a_known_cause_is_not_called_constant():
    assert "same amount" not in str(report(lambda asked: 2 * asked.expected + 1).notes)
    known = report(lambda asked: asked.expected + 1, puzzle="pipe_maze")
    assert [mistake.name for mistake in known.mistakes] == ["off_by_one"] and known.notes == []


def test_a_failure_on_the_input_alone_says_so_and_gets_the_hint_for_its_number():
    said = report(lambda asked: -5 if rows(asked) in (25, 27) else None, MAP)
    assert said.on_input == "-5 is too low" and said.expected is None
    assert [note.split(".")[0] for note in said.notes] == [
        "No other grid was found that fails in the same way",
        "No count is negative",
    ]


def test_the_hint_for_a_number_gives_way_to_a_failed_case():
    said = report(lambda asked: -asked.expected, MAP)
    assert said.failed_cases and said.notes == []


def test_what_only_the_input_shows_is_cut_out_of_it():
    own = "7777" + MAP[4:]
    said = report(lambda asked: -5 if asked.text.startswith("7777") else None, own)
    assert (
        said.grid.startswith("7777") and len(said.grid.split()) == len(said.grid.split()[0]) <= 12
    )


@pytest.mark.parametrize("outcome", [CRASH, Outcome(0)])
def test_the_same_result_everywhere_is_told_as_that(outcome):
    assert report(lambda asked: outcome).notes == [f"It {outcome} for every grid tried."]


def test_no_number_anywhere_is_no_answer_but_a_number_for_the_input_is_one():
    silent = Outcome(problem="gave no number")
    assert report(lambda asked: silent, MAP).verdict == "no answer"
    assert report(lambda asked: None if asked.text == MAP else silent, MAP).verdict == "wrong"


def test_a_corner_case_is_not_blamed_while_other_grids_are_in_doubt():
    def behave(asked):
        oblong = rows(asked) != len(asked.text.split()[0])
        return 77 if oblong else DOUBT if rows(asked) == 9 else None

    said = report(behave, caveat="If.", remarks=["Read."])
    assert (said.verdict, said.unchecked, said.caveat) == ("not checked", "Unclear.", "If.")
    assert said.notes == ["Read."] and "fork" in said.passed_cases


def test_a_corner_case_is_shrunk_and_its_oddity_named():
    said = report(lambda asked: 77 if rows(asked) < len(asked.text.split()[0]) else None)
    assert said.shows_grid and len(said.grid.split()) < len(said.grid.split()[0]) <= 10
    assert said.notes[-1].endswith(" is not square.")


def test_the_number_of_grids_is_told_and_the_inputs_answer_is_kept_out_of_the_checklist():
    said = report(lambda asked: -asked.expected, "0123\n7654\n8955\n5555\n", given=(given := []))
    assert said.tried == len({asked.text for asked in given})
    assert "Wrong on" in str(said) and "xpected 1," not in said.text(str)


def test_a_final_newline_hides_no_bug():
    def behave(asked):
        return CRASH if asked.text.endswith("\n") else solve(asked.text)[1]

    said = report(behave)
    assert said.failed_cases == ["rejoin"] and said.mistakes[0].name == "parts_swapped"
    assert "ends in a newline" in said.notes[-1] and said.grid == said.first_failed.grid
    assert "newline" not in str(report(behave, MAP.rstrip()))


def test_a_file_is_blamed_for_a_wrong_number_unless_the_program_is_slow():
    saved = MAP.replace("\n", "\r\n")
    for seconds, outcome, blamed in (0, Outcome(77), 1), (9, Outcome(77), 0), (9, CRASH, 1):
        outcome = replace(outcome, seconds=seconds)
        said = report(lambda asked, got=outcome: got if asked.text == saved else None, saved)
        assert "CRLF" in said.cause if blamed else said.cause == ""


def only_140(asked):
    return None if rows(asked) == 140 else CRASH


@pytest.mark.slow
@pytest.mark.parametrize("realistic, verdict", [(False, "corner case"), (True, "right")])
def test_a_maze_solver_may_count_on_the_real_size(realistic, verdict):
    said = report(only_140, puzzle="pipe_maze", realistic=realistic)
    assert said.verdict == verdict and "140x140" in said.text(str)


def test_small_grids_go_into_the_top_left_of_a_fixed_size():
    def behave(asked):
        return solve(asked.text)[1] if rows(asked) == 25 else CRASH

    said = report(behave, MAP)
    assert "set into the top left of" in said.notes[-1] and said.failed_cases == ["rejoin"]
    assert said.grid == said.first_failed.grid


def test_a_limit_that_suits_all_smaller_grids_is_no_fixed_size():
    said = report(lambda asked: None if rows(asked) > 20 else CRASH, MAP)
    assert "rely on" not in str(said)


def test_a_failure_that_needs_a_large_grid_is_found_and_shrunk_within_bounds():
    said = report(lambda asked: 77 if rows(asked) > 30 else None, given=(given := []))
    assert 30 < len(said.grid.split()) <= 36
    first = next(n for n, asked in enumerate(given) if rows(asked) > 30)
    assert len(given) - first < 120


def test_the_shapes_that_cure_and_those_that_do_not_are_named():
    def solver(asked):
        return Outcome(asked.expected * (set(brute.loops(asked.text)) <= set("-|")))

    runs = Runs("pipe_maze", 1, solver, None, Form())
    ring = runs.on(".....\n.S-7.\n.|.|.\n.L-J.\n.....\n")
    (cure,) = find_cures(runs, Failure(ring, ring, []))
    works, fails = (set(half) & set("|-LJ7F") for half in cure.seen.split("and not"))
    assert (works, fails) == (set("|-"), set("LJ7F")) and cure.seen.count(" or ") == 4
    assert "under S" in cure.suggests


RING = "S-7\n|.|\nL-J\n"


@pytest.mark.parametrize("ever_right, cures", [(True, ["margin_added"]), (False, [])])
def test_after_a_hang_only_the_small_grid_is_changed_and_only_if_some_grid_ends(ever_right, cures):
    def solver(asked):
        assert rows(asked) < 12 or asked.text == MAZE
        return Outcome(asked.expected) if set(asked.text.split()[0]) == {"."} else HUNG

    runs = Runs("pipe_maze", 1, solver, None, Form())
    if ever_right:
        runs.on("....\n.S7.\n.LJ.\n....\n")
    large = Trial(MAZE, Question(MAZE, 1, 9), HUNG)
    found = find_cures(runs, Failure(large, runs.on(RING), []))
    assert [cure.name for cure in found][:1] == cures
    assert find_cures(runs, Failure(large, None, [])) == []


@pytest.mark.parametrize("other, cured", [(Outcome(0), False), (CRASH, True)])
def test_a_cure_must_also_work_on_other_grids_that_fail_alike(other, cured):
    def solver(asked):
        if asked.expected == 6:
            return other
        return Outcome(asked.expected * (set(asked.text.split()[0]) == {"."}))

    runs = Runs("pipe_maze", 1, solver, None, Form())
    ring, peers = runs.on(RING), ["S--7\n|..|\n|..|\nL--J\n"]
    found = find_cures(runs, Failure(ring, ring, peers))
    assert ("margin_added" in [cure.name for cure in found]) == cured


def test_a_slow_program_is_tried_on_no_changed_large_grid():
    runs = runs_of(lambda text: Outcome(0, seconds=9))
    assert find_cures(runs, Failure(runs.on(MAP), None, [])) == [] and len(runs.done) == 1


@cache
def maps_that_tell_the_parts_apart():
    grids = (generate(seed, (9, 9)) for seed in count())
    return [*islice((grid for grid in grids if len({0, *solve(grid)}) == 3), 16)]


@pytest.mark.parametrize(
    "swapped, otherwise, right, with_input, told",
    [
        (5, 0, 0, False, "on all 5 grids compared"),
        (3, 1, 1, True, "on your input and on other grids, but not on all"),
        (3, 3, 3, True, "but not on all"),
        (3, 4, 3, True, None),
        (2, 1, 0, True, None),
        (4, 1, 1, False, "on 4 of the 5 grids"),
        (6, 4, 0, False, "on 6 of the 10 grids"),
        (4, 0, 8, False, "on 4 of the 4 grids"),
        (3, 1, 0, False, None),
        (4, 3, 0, False, None),
        (4, 0, 9, False, None),
    ],
)
def test_a_mistake_is_a_cause_or_a_lead_by_how_many_grids_bear_it_out(
    swapped, otherwise, right, with_input, told
):
    """The solver swaps the parts on some maps, is otherwise wrong on some, and right on some."""
    plan = [1] * swapped + [2] * otherwise + [0] * right
    grids = maps_that_tell_the_parts_apart()[: len(plan)]
    got = {grid: (*solve(grid), 9999)[does] for grid, does in zip(grids, plan, strict=True)}
    runs = runs_of(got.__getitem__, grids[0] if with_input else None)
    found = weigh(runs, Failure(runs.on(grids[0]), None, grids))
    assert [each.mistake.name for each in found] == ["parts_swapped"] * bool(told)
    assert all(told in each.evidence and each.lead == (" of the " in told) for each in found)


def test_a_zero_on_one_grid_names_no_mistake_but_zeros_on_two_do():
    runs = runs_of(lambda text: 0)
    first, second = "0123456789\n", "9876543210\n"
    assert weigh(runs, Failure(runs.on(first), None, [])) == []
    assert weigh(runs, Failure(runs.on(first), None, [second])) != []


def test_a_cause_of_a_crash_comes_with_its_evidence():
    overflow = Outcome(problem="crashed", detail="RecursionError")
    runs = runs_of(lambda text: overflow, puzzle="pipe_maze")
    (found,) = weigh(runs, Failure(runs.on(MAZE), None, []))
    assert (found.mistake.name, found.evidence) == ("recursion", "It would crash in this way.")


def test_a_file_that_is_to_blame_is_all_that_the_report_tells():
    saved = MAP.replace("\n", "\r\n")
    said = report(lambda asked: 77 if asked.text == saved else None, saved)
    assert said.text(str).endswith("has no newline.") and said.as_json()["failed_cases"] == []


def test_a_right_solver_gets_no_note_on_a_file_without_a_final_newline():
    assert report(lambda asked: None, MAP.rstrip()).notes == []


def test_a_corner_case_with_two_oddities_names_both():
    said = report(lambda asked: 77 if asked.text[0] == "S" else None, puzzle="pipe_maze")
    assert "it has S on the border and has its loop in a corner" in said.notes[-1]


def test_a_result_that_changes_only_on_the_input_is_noticed():
    said = report(lambda asked: 7777 + asked.again if rows(asked) == 25 else None, MAP)
    assert "it gave 7777 and then gave 7778," in said.cause
