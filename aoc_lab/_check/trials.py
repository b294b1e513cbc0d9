"""A solver's results for one part, on grids written the way that it needs them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from aoc_helpers import grid_bytes
from aoc_lab._check.realistic_grids import answer, board_of
from aoc_lab._check.report import TIMED_OUT, Outcome
from aoc_lab._core.reshape import set_into, shape
from aoc_lab._puzzles import get, recognise

MOST_TIMEOUTS = 6


@dataclass(frozen=True)
class Question:
    text: str  # Exactly what the solver is to be given.
    part: int
    expected: int
    again: bool = False  # An earlier run will not do.


Solver = Callable[[Question], Outcome]


@dataclass(frozen=True)
class Own:
    """The reader's input."""

    puzzle: str
    grid: str  # Clean.
    saved: str  # As they have it.

    @staticmethod
    def read(text: str, puzzle: str | None, saved: str | None = None) -> "Own":
        which = recognise(text, puzzle)
        grid = grid_bytes(text, which.tiles, which.aliases).decode()
        board_of(which.name, grid)  # A grid with no answer is refused now.
        return Own(which.name, grid, text if saved is None else saved)


@dataclass(frozen=True)
class Form:
    """How grids are written for a solver."""

    newline: str = "\n"
    final_newline: bool = True
    frame: tuple[int, int] | None = None  # For a solver that takes only grids of this shape.
    far: bool = False  # Whether a smaller grid goes into the bottom right of the frame.

    @staticmethod
    def of(own: Own | None) -> "Form":
        if own is None:
            return Form()
        return Form("\r\n" if "\r\n" in own.saved else "\n", own.saved.endswith("\n"))

    def write(self, puzzle: str, grid: str) -> str:
        if self.frame and all(a <= b for a, b in zip(shape(grid), self.frame, strict=True)):
            gaps = [b - a if self.far else 0 for a, b in zip(shape(grid), self.frame, strict=True)]
            grid = set_into(grid, self.frame, get(puzzle).generator.FILLER, *gaps)
        return (grid if self.final_newline else grid.rstrip()).replace("\n", self.newline)


def likely_frame(puzzle: str, own: Own | None) -> tuple[int, int] | None:
    """The size that a solver would have fixed, if it can be known."""
    if own:
        return shape(own.grid)
    sides = get(puzzle).trials.SIDES
    return (sides[0], sides[0]) if len(sides) == 1 else None


@dataclass(frozen=True)
class Trial:
    grid: str
    question: Question
    outcome: Outcome

    @property
    def expected(self) -> int:
        return self.question.expected

    @property
    def right(self) -> bool:
        return self.outcome.number == self.expected

    @property
    def symptom(self) -> tuple[str, object]:
        """How it failed: the problem and its error, or "" and whether it was too high."""
        if self.outcome.number is not None:
            return "", self.outcome.number > self.expected
        errors = re.findall(r"\b\w+(?:Error|Exception)\b", self.outcome.detail)
        return self.outcome.problem, errors[-1:]

    def improves_on(self, other: "Trial") -> bool:
        answers_at_last = bool(other.outcome.problem) and not self.outcome.problem
        return answers_at_last or (self.right and not other.right)


@dataclass
class Runs:
    puzzle: str
    part: int
    solver: Solver
    own: Own | None
    form: Form
    done: dict[str, Trial] = field(default_factory=dict)  # By the text that the solver got.

    def on(self, grid: str, form: Form | None = None) -> Trial:
        return self._ask(grid, (form or self.form).write(self.puzzle, grid))

    def on_own(self) -> Trial | None:
        return self._ask(self.own.grid, self.own.saved) if self.own else None

    def each(self, grids: Iterable[str]) -> Iterator[Trial]:
        """Try the grids, until too many have timed out."""
        for grid in grids:
            if self.tired:
                return
            yield self.on(grid)

    @property
    def tired(self) -> bool:
        problems = [trial.outcome.problem for trial in self.done.values()]
        return problems.count(TIMED_OUT) >= MOST_TIMEOUTS

    def _ask(self, grid: str, text: str) -> Trial:
        if text not in self.done:
            question = Question(text, self.part, answer(self.puzzle, grid, self.part))
            self.done[text] = Trial(grid, question, self.solver(question))
        return self.done[text]
