"""Plot each method's time against the number of tiles."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from matplotlib.figure import Figure

from aoc_lab._core.timing import best_times
from aoc_lab._draw.figures import png, render
from aoc_lab._puzzles import PUZZLES, get
from benchmarks import ordinary, tight
from benchmarks.methods import METHODS, Method
from benchmarks.solving import LARGE, SMALL, generated

PATIENCE = 0.1  # Seconds. A method that needs more is given no larger grid.


def _times(puzzle: str, method: Method) -> Iterator[tuple[int, float]]:
    for side in (14, 44, 140, SMALL, LARGE):
        (seconds,) = best_times({0: partial(method, generated(puzzle, side))}, rounds=3).values()
        yield side**2, seconds
        if seconds > PATIENCE:
            return


def plot() -> bytes:
    figure = Figure((9, 6), layout="constrained")
    figure.suptitle("Time grows in step with the number of tiles")
    for ax, puzzle in zip(figure.subplots(1, len(PUZZLES), sharey=True), PUZZLES, strict=True):
        for marker, (name, method) in zip(cycle("s^vDoP*X"), METHODS[puzzle].items()):
            ax.loglog(*zip(*_times(puzzle, method), strict=True), marker=marker, label=name)
        for style, name, baseline in (("--", "ordinary", ordinary), (":", "tight", tight)):
            tiles, seconds = zip(*_times(puzzle, baseline.SOLVE[puzzle]), strict=True)
            ax.loglog(tiles, seconds, style, color="black", label=f"{name} Python")
        ax.set(title=get(puzzle).title, xlabel="tiles", ylabel="seconds")
        ax.label_outer()
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.15), frameon=False)
    return png(render(figure))
