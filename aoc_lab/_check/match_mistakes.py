"""Weigh the known mistakes against what a solver gave on many grids."""

import re
from dataclasses import dataclass
from typing import Any

from aoc_lab._check.find_failure import Failure
from aoc_lab._check.realistic_grids import board_of
from aoc_lab._check.report import Finding
from aoc_lab._check.trials import Runs, Trial
from aoc_lab._core.records import Mistake
from aoc_lab._core.small_grids import SHOWN, size
from aoc_lab._puzzles import get

SLACK = 5  # A variant is dropped once it has this many more misses than hits.
LEAD_HITS = 4


@dataclass
class _Suspect:
    """A variant, and its record on the grids where it or the solver is wrong."""

    mistake: Mistake
    how: Any
    hits: int = 0  # It gives the solver's wrong number.
    misses: int = 0  # The solver is wrong, and it gives another number.
    extras: int = 0  # The solver is right, and it is not.


def weigh(runs: Runs, failure: Failure, on_input: set[str]) -> list[Finding]:
    """The mistakes that fit best. `on_input` names those that `why` found for the input."""
    known = get(runs.puzzle).mistakes_of(runs.part)
    blamed = failure.shown or failure.first
    if blamed.outcome.problem:
        # On a small grid, a full stack means a recursion without end, which is another bug.
        errors = blamed.outcome.detail if size(blamed.grid) > SHOWN else ""
        crashes = [m for m in known if m.crash and re.search(m.crash, errors)]
        return [Finding(mistake, "It would crash in this way.") for mistake in crashes]
    suspects, tried = _records(runs, failure, known)
    exact = {s.mistake.name for s in suspects if not s.misses + s.extras}
    if exact or failure.corner:
        agrees = f"It would give your number on all {tried} grids compared."
        return [Finding(mistake, agrees) for mistake in known if mistake.name in exact]
    # Near the right answer, one number can match by chance. So other grids must bear it out.
    borne_out = {s.mistake.name for s in suspects if s.hits > 1 and 2 * s.hits >= s.misses}
    if named := on_input & borne_out:
        agrees = "It would give your number on your input and on other grids, but not on all."
        return [Finding(mistake, agrees) for mistake in known if mistake.name in named]
    failed = {t.grid for t in (*runs.each(failure.peers), blamed, failure.first) if not t.right}
    leads = [s for s in suspects if s.hits >= max(LEAD_HITS, 0.6 * len(failed), s.extras / 2)]
    if best := max(leads, key=lambda s: s.hits - s.extras, default=None):
        share = f"{best.hits} of the {len(failed)} grids on which your solver failed"
        return [Finding(best.mistake, f"It would give your number on {share}.", lead=True)]
    return []


def _records(runs: Runs, failure: Failure, known: list[Mistake]) -> tuple[list[_Suspect], int]:
    """The variants that are still in question, and the number of grids compared."""
    suspects = [_Suspect(mistake, how) for mistake in known for how in mistake.variants.values()]
    trials = [*runs.each(failure.peers), *filter(None, (failure.shown, failure.first))]
    answered = {trial.grid: trial for trial in trials if not trial.outcome.problem}
    # Small grids with a wrong number rule most variants out, and at the least cost.
    for trial in sorted(answered.values(), key=lambda t: (size(t.grid) > SHOWN, t.right)):
        _compare(runs, trial, suspects)
        suspects = [s for s in suspects if s.misses < s.hits + SLACK]
    return suspects, len(answered)


def _compare(runs: Runs, trial: Trial, suspects: list[_Suspect]) -> None:
    written = runs.form.write(runs.puzzle, trial.grid) if runs.form.frame else trial.grid
    model, board = get(runs.puzzle).model, board_of(runs.puzzle, written)
    for suspect in suspects:
        agrees = model.run(board, runs.part, suspect.how).total == trial.outcome.number
        if trial.right:
            suspect.extras += not agrees
        else:
            suspect.hits += agrees
            suspect.misses += not agrees
