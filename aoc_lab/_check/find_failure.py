"""Find the failure that matters most, and a small grid that shows it."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain

from aoc_lab._check import realistic_grids
from aoc_lab._check.report import TIMED_OUT
from aoc_lab._check.trials import Runs, Trial, likely_frame
from aoc_lab._core.reshape import with_margin
from aoc_lab._core.small_grids import SHOWN, shrink, size
from aoc_lab._puzzles import get

SHRINK_RUNS = 80  # Bounds the wait for a slow solver. A large grid counts as several.
SHRINKABLE = 3600  # Tiles. Merely reading every cut of a larger grid would take too long.


@dataclass(frozen=True)
class Failure:
    first: Trial  # The reader's input, or else the first grid that failed.
    shown: Trial | None  # One that fails alike and keeps the reader's answer secret.
    peers: Sequence[str]  # Small grids of the same rank.
    corner: bool = False


def fix_size(runs: Runs) -> Trial | None:
    """If the solver needs grids of one size, write them so, and return the failure that says so."""
    frame = likely_frame(runs.puzzle, runs.own)
    if frame is None or min(frame) < 20 or _only_loops(runs):
        return None
    framed, blank = replace(runs.form, frame=frame), get(runs.puzzle).generator.FILLER
    near_miss = replace(runs.form, frame=(frame[0] - 3, frame[1] - 3))
    # With a margin already, a grid gains nothing from the frame but its size.
    for grid in (with_margin(probe, blank) for probe in probes_for(runs)[:2]):
        plain = runs.on(grid)
        if plain.right or not runs.on(grid, framed).improves_on(plain):
            return None
    if runs.on(grid, near_miss).right:
        return None
    small = runs.on(probes_for(runs)[0])
    runs.form = framed
    return plain if small.right else small


def probes_for(runs: Runs) -> list[str]:
    return realistic_grids.probes_like(runs.puzzle, runs.own.grid if runs.own else None)


def find_failure(runs: Runs, corner_cases: Sequence[str]) -> Failure | None:
    """A failure from the highest rank that has one."""
    puzzle, own = runs.puzzle, runs.on_own()
    if own and not own.right:
        return Failure(own, _like_own(runs, own), [*realistic_grids.like(puzzle, own.grid)])
    small = realistic_grids.realistic(puzzle)
    if own:  # Grids with the input's traits go first, so that a mere habit hides no bug.
        traits = realistic_grids.features(puzzle, own.grid)
        small = tuple(
            sorted(small, key=lambda grid: not realistic_grids.features(puzzle, grid) <= traits)
        )
    if first := _first_failure(runs, chain(small, _large(runs))):
        return Failure(first, _shrunk(runs, first, None), small)
    if first := _first_failure(runs, corner_cases):
        shown = _shrunk(runs, first, realistic_grids.features(puzzle, first.grid))
        return Failure(first, shown, corner_cases, corner=True)
    return None


def _only_loops(runs: Runs) -> bool:
    """Would a trial of size cost a time-out, with no sign that the solver ever ends?"""
    return (runs.on_own() or runs.on(probes_for(runs)[0])).outcome.problem == TIMED_OUT


def _large(runs: Runs) -> Iterable[str]:
    if frame := runs.form.frame:
        return (realistic_grids.of_side(runs.puzzle, min(frame), nth) for nth in range(3))
    return realistic_grids.large(runs.puzzle)


def _first_failure(runs: Runs, grids: Iterable[str]) -> Trial | None:
    return next((trial for trial in runs.each(grids) if not trial.right), None)


def _like_own(runs: Runs, own: Trial) -> Trial | None:
    """Another grid that fails as the input does. A cut of the input is the last resort."""
    allowed = realistic_grids.features(runs.puzzle, own.grid)
    start = _first_alike(runs, own, realistic_grids.like(runs.puzzle, own.grid))
    if not start and runs.form.frame:  # Only there can a small grid meet the last row and column.
        runs.form = replace(runs.form, far=True)
        start = _first_alike(runs, own, realistic_grids.like(runs.puzzle, own.grid))
        runs.form = replace(runs.form, far=bool(start))
    if not start and own.outcome.problem != TIMED_OUT:
        versions = (realistic_grids.lookalike(runs.puzzle, grid, own.grid) for grid in _large(runs))
        start = _first_alike(runs, own, filter(None, versions))
    start = start or own
    shown = _shrunk(runs, start, allowed)
    # What is left of the input could still be most of it.
    return None if start is own and (shown is own or size(shown.grid) > SHOWN) else shown


def _first_alike(runs: Runs, model: Trial, grids: Iterable[str]) -> Trial | None:
    return next((trial for trial in runs.each(grids) if _alike(runs, trial, model)), None)


def _alike(runs: Runs, trial: Trial, model: Trial) -> bool:
    own = runs.on_own()
    tells = own is not None and not own.right and trial.expected == own.expected
    return not trial.right and trial.symptom == model.symptom and not tells


def _shrunk(runs: Runs, start: Trial, allowed: Set[str] | None) -> Trial:
    """The smallest grid found that fails alike, within the rank that `allowed` describes."""
    if start.outcome.problem == TIMED_OUT or size(start.grid) > SHRINKABLE:
        return start
    best, budget = start, SHRINK_RUNS

    def fails(text: str) -> bool:
        nonlocal best, budget
        grid = realistic_grids.settle(runs.puzzle, text, allowed) if budget > 0 else None
        if grid is None or size(grid) > size(best.grid):
            return False
        trial = runs.on(grid)
        budget -= SHRINK_RUNS if trial.outcome.problem == TIMED_OUT else 1 + size(grid) // 2000
        if alike := _alike(runs, trial, start):
            best = trial
        return alike

    shrink(get(runs.puzzle), start.grid, fails, irregular=True)
    return best
