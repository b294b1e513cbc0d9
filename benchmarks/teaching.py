"""What a teacher waits for: the kit for a class of 30, and the marks for 30 scripts."""

import csv
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_lab._puzzles import PUZZLES
from benchmarks import ordinary
from benchmarks.solving import Table
from benchmarks.waiting import AOC_LAB, run_in

STUDENTS = 30
# For each puzzle, edits that give the ordinary script a wrong answer, a crash and an endless loop.
BUGS = {
    "hoof_it": [
        ("len(set(ends))", "len(ends)"),
        ("heights.get((r + dr, c + dc))", "heights[r + dr, c + dc]"),
        ("stack.pop()", "stack[0]; del stack[1:]"),
    ],
    "pipe_maze": [
        ('in "|LJ"', 'in "|"'),
        ("PIPES[grid[r, c]]", "PIPES[grid[c, r]]"),
        ("while (r, c) not in loop", "while True"),
    ],
}
MIX = (6, 3, 1)  # How many scripts have each. The other 20 are right.


def _hand_in(puzzle: str, folder: Path) -> None:
    right = Path(ordinary.__file__).read_text("utf-8").replace("sys.argv[1]", repr(puzzle))
    bugs = [bug for bug, count in zip(BUGS[puzzle], MIX, strict=True) for _ in range(count)]
    folder.mkdir()
    for number in range(STUDENTS):
        old, new = bugs[number // 3] if number % 3 == 0 else ("", "")
        (folder / f"{number:02}.py").write_text(right.replace(old, new), "utf-8")


def _seconds(folder: str, *command: object) -> float:
    start = time.perf_counter()
    run_in(folder, *command)
    return time.perf_counter() - start


def teaching() -> Table:
    yield ["Puzzle", "Wait", "Time", "Baseline", "Time over the baseline's"]
    for puzzle in PUZZLES:
        with TemporaryDirectory() as folder:
            _hand_in(puzzle, Path(folder, "in"))
            one = _seconds(folder, AOC_LAB, "class", puzzle, "--out", "one", "--students", 1)
            kit = _seconds(folder, AOC_LAB, "class", puzzle, "--out", "kit", "--students", STUDENTS)
            yield [puzzle, "`class` for 30", f"{kit:.0f} s", "`class` for 1", f"{kit / one:.1f}×"]
            check = ["check", "--realistic", "--reads", "input.txt", "--", sys.executable]
            alone = _seconds(f"{folder}/kit/students", AOC_LAB, *check, "../../in/01.py")
            took = _seconds(folder, AOC_LAB, "mark", puzzle, "in", "--out", "marks")
            with Path(folder, "marks", "marks.csv").open(encoding="utf-8-sig") as table:
                rows = list(csv.DictReader(table))
            failed = Counter("wrong" in (row["part 1"], row["part 2"]) for row in rows)
            if failed[True] != sum(MIX):
                raise SystemExit(f"{failed[True]} scripts were marked wrong, not {sum(MIX)}.")
            baseline = "`check` of one right script"
            yield [puzzle, "`mark` for 30", f"{took:.0f} s", baseline, f"{took / alone:.0f}×"]
