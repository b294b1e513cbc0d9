"""Work out which printed number answers which part, from what it does over several grids."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from aoc_lab._check.realistic_grids import answer, board_of
from aoc_lab._compat.answer_numbers import LOG, Number, Slot, by_slot
from aoc_lab._core.reshape import shape
from aoc_lab._puzzles import get

# A line about the grid or the work in hand, which does not call its number a result.
_WORKING = re.compile(
    r"(?i)^(?!.*(?:score|rating|sum|answer|result|enclosed|inside|f[au]rthest|distance|steps))"
    r".*(?:length|size|rows|col|width|height|start|heads\b)"
)


@dataclass(frozen=True)
class Sample:
    """What a program printed for a grid."""

    grid: str
    numbers: list[Number]
    clean: bool  # It ended by itself, with status 0.


@dataclass(frozen=True)
class Column:
    """The numbers that one slot held, over the samples."""

    slot: Slot
    last: Number
    values: dict[str, float]  # By grid.
    follows: int  # The part whose right answer it held time after time, or 0.
    steady: bool  # Each clean run had as many numbers with this lead-in, unlike a log's.

    @property
    def varies(self) -> bool:
        return len(set(self.values.values())) > 1


@dataclass(frozen=True)
class Layout:
    """Where the answers are. A part may be missing, or unclear."""

    found: dict[int, Column]
    unclear: bool = False
    guessed: int = 0  # The part that a lone wrong number was taken for.


def find_layout(puzzle: str, samples: Sequence[Sample], parts: Sequence[int]) -> Layout:
    columns = _columns(puzzle, samples)
    found = {part: column for part in (1, 2) if (column := _recognised(columns, part))}
    missing = [part for part in (1, 2) if part not in found]
    if not set(missing) & set(parts):
        return Layout(found)
    spare = _spare(columns, samples, found)
    if len(spare) == len(missing):
        return Layout(found | dict(zip(missing, spare, strict=True)))
    if len(spare) > len(missing):
        return Layout(found, unclear=True)
    if spare:  # A lone number.
        part = parts[0] if len(parts) == 1 else _likelier_part(puzzle, spare[0])
        return Layout({part: spare[0]}, guessed=part if len(parts) > 1 else 0)
    if len(parts) == 1 and found and _may_swap(puzzle):
        (other,) = found.values()
        if not other.last.label:  # The one number that it prints answers the other part.
            return Layout({parts[0]: other})
    # A log may still end in the answer.
    unread = any(not column.steady and column.varies for column in columns)
    return Layout(found, unclear=unread and not found)


def _columns(puzzle: str, samples: Sequence[Sample]) -> list[Column]:
    """In the order of printing."""
    tables = {sample.grid: by_slot(sample.numbers) for sample in samples}
    clean = [Counter(n.lead_in for n in sample.numbers) for sample in samples if sample.clean]
    truths = {grid: {part: answer(puzzle, grid, part) for part in (1, 2)} for grid in tables}
    fullest = sorted(tables.values(), key=len, reverse=True)
    columns = []
    for slot in dict.fromkeys(slot for table in fullest for slot in table):
        held = {grid: table[slot] for grid, table in tables.items() if slot in table}
        values = {grid: number.value for grid, number in held.items()}
        hits = {p: sum(truths[grid][p] == values[grid] for grid in values) for p in (1, 2)}
        best = max(hits, key=hits.__getitem__)
        # One hit will do if it is all that there could be, or is too large to be luck.
        large = any(truths[grid][best] == value > 99 for grid, value in values.items())
        convincing = hits[best] > len(tables) / 2 or large
        counts = {count[slot[0]] for count in clean}
        steady = len(counts) <= 1 and max(counts, default=0) <= LOG
        last = [*held.values()][-1]
        columns.append(Column(slot, last, values, best if convincing else 0, steady))
    return columns


def _recognised(columns: list[Column], part: int) -> Column | None:
    """The column that a label or its values show to be this part's answer."""
    labelled = [c for c in columns if c.last.label == part and not c.last.timer]
    outright = [c for c in labelled if c.last.outright]
    tiers = (
        [c for c in outright if c.follows == part],
        # As in "Part 1: 16 / 2 = 8".
        [
            c
            for c in labelled
            if c.follows == part and any(c.last.line == o.last.line for o in outright)
        ],
        [c for c in outright if c.varies],
        [c for c in labelled if c.follows == part],
        [c for c in columns if c.follows == part and not c.last.label],
        [c for c in labelled if c.varies and c.steady],
        outright,
    )
    tier = next(filter(None, tiers), None)
    if tier is None:
        return None
    # Counting from the first survives a crash later on; counting from the last survives a log.
    tier = [c for c in tier if (c.slot[1] >= 0) == c.steady] or tier
    tier = [c for c in tier if len(c.values) == max(len(each.values) for each in tier)]
    # Where both parts come out the same, the first is part 1.
    return tier[0] if part == 1 and tier[0].follows and not tier[0].last.label else tier[-1]


def _spare(
    columns: list[Column], samples: Sequence[Sample], found: dict[int, Column]
) -> list[Column]:
    """What could be a wrong answer: no timer, constant or log, and in its place in the order."""
    if not any(sample.clean for sample in samples):
        return []
    if 1 in found and found[1].slot[1] == -2:  # Part 1 is the last but one line of a log.
        return [c for c in columns if c.slot == (found[1].slot[0], -1)]
    firsts = [c for c in columns if c.slot[1] >= 0 and c.steady]
    for part, known in found.items():
        at = [i for i, c in enumerate(firsts) if c.slot == known.slot]
        if at:
            firsts = firsts[at[0] + 1 :] if part == 1 else firsts[: at[0]]
        firsts = [c for c in firsts if not _WORKING.search(c.last.line)]
    plausible = [c for c in firsts if not c.last.timer and not c.last.label]
    if varying := [c for c in plausible if c.varies]:
        # Such a figure is the answer of some mistakes, so it counts if there is no other.
        varying = [c for c in varying if not _describes_the_grid(c)] or varying
        zeros = [c for c in plausible if c in varying or (c.last.value == 0 and not c.varies)]
        return zeros if not found and len(zeros) == 2 else varying
    return [c for c in plausible if c.last.value == 0 or not found][-2:]


def _describes_the_grid(column: Column) -> bool:
    """Is it always a side, the area, or how many there are of one tile, such as trailheads?"""

    def figures(grid: str) -> dict[str, int]:
        rows, cols = shape(grid)
        return {"rows": rows, "cols": cols, "area": rows * cols, **Counter(grid)}

    fits = [
        {k for k, n in figures(grid).items() if n == got} for grid, got in column.values.items()
    ]
    return bool(set.intersection(*fits))


def _may_swap(puzzle: str) -> bool:
    return any(mistake.name == "parts_swapped" for mistake in get(puzzle).mistakes)


def _likelier_part(puzzle: str, column: Column) -> int:
    """The part for which a known mistake gives these numbers, or else whose answers are nearer."""
    model = get(puzzle).model

    def unlikeness(part: int) -> tuple[bool, float]:
        pairs = column.values.items()
        explained = any(
            all(model.run(board_of(puzzle, grid), part, how).total == got for grid, got in pairs)
            for mistake in get(puzzle).mistakes_of(part)
            for how in mistake.variants.values()
        )
        ratios = [(abs(got) + 1) / (answer(puzzle, grid, part) + 1) for grid, got in pairs]
        return not explained, sum(abs(math.log(ratio)) for ratio in ratios)

    return min((1, 2), key=unlikeness) if column.varies else 1
