"""The check of 786f3ff, which guessed where the answer is, still runs from its old paths."""

import brute
from aoc_lab.diagnose import program, runs, search
from aoc_lab.diagnose.report import Outcome
from aoc_lab.diagnose.run_program import Ran

from aoc_lab._compat import guessing_program
from aoc_lab._puzzles import get


def test_a_wrong_part_2_is_found(monkeypatch):
    def execute(command, text, timeout, enough):
        one, two = brute.hoof_it(text)
        return Ran(f"Score {one}\nRating {two + 13}", "", 0, "", 0.01, True)

    monkeypatch.setattr(guessing_program, "execute", execute)
    (report,) = program.check_program("hoof_it", program.Program([], 10, [2]), None, False, True)
    assert report.got == brute.hoof_it(report.grid)[1] + 13


def test_fix_size_changes_the_runs_that_it_is_given():
    own = runs.Own.read(get("hoof_it").generator.generate(4, (24, 24)), None)

    def solver(question):
        return Outcome(question.expected if len(question.text.split()) == 24 else -1)

    given = runs.Runs("hoof_it", 1, solver, own, runs.Form())
    assert not search.fix_size(given).right and given.form.frame == (24, 24)
