"""The steps of a check, from a solver's runs to its report."""

from collections.abc import Callable, Sequence
from functools import partial

from aoc_lab._check import habits, realistic_grids
from aoc_lab._check.checklist import Result, try_cases
from aoc_lab._check.explain import Explanation, explain
from aoc_lab._check.find_failure import find_failure, probes_for
from aoc_lab._check.outcome import NO_NUMBER, Outcome
from aoc_lab._check.report import Report
from aoc_lab._check.trials import Form, Own, Runs, Solver, Trial
from aoc_lab._puzzles import get, require_part

FIXED_SIZE = "It seems to rely on the grid being {}x{}"


def diagnose(
    puzzle: str,
    part: int,
    solver: Solver,
    own: Own | None = None,
    irregular: bool = False,
    realistic: bool = False,
    *,
    caveat: str = "",
    remarks: Sequence[str] = (),
    stale: Callable[[], str] = str,
) -> Report:
    """The `caveat` follows the verdict, and `remarks` end the report. After a failure, `stale`
    says what the solver remembers from earlier grids, if anything."""
    require_part(part)
    runs = Runs(puzzle, part, solver, own, Form.of(own))
    report = partial(_report, caveat=caveat)
    if _silent(runs):
        return report(runs, Explanation(runs.on(probes_for(runs)[0])), (), remarks, answered=False)
    if cause := habits.file_to_blame(runs):
        return report(runs, _unless(stale, Explanation(runs.on_own(), cause=cause)), (), remarks)

    corner_cases = () if realistic else realistic_grids.corner_cases(puzzle, irregular)
    runs, habit = habits.suit_size(runs)
    checklist = try_cases(runs)
    failure = find_failure(runs, corner_cases, checklist)
    if failure and (bare := habits.without_final_newline(runs, failure)):
        runs, habit = bare, habit or failure.shown
        checklist = try_cases(runs)
        failure = find_failure(runs, corner_cases, checklist)

    if failure:
        found = explain(runs, failure, checklist)
        remarks = [*_habits_suited(failure.form or runs.form, own), *remarks]
    else:
        found = _only_a_habit(runs, habit, realistic)
    return report(runs, _unless(stale, found), checklist, remarks)


def _silent(runs: Runs) -> bool:
    """Does the solver end well, and give no number?"""
    if (own := runs.on_own()) and own.outcome.problem != NO_NUMBER:
        return False
    return all(trial.outcome.problem == NO_NUMBER for trial in runs.each(probes_for(runs)))


def _unless(stale: Callable[[], str], found: Explanation) -> Explanation:
    if found.blamed and (cause := stale()):
        return Explanation(found.blamed, cause=cause, steady=False)
    return found


def _habits_suited(form: Form, own: Own | None) -> list[str]:
    notes = [habits.FINAL_NEWLINE] if own is None and not form.final_newline else []
    if form.frame:
        corner = "bottom right" if form.far else "top left"
        framed = f"so each small grid was set into the {corner} of a blank one of that size."
        notes.append(f"{FIXED_SIZE.format(*form.frame)}, {framed}")
    return notes


def _only_a_habit(runs: Runs, habit: Trial | None, realistic: bool) -> Explanation:
    """For a solver that is right once its grids are written to suit it."""
    frame, sides = runs.form.frame, get(runs.puzzle).trials.SIDES
    corner = frame is None or [frame] == [(side, side) for side in sides]
    if habit is None or (corner and realistic):
        return Explanation(notes=_habits_suited(runs.form, runs.own))
    if frame is None:
        return Explanation(habit, corner, habits.FINAL_NEWLINE)
    cause = f"{FIXED_SIZE.format(*frame)}, and is right on every grid tried of that size."
    return Explanation(habit, corner, cause)


def _report(
    runs: Runs,
    found: Explanation,
    checklist: Sequence[Result],
    remarks: Sequence[str],
    caveat: str,
    answered: bool = True,
) -> Report:
    own, blamed = runs.on_own(), found.blamed
    secret = own.expected if own and not own.right else None
    outcome = blamed.outcome if blamed else Outcome()
    # What could not be judged is why there is no verdict, unless something else has failed.
    open_trial = next((t for t in (own, *runs.done.values()) if t and t.undecided), None)
    doubt = open_trial.outcome.detail if open_trial else ""
    if found.corner and open_trial:
        return _report(runs, Explanation(), checklist, remarks, caveat)
    unsettled = own and own.undecided and blamed and blamed.symptom != own.symptom
    return Report(
        runs.puzzle,
        runs.part,
        len(runs.done),
        grid=blamed.grid if blamed else None,
        expected=blamed.expected if blamed and blamed.expected != secret else None,
        got=outcome.number,
        problem=outcome.problem,
        detail=outcome.detail if found.steady else "",
        mistakes=[finding.mistake for finding in found.findings if not finding.lead],
        cures=[*found.cures],
        findings=[*found.findings],
        on_input=_on_input(own) if own and found.steady else "",
        corner=found.corner,
        answered=answered,
        cause=found.cause,
        notes=[*found.notes, *([doubt] if unsettled else []), *remarks],
        unchecked="" if blamed else doubt,
        checklist=checklist if found.steady else (),
        secret=secret,
        caveat=caveat,
    )


def _on_input(own: Trial) -> str:
    if own.right:
        return "right"
    if (number := own.outcome.number) is None:
        return f"your program {own.outcome.problem}"
    return f"{number} is too {'high' if number > own.expected else 'low'}"
