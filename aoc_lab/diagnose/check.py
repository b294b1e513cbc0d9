"""Try a reader's solver on many grids, and report the smallest on which it fails."""

import io
import re
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from aoc_helpers import InputError
from aoc_lab.diagnose.trial_grids import SMALL, large_grids, shrink, size, small_grids
from aoc_lab.diagnose.wording import paragraph
from aoc_lab.puzzles import get, require_part
from aoc_lab.records import Mistake

SHRINK_RUNS = 120  # Bounds the wait for a slow solver.


@dataclass(frozen=True)
class Outcome:
    """What one run of a solver came to: a number, or a problem and its details."""

    number: float | None = None
    problem: str = ""  # "crashed", "gave no number" or "timed out"
    detail: str = ""


@dataclass(frozen=True)
class Report:
    puzzle: str
    part: int
    tried: int
    grid: str | None = None
    expected: int | None = None
    got: float | None = None  # None where there is a `problem`.
    problem: str = ""
    detail: str = ""
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return self.grid is None

    def __str__(self) -> str:
        if self.grid is None:
            return f"Part {self.part}: right on all {self.tried} grids, up to real size."
        rows = self.grid.split()
        came = f"your solver {self.problem}" if self.problem else f"got {self.got}"
        pieces = [
            f"Part {self.part}: your solver fails on this {len(rows)}x{len(rows[0])} grid.",
            self.grid.rstrip(),
            f"Expected {self.expected}, but {came}.\n{self.detail}".rstrip(),
        ]
        if size(self.grid) > SMALL:
            pieces.append("No small grid failed, so size itself may be the cause.")
        for mistake in self.mistakes:
            agrees = f"It agrees with the mistake {mistake.name} on all {self.tried} grids tried."
            advice = [agrees, mistake.cause, f"Repair: {mistake.repair}"]
            pieces.append("\n".join(map(paragraph, advice)))
        return "\n\n".join(pieces)

    def _ipython_display_(self) -> None:
        from aoc_lab.figures import show

        print(self)
        if self.grid is not None:
            model = get(self.puzzle).model
            board = model.read(self.grid)
            title = f"On this grid, part {self.part} should be {self.expected}"
            tiles = model.run(board, self.part).tiles
            figure = get(self.puzzle).drawing().solved(board, self.part, tiles, title)
            show(
                figure,
                f"The grid on which the solver fails, with what counts for part {self.part}.",
            )


def check(
    puzzle: str, part: int, function: Callable[[str], Any], *, irregular: bool = False
) -> Report:
    """Try `function(text)`. With `irregular`, add grids that break the puzzle's promises."""
    if not callable(function):
        raise InputError(f"Give a function that takes the grid's text, not {function!r}.")
    return examine(puzzle, part, lambda text: _call(function, text), irregular)


def examine(puzzle: str, part: int, solver: Callable[[str], Outcome], irregular: bool) -> Report:
    require_part(part)
    model, known = get(puzzle).model, get(puzzle).mistakes_of(part)
    suspects = [(mistake, how) for mistake in known for how in mistake.variants.values()]
    runs: dict[str, tuple[int, Outcome]] = {}
    unweighed: list[tuple[Any, Outcome]] = []

    def fails(text: str) -> bool:
        if text not in runs:
            board = model.read(text)
            runs[text] = model.run(board, part).total, solver(text)
            unweighed.append((board, runs[text][1]))
        expected, outcome = runs[text]
        return outcome.number != expected

    def any_suspects() -> bool:
        while unweighed:
            board, outcome = unweighed.pop(0)
            suspects[:] = [
                s for s in suspects if model.run(board, part, s[1]).total == outcome.number
            ]
        return bool(suspects)

    grid = next(filter(fails, grids_to_try(puzzle, irregular)), None)
    if grid is None:
        return Report(puzzle, part, len(runs))
    problem, last_run = runs[grid][1].problem, len(runs) + SHRINK_RUNS

    def fails_alike(text: str) -> bool:
        nonlocal last_run
        if len(runs) >= last_run or not fails(text):
            return False
        if runs[text][1].problem == "timed out":
            last_run = 0  # Each further try could cost a whole time-out.
        return runs[text][1].problem == problem

    if problem != "timed out":
        grid = shrink(puzzle, grid, fails_alike, irregular)
    # One grid seldom tells mistakes apart, so go on while any is still in question.
    for text in small_grids(puzzle, irregular):
        if not any_suspects():
            break
        fails(text)
    agreeing = {mistake.name for mistake, _ in suspects} if any_suspects() else set()
    errors = [outcome.detail for expected, outcome in runs.values() if outcome.number != expected]
    agreeing |= {m.name for m in known if m.crash and all(re.search(m.crash, e) for e in errors)}
    expected, outcome = runs[grid]
    mistakes = [mistake for mistake in known if mistake.name in agreeing]
    return Report(
        puzzle, part, len(runs), grid, expected, outcome.number, problem, outcome.detail, mistakes
    )


def grids_to_try(puzzle: str, irregular: bool) -> list[str]:
    return sorted(small_grids(puzzle, irregular) + large_grids(puzzle), key=size)


def _call(function: Callable[[str], Any], text: str) -> Outcome:
    try:
        # A solver's own printing, a hundred times over, would bury the report.
        with redirect_stdout(io.StringIO()):
            result = function(text)
    except (Exception, SystemExit) as error:
        return Outcome(problem="crashed", detail=f"{type(error).__name__}: {error}")
    if isinstance(result, bool) or not isinstance(result, Real):
        return Outcome(problem="gave no number", detail=f"It returned {result!r:.200}.")
    return Outcome(int(float(result)) if result % 1 == 0 else float(result))
