"""Each sentence of a report says what was seen. The reports here are made by hand."""

import signal
import sys

import brute
import pytest

from aoc_lab import check
from aoc_lab._check.program.ran import Ran
from aoc_lab._check.report import Report, together

TRAIL = "0123456789\n"
LARGE = TRAIL * 50


def wrong(part=1, **more):
    return Report("hoof_it", part, 9, **{"grid": TRAIL, "expected": 1, "got": 7, **more})


def crashed(part, detail, **more):
    return wrong(part, got=None, problem="crashed", detail=detail, **more)


def test_the_json_of_a_failure_holds_the_failure_and_that_of_a_pass_does_not():
    told = wrong(on_input="4 is too low").as_json()
    expected = {"part": 1, "verdict": "wrong", "tried": 9, "input": "4 is too low", "cures": []}
    assert told | expected | {"grid": TRAIL, "expected": 1, "got": 7} == told
    passed = Report("hoof_it", 2, 9).as_json()
    assert (passed["verdict"], passed["input"], "grid" in passed) == ("right", None, False)


def test_a_wrong_number_is_shown_with_what_counts_for_its_part_and_a_crash_is_not():
    def report(part, **more):
        return Report("pipe_maze", part, 9, "S-7\n|.|\nL-J\n", 4, **more).text(str)

    assert "It fails on this 3x3 maze:" in report(1, got=8)
    assert "Expected 4, but got 8." in report(1, got=8) and "farthest" in report(1, got=8)
    assert "│I│" in report(2, got=8) and "│" not in report(2, problem="crashed")


def test_a_large_grid_is_saved_and_the_report_says_where():
    saved = []
    said = together([wrong(grid=LARGE)], str, lambda grid: saved.append(grid) or "big.txt")
    assert saved == [LARGE] and TRAIL not in said
    assert "a 50x10 map, which is in big.txt. No small one failed so: size may be" in said
    assert "which is in the report's .grid." in wrong(grid=LARGE).text(str)
    assert TRAIL in together([wrong()], str, saved.append) and saved == [LARGE]


@pytest.mark.parametrize(
    "reports, same",
    [
        ([crashed(1, "KeyError"), crashed(2, "KeyError")], True),
        ([crashed(1, "KeyError"), crashed(2, "IndexError")], False),
        ([wrong(1), wrong(2)], False),
    ],
)
def test_two_parts_are_said_to_share_a_reason_only_if_they_do(reports, same):
    assert ("same as for part 1" in together(reports, str)) == same


@pytest.mark.parametrize("lesser", [{"corner": True}, {"on_input": "right"}])
def test_a_lesser_fault_waits_only_beside_a_part_that_is_wrong_on_the_input(lesser):
    first, second = crashed(1, "KeyError", **lesser), wrong(2, on_input="4 is too low")
    head, rest = together([first, second], str).split("\n\n", 1)
    assert head.startswith("Part 1: right on") and "That can wait" in head
    assert "KeyError" not in rest and "Expected 1, but got 7." in rest
    assert "KeyError" in together([first, Report("hoof_it", 2, 9)], str)


def test_a_failed_case_tells_which_form_and_how_and_gives_each_hint_once():
    def solver(text):
        rows = text.split()
        if set(rows[0] + rows[-1]) != {"."}:
            raise IndexError
        return brute.pipe_maze(text)[0]

    said = check("pipe_maze", 1, solver).text(str)
    assert "the top or bottom border: expected 6, but it crashed (for top). What happens" in said
    assert "Wrong on junk pipes that point off the maze: expected 6, but it crashed.\n" in said
    assert "It fails on this 6x6 maze (a ring that touches the top border):" in said


def test_a_case_with_the_same_answer_as_the_input_keeps_that_number_back():
    report = check("pipe_maze", 1, lambda text: 99, input=".....\n.S-7.\n.|.|.\n.|.|.\n.L-J.\n")
    assert ": expected 6, got 99" in report.text(str)
    report = check("pipe_maze", 1, lambda text: 99, input="S--7.\n|..|.\n|..|.\nL--J.\n")
    assert "Wrong on a plain ring" in report.text(str) and "xpected 6" not in report.text(str)


def ending(printed="", complaints="", status=0):
    return Ran(printed, complaints, status, "", 0.01, True).failure().detail


def test_a_run_with_no_answer_is_shown_how_it_ended():
    assert (ending(), ending("Hello")) == ("It printed nothing.", "It printed:\nHello")
    assert ending("Hello", "x[9]\n  ~^^\nIndexError", 3) == "Exit status 3.\nx[9]\nIndexError"
    lines = ending("", "\n".join(map(str, range(100))), 1).splitlines()
    assert lines[1:3] + lines[-2:] == ["0", "1", "98", "99"] and "..." in lines and len(lines) < 15


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signals as exit statuses.")
def test_a_program_that_a_signal_ends_is_told_which():
    assert ending(status=-signal.SIGSEGV).startswith("Segmentation fault")
