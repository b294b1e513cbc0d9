"""What `check` found, as data, as text and as a picture."""

from dataclasses import dataclass, field, replace
from typing import Any

from aoc_lab._check.wording import paragraph
from aoc_lab._core.records import Mistake
from aoc_lab._core.reshape import shape
from aoc_lab._core.small_grids import SHOWN, size
from aoc_lab._puzzles import get

CRASHED, NO_NUMBER, TIMED_OUT = "crashed", "gave no number", "timed out"


@dataclass(frozen=True)
class Outcome:
    """What one run of a solver came to: a number, or a problem and its details."""

    number: float | None = None
    problem: str = ""  # CRASHED, NO_NUMBER or TIMED_OUT
    detail: str = ""

    def __str__(self) -> str:
        return self.problem or f"gave {self.number}"


@dataclass(frozen=True)
class Finding:
    """A known mistake, and how well it fits. A lead fits only most grids."""

    mistake: Mistake
    evidence: str
    lead: bool = False


@dataclass(frozen=True)
class Cure:
    """An experiment that made the solver right."""

    name: str
    seen: str
    suggests: str


@dataclass(frozen=True)
class Report:
    puzzle: str
    part: int
    tried: int
    grid: str | None = None
    expected: int | None = None  # None where `grid` is the reader's input.
    got: float | None = None  # None where there is a `problem`.
    problem: str = ""
    detail: str = ""
    mistakes: list[Mistake] = field(default_factory=list)
    cures: list[Cure] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list, repr=False)  # The mistakes, and leads.
    on_input: str = ""  # "right", or what went wrong there. Empty if no input was given.
    corner: bool = False
    answered: bool = True
    cause: str = ""  # A cause that no grid would show. It is told in place of the grid.
    notes: list[str] = field(default_factory=list)
    saved_as: str = ""  # The file that holds a grid too large to print.

    @property
    def ok(self) -> bool:
        return self.grid is None

    @property
    def verdict(self) -> str:
        if self.ok:
            return "right"
        return "no answer" if not self.answered else "corner case" if self.corner else "wrong"

    @property
    def leads(self) -> list[Mistake]:
        return [finding.mistake for finding in self.findings if finding.lead]

    @property
    def shows_grid(self) -> bool:
        return self.grid is not None and self.expected is not None and not self.cause

    def with_only(self, cause: str) -> "Report":
        """The verdict, with this in place of every other explanation."""
        return replace(self, cause=cause, detail="", mistakes=[], cures=[], findings=[], notes=[])

    def as_json(self) -> dict[str, Any]:
        told: dict[str, Any] = {"part": self.part, "verdict": self.verdict, "tried": self.tried}
        told |= {
            "input": self.on_input or None,
            "notes": [*filter(None, [self.cause]), *self.notes],
        }
        if not self.ok:
            for name in ("grid", "expected", "got", "problem", "detail"):
                told[name] = getattr(self, name)
            for name in ("mistakes", "leads", "cures"):
                told[name] = [each.name for each in getattr(self, name)]
        return told

    def __str__(self) -> str:
        return self._text(marks=True)

    def _ipython_display_(self) -> None:
        from aoc_lab._draw.figures import show

        print(self._text(marks=False))
        if self.grid and self.shows_grid:
            model = get(self.puzzle).model
            board = model.read(self.grid)
            title = f"On this grid, part {self.part} should be {self.expected}"
            tiles = model.run(board, self.part).tiles
            figure = get(self.puzzle).drawing().solved(board, self.part, tiles, title)
            show(
                figure,
                f"The grid on which the solver fails, with what counts for part {self.part}.",
            )

    def _text(self, marks: bool) -> str:
        pieces = [paragraph(f"Part {self.part}: {self._headline()} {self.cause}")]
        if self.grid and self.shows_grid:
            pieces += self._example(self.grid, marks)
        else:
            pieces.append(self.detail)
        pieces += [_advice(finding) for finding in self.findings]
        if self.cures:
            first, *others = self.cures
            said = [f"Experiment: {first.seen} That suggests {first.suggests}."]
            if not (self.mistakes or self.corner):
                said += [f"Also: {cure.seen}" for cure in others]
            pieces.append("\n".join(map(paragraph, said)))
        pieces.append("\n".join(map(paragraph, self.notes)))
        return ("\n" if self.ok else "\n\n").join(piece.rstrip() for piece in pieces if piece)

    def _headline(self) -> str:
        yours = "your input and on " if self.on_input == "right" else ""
        if self.ok:
            return f"right on {yours}all {self.tried} grids tried."
        if not self.answered:
            return "no answer."
        if self.corner:
            return f"right on {yours}every realistic grid, but it fails on a corner case."
        if yours:
            return "right on your input, but it would fail on some others."
        return f"wrong. On your input, {self.on_input}." if self.on_input else "wrong."

    def _example(self, grid: str, marks: bool) -> list[str]:
        which, (rows, cols) = get(self.puzzle), shape(grid)
        alike = " in the same way" if self.on_input not in ("", "right") else ""
        fails = f"Your solver fails{alike} on"
        came = f"your solver {self.problem}" if self.problem else f"got {self.got}"
        result = f"Expected {self.expected}, but {came}.\n{self.detail}"
        if size(grid) > SHOWN:
            where = f"saved as {self.saved_as}" if self.saved_as else "the report's .grid"
            large = f"{fails} a {rows}x{cols} {which.noun}, which is {where}."
            return [paragraph(f"{large} No small one failed so: size may be the cause."), result]
        marked = which.trials.marked(which.model.read(grid), self.part) if marks else ""
        pieces = [f"{fails} this {rows}x{cols} {which.noun}:", grid, result]
        return pieces if self.problem else [*pieces, marked]


def _advice(finding: Finding) -> str:
    mistake = finding.mistake
    heading = "Only a lead" if finding.lead else "Likely cause"
    lines = [f"{heading}: {mistake.name}. {finding.evidence}", mistake.cause]
    return "\n".join(map(paragraph, [*lines, f"Repair: {mistake.repair}"]))
