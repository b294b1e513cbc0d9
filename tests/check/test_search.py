"""Which failing grid is shown, and how many runs it may cost to find it."""

from functools import cache

import brute
import pytest
from programs import CRASH, HUNG, runs_of

from aoc_lab._check import habits
from aoc_lab._check.checklist import try_cases
from aoc_lab._check.experiments import find_cures
from aoc_lab._check.explain import explain
from aoc_lab._check.find_failure import SHRINK_RUNS, Failure, find_failure, probes_for
from aoc_lab._check.match_mistakes import weigh
from aoc_lab._check.outcome import Outcome
from aoc_lab._core.reshape import with_margin
from aoc_lab._puzzles import get

generate = get("hoof_it").generator.generate
MAP = generate(4, (25, 25))
MAZE = get("pipe_maze").generator.generate(4, (26, 26))
RING = "S-7\n|.|\nL-J\n"
WRONG = -5
under_start = cache(lambda text: set(brute.loops(text)))


def rows(text):
    return len(text.split())


def test_cases_and_probes_have_the_inputs_pipe_under_start():
    runs = runs_of(lambda text: None, MAZE, "pipe_maze")
    grids = [each.grid for each in try_cases(runs) if each.case.name == "junk_inside"]
    assert grids and all(under_start(g) == under_start(MAZE) for g in grids + probes_for(runs))


def test_a_case_about_the_border_meets_the_border_of_a_fixed_size():
    runs = runs_of(lambda text: WRONG if "0" in text.split()[24] else None, frame=(25, 25))
    failed = {(each.case.name, each.label) for each in try_cases(runs) if each.trial.failed}
    assert ("along_edge", "bottom") in failed


def test_a_fixed_size_is_tried_on_three_grids_of_that_size():
    runs = runs_of(lambda text: None, frame=(25, 25))
    assert find_failure(runs, ()) is None
    assert sum(rows(trial.grid) == 25 for trial in runs.done.values()) == 3


def test_grids_like_the_input_are_tried_first():
    runs = runs_of(lambda text: None if text == MAZE else WRONG, MAZE, "pipe_maze")
    assert under_start(find_failure(runs, ()).first.grid) == under_start(MAZE)


def test_of_two_faults_the_hang_is_shown_if_the_input_timed_out():
    def behave(text):
        return HUNG if "0" in text.split()[0] + text.split()[-1] or text == MAP else None

    runs = runs_of(lambda text: WRONG if "987" in text and text != MAP else behave(text), MAP)
    checklist = try_cases(runs)
    assert next(each for each in checklist if each.trial.failed).outcome.number == WRONG
    assert find_failure(runs, (), checklist).shown.outcome == HUNG


def test_an_oblong_input_may_be_cut_down_to_an_oblong():
    runs = runs_of(
        lambda t: WRONG if t.startswith("7777") else None, "7777" + generate(4, (3, 40))[4:]
    )
    assert rows(find_failure(runs, ()).shown.grid) < 4


def test_a_loop_is_not_cut_back_to_the_border_unless_the_inputs_touches_it():
    def behave(text):
        return WRONG if brute.pipe_maze(text)[0] > 9 else None

    runs = runs_of(behave, with_margin(MAZE, "."), "pipe_maze")
    shown = find_failure(runs, ()).shown.grid
    assert all(0 < at < rows(shown) - 1 for tile in brute.regions(shown)[0] for at in tile)


def test_a_cut_that_is_most_of_the_input_is_not_shown():
    own = "7777" + MAP[4:]
    runs = runs_of(lambda text: WRONG if text[:4] == "7777" and rows(text) > 20 else None, own)
    assert find_failure(runs, ()).shown is None


def test_a_corner_case_is_shrunk_without_losing_what_makes_it_one():
    runs = runs_of(lambda text: CRASH if "." in text else None)
    failure = find_failure(runs, ["0123456789\n5555555555\n.555555555\n"])
    assert failure.corner and failure.shown.grid == "0123456789\n.555555555\n"


def shrinking(behave):
    """The runs that follow the first failure."""
    runs = runs_of(behave)
    first = find_failure(runs, ()).first
    trials = [*runs.done.values()]
    return trials[trials.index(first) + 1 :]


def test_shrinking_has_a_budget_of_runs_which_one_hang_uses_up():
    def needs_most_tiles(text):
        return WRONG if rows(text) == 12 or len(text) - text.count("5") > 220 else None

    assert shrinking(lambda text: HUNG if rows(text) == 16 else None) == []
    assert SHRINK_RUNS / 2 < len(shrinking(needs_most_tiles)) <= SHRINK_RUNS
    after = shrinking(lambda text: {16: WRONG, 11: HUNG, 12: HUNG, 14: HUNG}.get(rows(text)))
    assert [trial.outcome for trial in after].index(HUNG) == len(after) - 1


def test_after_a_hang_no_further_grids_are_sought_to_bear_a_cure_out():
    runs = runs_of(lambda text: HUNG, puzzle="pipe_maze")
    ring = runs.on(RING)
    assert find_cures(runs, Failure(ring, ring, ["S7\nLJ\n"])) == [] and len(runs.done) == 1


def has_margin(text):
    return set(text.split()[0] + text.split()[-1]) == {"."}


def test_a_slow_program_still_gets_experiments_on_a_small_grid():
    def behave(text):
        return Outcome(0, seconds=9) if text == MAZE else None if has_margin(text) else 0

    runs = runs_of(behave, MAZE, "pipe_maze")
    cures = find_cures(runs, Failure(runs.on_own(), runs.on(RING), []))
    assert cures[0].name == "margin_added"


@pytest.mark.parametrize("always, cured", [(CRASH, True), (0, False)])
def test_a_change_that_ends_a_constant_crash_is_told_but_a_constant_number_may_be_luck(
    always, cured
):
    def behave(text):
        return None if has_margin(text) and text not in probes_for(runs) else always

    runs = runs_of(behave, puzzle="pipe_maze")
    found = explain(runs, Failure(runs.on(RING), None, []), ())
    assert ("margin_added" in [cure.name for cure in found.cures]) == cured
    assert any("every grid tried" in note for note in found.notes) != cured


def test_the_hint_for_a_number_gives_way_to_a_likely_cause():
    runs = runs_of(lambda text: brute.pipe_maze(text)[0] + 1, MAZE, "pipe_maze")
    found = explain(runs, Failure(runs.on_own(), runs.on(RING), []), ())
    assert ([each.mistake.name for each in found.findings], found.notes) == (["off_by_one"], [])


def test_a_mistake_in_the_last_row_of_a_fixed_size_is_named():
    def behave(text):
        *upper, last = text.split()
        return brute.hoof_it("\n".join([*upper, "5" * len(last)]))[0]

    runs = runs_of(behave, MAP, frame=(25, 25))
    checklist = try_cases(runs)
    failure = find_failure(runs, (), checklist)
    assert rows(failure.shown.grid) <= 12
    assert [each.mistake.name for each in explain(runs, failure, ()).findings] == ["edge_skipped"]


def test_a_mistake_that_is_known_to_fit_the_input_is_not_tried_on_it():
    runs = runs_of(lambda text: WRONG if text == MAP else brute.hoof_it(text)[1], MAP)
    peers = probes_for(runs)
    failure = Failure(runs.on(peers[0]), None, peers)
    assert weigh(runs, failure) == []
    assert [each.mistake.name for each in weigh(runs, failure, {"parts_swapped"})] == [
        "parts_swapped"
    ]


@pytest.mark.parametrize("outcome, own", [(None, MAP), (HUNG, MAP), (HUNG, "0123456789\n")])
def test_the_input_is_not_saved_another_way_if_it_is_right_or_hangs(outcome, own):
    runs = runs_of(lambda text: outcome, own)
    assert habits.file_to_blame(runs) == "" and len(runs.done) == 1


@pytest.mark.parametrize("side, fixed", [(19, False), (20, True)])
@pytest.mark.parametrize("measure", [rows, lambda text: len(text.split()[0])], ids="hw")
def test_a_fixed_height_or_width_is_suited_from_20_tiles(side, fixed, measure):
    runs = runs_of(lambda t: CRASH if measure(t) < side else None, generate(4, (side, side)))
    suited, habit = habits.suit_size(runs)
    assert suited.form.frame == ((side, side) if fixed else None)
    assert (habit and habit.grid) == (probes_for(runs)[0] if fixed else None)


def test_the_grid_that_shows_a_fixed_size_is_one_that_failed():
    runs = runs_of(lambda t: None if rows(t) == 25 or t in probes_for(runs) else CRASH, MAP)
    assert habits.suit_size(runs)[1].outcome == CRASH


@pytest.mark.parametrize("own, outcome", [(MAP, CRASH), (None, HUNG)])
def test_a_final_newline_is_not_left_out_for_a_given_file_or_after_a_hang(own, outcome):
    runs = runs_of(lambda text: outcome if text.endswith("\n") else None, own)
    failure = Failure(runs.on("0123456789\n"), None, [])
    assert habits.without_final_newline(runs, failure) is None


def test_a_case_is_unlike_the_input_even_if_one_like_it_has_been_passed():
    results = try_cases(runs_of(lambda text: None, with_margin(MAZE, "."), "pipe_maze"))
    like = {each.case.name: each.like_input for each in results}
    assert like["junk_inside"] and not like["on_border"] and not like["corner_cut_off"]


EAST, WEST, BLANK = ".0123456789.\n", ".9876543210.\n", "............\n"


def named(right, wrong, own=None):
    """What is found for a solver that gives 0 on the `wrong` grids, the first of which is shown."""
    runs = runs_of(lambda text: 0 if text in wrong else None, own)
    found = weigh(runs, Failure(runs.on(wrong[0]), None, [*wrong, *right]))
    return [(each.mistake.name, each.lead) for each in found]


def test_a_zero_on_the_input_does_not_bear_out_a_mistake_that_misses_elsewhere():
    east = [BLANK + EAST * n + BLANK for n in (1, 2, 3)]
    assert named([], east, own=east[0]) == [("direction_missing", False)]
    assert named([], [*east, BLANK + WEST + BLANK], own=east[0]) == []


@pytest.mark.parametrize(
    "right, lead",
    [(BLANK + EAST + BLANK, "edge_skipped"), (WEST + BLANK, "direction_missing")],
    ids=["east", "top"],
)
def test_of_two_leads_the_one_that_errs_least_where_the_solver_is_right_is_kept(right, lead):
    east_along_the_top = [EAST + BLANK * n for n in (1, 2, 3, 4)]
    assert named([right], [*east_along_the_top, BLANK + WEST + BLANK]) == [(lead, True)]


def test_a_plain_crash_is_not_put_down_to_a_mistake_that_hangs():
    runs = runs_of(lambda text: CRASH if text == EAST else None)
    assert weigh(runs, Failure(runs.on(EAST), None, []), cases=[runs.on(WEST)]) == []
