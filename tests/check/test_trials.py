"""Which grids are tried, how they are written, and when the trying stops."""

from itertools import islice

import brute
import pytest
from programs import HUNG, runs_of

from aoc_lab._check import realistic_grids
from aoc_lab._check.checklist import try_cases
from aoc_lab._check.outcome import Outcome
from aoc_lab._check.trials import TINY, Form, Own, Question, Trial, likely_frame
from aoc_lab._core.samples import shipped
from aoc_lab._puzzles import PUZZLES, get

LARGE = ("5" * 25 + "\n") * 25


def trial(number=None, error=""):
    return Trial("", Question("", 1, 5), Outcome(number, "crashed" * bool(error), error))


def test_failures_are_alike_by_direction_or_by_the_last_error_named():
    assert trial(6).symptom == trial(9).symptom != trial(4).symptom
    chained = trial(error="KeyError: 1\nDuring handling:\nIndexError: 2")
    assert chained.symptom == trial(error="IndexError").symptom != trial(error="KeyError").symptom


def test_a_number_improves_on_a_crash_and_a_right_one_on_a_wrong_one():
    order = [trial(error="KeyError"), trial(4), trial(5)]
    for rank, one in enumerate(order):
        assert [one.improves_on(other) for other in order] == [rank > n for n in range(3)]


@pytest.mark.parametrize(
    "outcome, tried", [(HUNG, 7), (Outcome(0, seconds=30), 5), (Outcome(0), 9)]
)
def test_a_part_is_given_up_after_seven_hangs_or_two_minutes(outcome, tried):
    runs = runs_of(lambda text: outcome)
    assert len([*runs.each("5" * n + "\n" for n in range(1, 10))]) == tried


@pytest.mark.parametrize(
    "outcome, more",
    [(HUNG, False), (Outcome(0, seconds=3.1), False), (Outcome(0, seconds=3), True)],
)
def test_no_large_grid_follows_one_that_took_over_3_seconds(outcome, more):
    runs = runs_of(lambda text: outcome)
    grids = [LARGE, "55\n", LARGE.replace("5", "6")]
    assert [each.grid for each in runs.each(grids)] == grids[: 2 + more]


def test_a_grid_goes_into_a_corner_of_a_frame_that_it_fits():
    near, far = Form(frame=(2, 3)), Form(frame=(2, 3), far=True)
    assert [form.write("hoof_it", "012\n") for form in (near, far)] == ["012\n555\n", "555\n012\n"]
    assert near.write("hoof_it", "0123\n") == "0123\n"
    assert (likely_frame("pipe_maze", None), likely_frame("hoof_it", None)) == ((140, 140), None)


def sides(grids):
    return [len(grid.split()) for grid in grids]


def is_square(grid):
    return len(grid.split()) == len(grid.split()[0])


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_realistic_grids_are_square_start_small_and_are_the_same_each_time(puzzle):
    grids = realistic_grids.realistic(puzzle)
    assert all(map(is_square, grids)) and sides(grids) == sorted(sides(grids))
    assert len(grids) > 30
    assert realistic_grids.realistic.__wrapped__(puzzle) == grids
    assert realistic_grids.of_side.__wrapped__(puzzle, 16) == next(realistic_grids.large(puzzle))


@pytest.mark.parametrize(
    "puzzle, real", [("hoof_it", [40, 47, 53, 59, 60]), ("pipe_maze", [140] * 2)]
)
def test_large_grids_go_up_to_the_real_sizes_and_all_differ(puzzle, real):
    grids = [*realistic_grids.large(puzzle)]
    assert sides(grids) == [16, 24, 36, *real] and len(set(grids)) == len(grids)


def test_corner_cases_are_odd_and_only_irregular_ones_break_a_promise():
    regular, irregular = (realistic_grids.corner_cases("hoof_it", each) for each in (False, True))
    assert len(set(irregular)) == len(irregular) and set(regular) < set(irregular)
    assert "." not in "".join(regular) and "." in "".join(irregular)
    assert not all(map(is_square, regular))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_no_two_answers_of_the_probes_are_the_same(puzzle):
    answers = [n for grid in realistic_grids.probes(puzzle) for n in brute.SOLVE[puzzle](grid)]
    assert len(set(answers)) == len(answers) == 8


@pytest.mark.parametrize(
    "cut, settled",
    [
        ("S7 LJ", ".... .S7. .LJ. ...."),
        ("F-7 |.S L-J", "..... .F-7. .|.S. .L-J. ....."),
        (".... .S7. .LJ.", ".... .S7. .LJ. ...."),
        (".S7. .LJ. ....", ".... .S7. .LJ. ...."),
        ("... S7. LJ. ...", ".... .S7. .LJ. ...."),
        ("S7 L.", None),
    ],
)
def test_a_cut_maze_gets_no_more_margin_than_makes_it_realistic(cut, settled):
    got = realistic_grids.settle("pipe_maze", cut.replace(" ", "\n") + "\n")
    assert (got and " ".join(got.split())) == settled


def test_a_cut_may_keep_the_oddities_that_are_allowed():
    ring = "S-7\nL-J\n"
    allowed = realistic_grids.features("pipe_maze", ring)
    assert realistic_grids.settle("pipe_maze", ring, allowed) == ring


@pytest.mark.parametrize("seed", [1, 4])
def test_grids_like_the_input_have_its_pipe_under_start(seed):
    own = get("pipe_maze").generator.generate(seed, (24, 24))
    like = [*realistic_grids.like("pipe_maze", own)]
    grids = [*islice(like, 9), *realistic_grids.plainest("pipe_maze", own)[:3]]
    grids += realistic_grids.probes_like("pipe_maze", own)
    assert len(like) > 9 and max(sides(like)) <= 12
    assert {pipe for grid in grids for pipe in brute.loops(grid)} == set(brute.loops(own))


def test_only_an_oblong_input_is_like_oblong_grids():
    square, oblong = "0123\n7654\n8955\n5555\n", "0123456789\n"
    assert all(map(is_square, realistic_grids.like("hoof_it", square)))
    assert not all(map(is_square, realistic_grids.like("hoof_it", oblong)))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_small_grids_count_as_tiny_and_the_least_odd_corner_cases_come_first(puzzle):
    assert max(map(len, realistic_grids.realistic(puzzle))) <= TINY
    cases = realistic_grids.corner_cases(puzzle, False)
    order = [(len(realistic_grids.oddities(puzzle, g)), len("".join(g.split()))) for g in cases]
    assert order == sorted(order)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_probes_have_large_answers(puzzle):
    least = {grid: min(brute.SOLVE[puzzle](grid)) for grid in realistic_grids.realistic(puzzle)}
    probes = realistic_grids.probes(puzzle)
    assert min(map(least.get, probes)) > sorted(least.values())[len(least) // 2]


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_there_is_one_plain_grid_for_each_case_that_can_be_printed(puzzle):
    results = try_cases(runs_of(lambda text: None, puzzle=puzzle))
    small = {each.case.name for each in results if len(each.grid.split()) <= 12}
    assert len(realistic_grids.plainest(puzzle, None)) == len(small)


def test_a_stray_byte_in_the_readers_file_does_not_hide_its_line_ends():
    assert Form.of(Own("hoof_it", "01\n", "01\udca0\r\n")) == Form("\r\n")


def test_the_lessons_own_small_mazes_are_among_those_tried():
    tried = realistic_grids.realistic("pipe_maze")
    for name in ("first", "pocket", "area", "s_is_bar"):
        assert realistic_grids.settle("pipe_maze", shipped("pipe_maze", name)) in tried
