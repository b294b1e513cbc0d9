"""Time and memory from text to answers. Each table is a row of headings, then its rows."""

import time
import tracemalloc
from collections.abc import Iterator
from functools import cache, partial
from math import isqrt

from aoc_input import MAX_SIDE, MAX_TILES
from aoc_lab._core.samples import shipped
from aoc_lab._core.timing import best_times
from aoc_lab._puzzles import PUZZLES, get
from benchmarks import ordinary, tight
from benchmarks.methods import METHODS, Method
from benchmarks.shapes import WORST

Table = Iterator[list[str]]
SMALL, LARGE = 440, 1400


@cache
def generated(puzzle: str, side: int) -> str:
    return get(puzzle).generator.generate(1, (side, side))


def peak(method: Method, text: str) -> float:
    """Bytes per tile at the peak, not counting the text itself."""
    tracemalloc.start()
    method(text)
    _, highest = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return highest / (len(text) - text.count("\n"))


def baselines() -> Table:
    yield ["Puzzle", "`solve`", "Ordinary Python takes", "Tight Python takes"]
    for puzzle in PUZZLES:
        rivals = (METHODS[puzzle]["solve"], ordinary.SOLVE[puzzle], tight.SOLVE[puzzle])
        text = shipped(puzzle, "full")
        ours, *theirs = best_times({m: partial(m, text) for m in rivals}, rounds=25).values()
        yield [puzzle, f"{ours * 1000:.2f} ms", *(f"{t / ours:.1f}× as long" for t in theirs)]


def methods() -> Table:
    yield ["Puzzle", "Method", "Time", "Time over ordinary Python's", "Peak bytes a tile"]
    for puzzle in PUZZLES:
        text = shipped(puzzle, "full")
        rivals = {"": ordinary.SOLVE[puzzle], **METHODS[puzzle]}
        seconds = best_times({name: partial(m, text) for name, m in rivals.items()}, rounds=5)
        for name, method in METHODS[puzzle].items():
            took, ratio = f"{seconds[name] * 1000:.2f} ms", f"{seconds[name] / seconds['']:.2f}×"
            yield [puzzle, name, took, ratio, f"{peak(method, text):.0f}"]


def scale() -> Table:
    yield ["Puzzle", "Grid", "Growth in time", f"Bytes a tile at {SMALL}", f"At {LARGE}"]
    for puzzle, worst in WORST.items():
        solve = METHODS[puzzle]["solve"]
        for name, make in (("generated", partial(generated, puzzle)), (worst.__name__, worst)):
            texts = [make(SMALL), make(LARGE)]
            small, large = best_times({t: partial(solve, t) for t in texts}, rounds=5).values()
            yield [puzzle, name, f"{large / small:.1f}×", *(f"{peak(solve, t):.1f}" for t in texts)]


def limits() -> Table:
    yield ["Puzzle", "Rows × columns", "Time", "Peak bytes a tile"]
    side = isqrt(MAX_TILES)
    for puzzle, worst in WORST.items():
        solve = METHODS[puzzle]["solve"]
        for rows, cols in ((10, MAX_SIDE), (MAX_SIDE, 10), (50, MAX_SIDE), (side, side)):
            text = worst(rows, cols) + "\n"  # The blank line sends it the reader's longer way.
            started = time.perf_counter()
            solve(text)
            seconds = time.perf_counter() - started
            memory = f"{peak(solve, text):.1f}" if rows != cols else ""  # Tracing is slow.
            yield [puzzle, f"{rows:,} × {cols:,}", f"{seconds:.1f} s", memory]
