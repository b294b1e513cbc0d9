"""Print the tables of docs/performance.md, and with --plot redraw its picture."""

import argparse
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from matplotlib.figure import Figure

from aoc_helpers import MAX_TILES
from aoc_lab import sample
from aoc_lab.diagnose.trial_grids import size
from aoc_lab.figures import png, render
from aoc_lab.publish.run_notebook import execute
from aoc_lab.puzzles import HOME, PUZZLES, get, notebook_path
from aoc_lab.timing import best_times
from benchmarks.methods import METHODS, Method
from benchmarks.shapes import pyramids, snake

SIDES = (14, 44, 140, 440, 1400)
PLAIN_UP_TO = 140  # Beyond this, only the NumPy methods are worth the wait.
NUMPY = ("ways (part 2 only)", "frontier", "solve")
WORST = {"hoof_it": pyramids, "pipe_maze": snake}
ONE_HEATMAP = "import matplotlib.pyplot as plt\nplt.imshow([[0, 1], [2, 3]]);"


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(row) + " |", flush=True)


def peak(method: Method, text: str) -> float:
    """Bytes per tile at the peak, not counting the text itself."""
    tracemalloc.start()
    method(text)
    _, highest = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return highest / size(text)


def methods(puzzle: str) -> Iterable[list[str]]:
    text = sample(puzzle, "full")
    seconds = best_times({n: partial(m, text) for n, m in METHODS[puzzle].items()}, rounds=10)
    plain = next(iter(seconds.values()))
    for name, method in METHODS[puzzle].items():
        speed = f"{plain / seconds[name]:.1f}×"
        yield [puzzle, name, f"{seconds[name] * 1000:.2f} ms", speed, f"{peak(method, text):.0f}"]


def growth(puzzle: str, grids: dict[int, str]) -> dict[str, dict[int, float]]:
    runs = {
        (name, side): partial(method, text)
        for name, method in METHODS[puzzle].items()
        for side, text in grids.items()
        if side <= PLAIN_UP_TO or name in NUMPY
    }
    seconds = best_times(runs, rounds=2)
    return {name: {s: t for (n, s), t in seconds.items() if n == name} for name in METHODS[puzzle]}


def scale(puzzle: str, shape: str, small: str, large: str) -> list[str]:
    solve = METHODS[puzzle]["solve"]
    seconds = best_times({"small": partial(solve, small), "large": partial(solve, large)}, rounds=8)
    ratio = seconds["large"] / seconds["small"]
    return [puzzle, shape, f"{ratio:.1f}×", *(f"{peak(solve, t):.1f}" for t in (small, large))]


def limit(puzzle: str) -> list[str]:
    text, solve = WORST[puzzle](int(MAX_TILES**0.5)), METHODS[puzzle]["solve"]
    started = time.perf_counter()
    solve(text)
    seconds = time.perf_counter() - started
    return [puzzle, WORST[puzzle].__name__, f"{seconds:.1f} s"]


def waits(what: str, base: Callable[[], Any], runs: dict[str, Any], rounds: int) -> list[str]:
    seconds = best_times({"base": base, **runs}, rounds)
    return [
        what,
        f"{seconds['base']:.2f} s",
        *(f"{seconds[p] / seconds['base']:.1f}×" for p in runs),
    ]


def waiting() -> Iterable[list[str]]:
    folder = HOME / "notebooks"
    heatmap = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(ONE_HEATMAP)])
    lessons = {p: partial(execute, nbformat.read(notebook_path(p), 4), folder) for p in PUZZLES}
    yield waits("Run All, over one heatmap", partial(execute, heatmap, folder), lessons, 3)

    run = partial(subprocess.run, check=True, capture_output=True)
    command = [Path(sys.executable).with_name("aoc-lab"), "solve"]
    solves = {p: partial(run, [*command, HOME / "inputs" / p / "full.txt"]) for p in PUZZLES}
    numpy = partial(run, [sys.executable, "-c", "import numpy"])
    yield waits("`aoc-lab solve`, over importing NumPy", numpy, solves, 15)


def plot(times: dict[str, dict[str, dict[int, float]]], path: Path) -> None:
    figure = Figure((8, 4.6), layout="constrained")
    figure.suptitle("Time grows in step with the number of tiles")
    for ax, puzzle in zip(figure.subplots(1, 2, sharey=True), times, strict=True):
        for marker, (name, seconds) in zip("s^vDo", times[puzzle].items(), strict=True):
            ax.loglog([side**2 for side in seconds], seconds.values(), marker=marker, label=name)
        ax.set(title=puzzle, xlabel="tiles", ylabel="seconds")
        ax.label_outer()
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2), frameon=False)
    path.write_bytes(png(render(figure)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, metavar="PNG", help="where to draw the growth")
    args = parser.parse_args()
    head = ["Puzzle", "Method", "Time", "Speed over the first", "Peak bytes a tile"]
    table("Methods", head, (row for puzzle in PUZZLES for row in methods(puzzle)))

    grids = {p: {s: get(p).generator.generate(1, (s, s)) for s in SIDES} for p in PUZZLES}
    small, large = SIDES[-2:]
    rows = []
    for puzzle, worst in WORST.items():
        rows.append(scale(puzzle, "generated", grids[puzzle][small], grids[puzzle][large]))
        rows.append(scale(puzzle, worst.__name__, worst(small), worst(large)))
    head = ["Puzzle", "Grid", "Growth in time", f"Bytes a tile at {small}", f"At {large}"]
    table("Scale", head, rows)
    table("The limit", ["Puzzle", "Grid", "Time"], map(limit, PUZZLES))
    table("Waiting", ["Wait", "Baseline", *PUZZLES], waiting())

    times = {puzzle: growth(puzzle, grids[puzzle]) for puzzle in PUZZLES}
    rows = [
        [puzzle, name, *(f"{seconds[s] * 1000:,.2f}" if s in seconds else "" for s in SIDES)]
        for puzzle in PUZZLES
        for name, seconds in times[puzzle].items()
    ]
    table("Growth, in milliseconds", ["Puzzle", "Method", *(f"{s}×{s}" for s in SIDES)], rows)
    if args.plot:
        plot(times, args.plot)


main()
