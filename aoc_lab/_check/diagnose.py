"""The steps of a check, from a solver's runs to its report."""

from dataclasses import replace
from itertools import islice
from typing import Any

from aoc_lab._check import realistic_grids
from aoc_lab._check.experiments import find_cures
from aoc_lab._check.find_failure import Failure, find_failure, fix_size, probes_for
from aoc_lab._check.match_mistakes import weigh
from aoc_lab._check.report import NO_NUMBER, TIMED_OUT, Report
from aoc_lab._check.trials import Form, Own, Runs, Solver, Trial
from aoc_lab._check.why import why
from aoc_lab._core.small_grids import SHOWN, size
from aoc_lab._puzzles import get, require_part

FINAL_NEWLINE = (
    "It fails when the grid ends in a newline, as a downloaded input does, and not without it. "
    "Strip the text before you split it into rows."
)
AS_SAVED = (
    "It fails on your file as it is saved, and not on a clean copy of the same grid. Look for "
    "CRLF line ends, a byte order mark, spaces, or a last line that is blank or has no newline."
)
UNSTEADY = (
    "On one and the same grid it {first} and then {second}, so no grid is to blame. Either it "
    "remembers earlier grids (in a global, a default like seen=set(), a cache or a file), or it "
    "depends on chance, on the order of a set, or on memory that was never set."
)
FIXED_SIZE = "It seems to rely on the grid being {}x{}"


def diagnose(
    puzzle: str,
    part: int,
    solver: Solver,
    own: Own | None = None,
    irregular: bool = False,
    realistic: bool = False,
) -> Report:
    require_part(part)
    runs = Runs(puzzle, part, solver, own, Form.of(own))
    if report := _silence(runs) or _file_to_blame(runs):
        return report
    corner_cases = () if realistic else realistic_grids.corner_cases(puzzle, irregular)
    size_failure = fix_size(runs)
    failure = find_failure(runs, corner_cases)
    if newline_failure := _drop_final_newline(runs, failure):
        failure = find_failure(runs, corner_cases)
    habits = [FINAL_NEWLINE] if newline_failure else []
    if frame := runs.form.frame:
        corner_name = "bottom right" if runs.form.far else "top left"
        framed = f"so each small grid was set into the {corner_name} of a blank one of that size."
        habits.append(f"{FIXED_SIZE.format(*frame)}, {framed}")
    if failure:
        report = _unsteady(runs, failure) or _explained(runs, failure)
        return replace(report, notes=report.notes + habits)
    if size_failure and frame:
        corner = [frame] == [(side, side) for side in get(puzzle).trials.SIDES]
        if not (corner and realistic):
            cause = f"{FIXED_SIZE.format(*frame)}, and is right on every grid tried of that size."
            return _report(runs, size_failure, cause=cause, corner=corner, detail="")
    if newline_failure and not realistic:
        return _report(runs, newline_failure, cause=FINAL_NEWLINE, corner=True)
    return Report(puzzle, part, len(runs.done), on_input=_on_input(runs), notes=habits)


def _silence(runs: Runs) -> Report | None:
    """The report for a solver that ends well and gives no number."""
    if (own := runs.on_own()) and own.outcome.problem != NO_NUMBER:
        return None
    if all(trial.outcome.problem == NO_NUMBER for trial in runs.each(probes_for(runs))):
        return _report(runs, runs.on(realistic_grids.realistic(runs.puzzle)[0]), answered=False)
    return None


def _file_to_blame(runs: Runs) -> Report | None:
    """The report for a solver that is tripped by how the input is saved, not by its grid."""
    own = runs.on_own()
    if own is None or own.right or own.outcome.problem == TIMED_OUT:
        return None
    for form, cause in ((Form(), AS_SAVED), (Form(final_newline=False), FINAL_NEWLINE)):
        if runs.on(own.grid, form).improves_on(own):
            return _report(runs, own, cause=cause)
    return None


def _drop_final_newline(runs: Runs, failure: Failure | None) -> Trial | None:
    """With no file to copy, leave the final newline out if that is what the solver fails on."""
    if runs.own or failure is None or failure.first.outcome.problem == TIMED_OUT:
        return None
    bare, trials = replace(runs.form, final_newline=False), (failure.first, failure.shown)
    if all(runs.on(trial.grid, bare).improves_on(trial) for trial in trials if trial):
        runs.form = bare
        return failure.shown
    return None


def _unsteady(runs: Runs, failure: Failure) -> Report | None:
    """The report for a solver that does not give the same result twice."""
    blamed = failure.shown or failure.first
    if blamed.outcome.problem == TIMED_OUT and size(blamed.grid) > SHOWN:
        return None  # Too costly to repeat.
    # A solver that remembers may well fail twice alike, but then fails where it once passed.
    passed = (trial for trial in runs.done.values() if trial.right and trial.expected)
    for trial in (blamed, *islice(passed, 1)):
        again = runs.solver(replace(trial.question, again=True))
        if str(again) != str(trial.outcome):
            own = runs.on_own()
            first = "was right" if trial is own and trial.right else trial.outcome
            second = "was right" if trial is own and again.number == own.expected else again
            cause = UNSTEADY.format(first=first, second=second)
            return _report(runs, blamed, cause=cause, on_input="")
    return None


def _explained(runs: Runs, failure: Failure) -> Report:
    """The report of a failure, with what the known mistakes and the experiments say of it."""
    blamed, notes = failure.shown or failure.first, []
    if failure.corner:
        odd = " and ".join(sorted(realistic_grids.oddities(runs.puzzle, blamed.grid)))
        notes.append(f"No real input is like this grid: it {odd}.")
    elif not failure.shown:
        notes.append("No other grid was found that fails in the same way.")
    on_input, hints = _why(runs, failure.first)
    # A constant number can be right by luck, but a crash that a change removes tells something.
    if _constant(runs, blamed) and not (blamed.outcome.problem and find_cures(runs, failure)):
        return _report(runs, blamed, notes=[f"It {blamed.outcome} for every grid tried.", *hints])
    findings = weigh(runs, failure, on_input)
    mistakes = [finding.mistake for finding in findings if not finding.lead]
    cures = find_cures(runs, failure)
    notes += [] if mistakes or cures else hints
    return _report(
        runs,
        blamed,
        corner=failure.corner,
        findings=findings,
        mistakes=mistakes,
        cures=cures,
        notes=notes,
    )


def _constant(runs: Runs, blamed: Trial) -> bool:
    """Is the result the same whatever the grid? That fits no mistake."""
    if blamed.outcome.problem == TIMED_OUT:
        return False
    trials = [*runs.each(probes_for(runs)), *runs.done.values()]
    return all(str(trial.outcome) == str(blamed.outcome) for trial in trials)


def _why(runs: Runs, first: Trial) -> tuple[set[str], list[str]]:
    """The mistakes and hints that `why` has for a wrong number on the reader's input."""
    if first is not runs.on_own() or not isinstance(first.outcome.number, int):
        return set(), []
    diagnosis = why(first.grid, runs.part, first.outcome.number, runs.puzzle)
    return {match.name for match in diagnosis.mistakes}, diagnosis.hints


def _on_input(runs: Runs) -> str:
    if (own := runs.on_own()) is None:
        return ""
    if own.right:
        return "right"
    if (number := own.outcome.number) is None:
        return f"your solver {own.outcome.problem}"
    return f"{number} is too {'high' if number > own.expected else 'low'}"


def _report(runs: Runs, trial: Trial, **told: Any) -> Report:
    own, outcome = runs.on_own(), trial.outcome
    secret = own is not None and not own.right and trial.expected == own.expected
    report = Report(
        runs.puzzle,
        runs.part,
        len(runs.done),
        trial.grid,
        None if secret else trial.expected,
        outcome.number,
        outcome.problem,
        outcome.detail,
        on_input=_on_input(runs),
    )
    return replace(report, **told)
