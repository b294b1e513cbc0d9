"""The answer is found in the output, however it is printed. Programs are played by functions."""

import re
from functools import cache
from itertools import count

import brute
import pytest

from aoc_helpers import InputError
from aoc_lab._check.program.ran import Ran
from aoc_lab._compat import guessing_program as program

solve = cache(lambda puzzle, text: brute.SOLVE[puzzle](text))


@pytest.fixture
def check(monkeypatch):
    """Check a program that prints this template, with a and b for its answers."""

    def run(template, change=lambda a, b: (a, b), puzzle="hoof_it", status=0, **options):
        clock = count(3, 7)

        def execute(command, text, timeout, enough):
            a, b = change(*solve(puzzle, text))
            log = "".join(f"visiting {n}\n" for n in range(len(text) // 9))
            names = dict(
                heads=text.count("0"), a=a, b=b, t=next(clock), n=len(text), log=log, grid=text
            )
            bare = log.replace("visiting ", "")
            return Ran(template.format(**names, bare=bare).strip(), "Oops", status, "", 0.01, True)

        monkeypatch.setattr(program, "execute", execute)
        return program.check_program(puzzle, program.Program([], 10, **options), None, False, True)

    return run


def verdicts(reports):
    return [report.verdict for report in reports]


def named(report):
    return [mistake.name for mistake in report.mistakes]


BOTH_PARTS = [
    "{a}\n{b}",
    "Part 1 - {a}\nPart 2 - {b}",
    "p1={a} p2={b}",
    "({a}, {b})",
    "{a},{b}",
    "part1 -> {a}\npart2 -> {b}",
    '{{"part1": {a}, "part2": {b}}}',
    "PART1 Trailhead score {a}\nPART2 Trailhead rating {b}",
    "Part 1 ({t}ms): {a}\nPart 2 ({t}µs): {b}",
    "The answer to part 1 is: {a}.\nThe answer to part 2 is: {b}.",
    "Answer: {a:,} (took {t} ms)\nAnswer: {b:,} (took {t} ms)",
    "10a {a} 0.000{t}\n10b {b} 0.00{t}",
    "Part 1: np.int64({a})\nPart 2: np.int64({b})",
    "Score is {a}\nTime taken: 0.00{t}\nRating is {b}\nTime taken: {t}",
    "{log}Total {a}\n{log}Sum {b}",
    "{grid}\n--- Day 10, Part One ---\n{a}\n--- Day 10, Part Two ---\n{b}",
    "Part 1: 36\nPart 2: 81\nPart 1: {a}\nPart 2: {b}",
    "36\n{a}\n81\n{b}",
    "Part 1 example: 36\n{a}\nPart 2 example: 81\n{b}",
    "{a} (part 1), {b} (part 2)",
    "{bare}{a}\n{b}",
    "Part 1: {a}.0\nPart 1 time: {t}\nPart 2: {b}.0\nPart 2: {t}.1ms",
]


@pytest.mark.slow
@pytest.mark.parametrize("template", [*BOTH_PARTS, "{b}\n{a}", "Part 1: {n} / 2 = {a}\n{b}"])
def test_a_right_program_passes_however_it_prints(check, template):
    assert verdicts(check(template)) == ["right", "right"]


@pytest.mark.parametrize("template", BOTH_PARTS)
def test_a_wrong_number_is_found_however_it_is_printed(check, template):
    first, second = check(template, lambda a, b: (a, b + 13))
    assert (first.verdict, second.verdict, named(second)) == ("right", "wrong", [])
    assert second.got == brute.hoof_it(second.grid)[1] + 13


def test_a_count_of_trailheads_is_no_answer_but_their_score_is(check):
    assert verdicts(check("Found {n} trailheads\n{b}")) == ["no answer", "right"]
    assert verdicts(check("Score of all trailheads: {n}\n{b}")) == ["wrong", "right"]


def test_two_wrong_numbers_are_parts_1_and_2(check):
    first, second = check("size 8\n{a}\n{b}\n0.0{t}", lambda a, b: (a + 100, b + 200))
    assert (first.got - first.expected, second.got - second.expected) == (100, 200)


def test_a_label_wins_so_that_swapped_parts_are_caught(check):
    assert [named(each) for each in check("Part 1: {b}\nPart 2: {a}")] == [["parts_swapped"]] * 2


@pytest.mark.parametrize(
    "template, told", [("{a}\n{a}", ["right", "wrong"]), ("{b}\n{b}", ["wrong", "right"])]
)
def test_one_answer_printed_twice_is_wrong_once(check, template, told):
    assert verdicts(check(template)) == told


@pytest.mark.parametrize(
    "template", ["{a}", "{n} tiles\nPart 1: {a}\nPart 2: None\n{t} ms", "{a}\nloop length {n}"]
)
def test_a_part_that_is_not_printed_has_no_answer(check, template):
    assert verdicts(check(template)) == ["right", "no answer"]


@pytest.mark.parametrize("template", ["{a}", "Part 1: {a}"])
def test_a_right_part_1_counts_though_part_2_crashes(check, template):
    first, second = check(template, status=1)
    assert (first.verdict, second.verdict, second.problem) == ("right", "wrong", "crashed")


@pytest.mark.slow
def test_a_lone_wrong_number_goes_to_the_part_that_it_resembles(check):
    # The area is nearer to part 1's answer, but a known mistake of part 2 gives it.
    first, second = check("{b}", lambda a, b: (a, a + b - 1), puzzle="pipe_maze")
    assert (first.verdict, named(second)) == ("no answer", ["area_not_tiles"])
    assert "give --part" in str(second)


def test_the_line_that_was_read_is_quoted(check):
    assert 'the N in lines like "Score is N"' in str(check("Score is {a}", parts=[1])[0])


def test_an_unclear_output_asks_for_a_pattern_which_then_settles_it(check):
    template, wrong = "seen {n}, found {a}, queued {t}", lambda a, b: (a + 50, b)
    with pytest.raises(InputError, match="--answer-pattern"):
        check(template, wrong, parts=[1])
    (report,) = check(template, wrong, parts=[1], pattern=re.compile(r"found (\d+)"))
    assert report.got == report.expected + 50


@pytest.mark.parametrize("template", ["{heads} départs\nPartie 1 : {a}", "{heads} alkua\nOsa: {a}"])
def test_a_count_of_trailheads_is_not_taken_for_a_wrong_answer(check, template):
    one, two = check(template, change=lambda a, b: (a - 1, b))
    assert (one.got, named(one), two.verdict) == (one.expected - 1, [], "no answer")
