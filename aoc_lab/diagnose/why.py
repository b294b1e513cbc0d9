"""Say which known mistakes would give a reader's number, without giving the right one away."""

from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from aoc_helpers import Grid, InputError
from aoc_lab.diagnose.trial_grids import shrink, small_grids
from aoc_lab.diagnose.wording import paragraph
from aoc_lab.puzzles import get, recognise, require_part
from aoc_lab.records import Mistake


@dataclass(frozen=True)
class Match:
    """A mistake that gives the reader's number, and a small grid on which it shows too."""

    name: str
    cause: str
    repair: str
    variants: tuple[str, ...]
    grid: str
    expected: int  # The right answer for `grid`.
    got: int  # What the first of the variants gives for `grid`.
    miscount: Grid | None = field(repr=False, compare=False)  # Per tile of the reader's grid.

    def __str__(self) -> str:
        others = len(self.variants) - 1
        return "\n".join(
            [
                paragraph(f"{self.name}: {self.cause}"),
                paragraph(
                    f"Variant: {self.variants[0]}" + f" (or {others} more)" * (others > 0) + "."
                ),
                paragraph(f"Repair: {self.repair}"),
                f"Test on this grid. Its answer is {self.expected}; the mistake gives {self.got}.",
                "",
                self.grid.rstrip(),
            ]
        )


@dataclass(frozen=True)
class Diagnosis:
    puzzle: str
    part: int
    answer: int
    verdict: str
    mistakes: list[Match]
    board: Any = field(repr=False, compare=False)  # The reader's grid, as the model reads it.
    name: str = ""

    def __str__(self) -> str:
        where = f" for {self.name}" if self.name else ""
        head = f"Part {self.part}: {self.answer} is {self.verdict}{where}."
        if self.verdict == "right":
            return head
        if not self.mistakes:
            return (
                f"{head} No known mistake gives that number on this input.\n"
                "To find a small grid on which your solver fails, run one of:\n"
                f"  aoc-lab check {self.puzzle} --part {self.part} -- YOUR COMMAND\n"
                f'  aoc_lab.check("{self.puzzle}", {self.part}, your_function)'
            )
        count = len(self.mistakes)
        these = "This mistake" if count == 1 else f"Each of these {count} mistakes"
        return "\n\n".join([f"{head} {these} would give your number.", *map(str, self.mistakes)])

    def _ipython_display_(self) -> None:
        from aoc_lab.figures import show

        print(self)
        for match in self.mistakes:
            if match.miscount is not None:
                title = f"On your own grid: where {match.name} would miscount"
                figure = get(self.puzzle).drawing().miscounts(self.board, match.miscount, title)
                show(figure, f"Your grid, marked where {match.name} counts too much or too little.")


def why(
    text: str, part: int, answer: int, puzzle: str | None = None, *, name: str = ""
) -> Diagnosis:
    """Judge an answer for the grid in `text`, and list the mistakes that would give it.

    The verdict calls the grid by `name`, if it is given one.
    """
    require_part(part)
    if isinstance(answer, bool) or not isinstance(answer, Integral):
        raise InputError(f"The answer must be a whole number, not {answer!r}.")
    puzzle, answer = recognise(text, puzzle).name, int(answer)
    model = get(puzzle).model
    board = model.read(text)
    right = model.run(board, part)
    if answer == right.total:
        return Diagnosis(puzzle, part, answer, "right", [], board, name)
    matches = []
    for mistake in get(puzzle).mistakes_of(part):
        tallies = {name: model.run(board, part, how) for name, how in mistake.variants.items()}
        if variants := tuple(name for name, tally in tallies.items() if tally.total == answer):
            tiles = tallies[variants[0]].tiles
            example = _example(puzzle, part, mistake, variants, secret=right.total)
            miscount = None if tiles is None else tiles - right.tiles
            matches.append(
                Match(mistake.name, mistake.cause, mistake.repair, variants, *example, miscount)
            )
    verdict = "too high" if answer > right.total else "too low"
    return Diagnosis(puzzle, part, answer, verdict, matches, board, name)


def _example(
    puzzle: str, part: int, mistake: Mistake, variants: tuple[str, ...], secret: int
) -> tuple[str, int, int]:
    """A small grid, its answer and the first variant's. Any variant may be the reader's, so
    the grid exposes as many as it can, and its answer is not the reader's by chance."""
    model = get(puzzle).model

    def answers(text: str) -> list[int]:
        board = model.read(text)
        settings = [model.RIGHT, *(mistake.variants[name] for name in variants)]
        return [model.run(board, part, how).total for how in settings]

    def merit(text: str) -> tuple[bool, int, bool]:
        right, *wrong = answers(text)
        return wrong[0] != right, len(wrong) - wrong.count(right), right != secret

    grids, ideal = small_grids(puzzle), (True, len(variants), True)
    best = next((text for text in grids if merit(text) == ideal), None) or max(grids, key=merit)
    needed = merit(best)
    best = shrink(puzzle, best, lambda text: merit(text) >= needed)
    expected, got, *_ = answers(best)
    return best, expected, got
