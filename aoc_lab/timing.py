"""Count calls and time methods, for the chapters on speed and for the benchmark."""

import cProfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from matplotlib.figure import Figure

from aoc_lab.figures import INK, MUTED, TEXT_SIZE, TITLE_SIZE, WIDTH

Method = Callable[[str], Any]
Name = TypeVar("Name")


def count_calls(method: Method, text: str, names: Sequence[str]) -> None:
    """Print how often one run of the method calls each of the named functions."""
    with cProfile.Profile() as profile:
        method(text)
    calls = {getattr(each.code, "co_qualname", ""): each.callcount for each in profile.getstats()}
    for name in names:
        print(f"{calls.get(name, 0):>7,} calls of {name}")


def best_times(runs: Mapping[Name, Callable[[], Any]], rounds: int) -> dict[Name, float]:
    """Each one's shortest run, in seconds. They take turns, so a busy spell slows all alike."""
    best = dict.fromkeys(runs, float("inf"))
    for _ in range(rounds):
        for name, run in runs.items():
            deadline = time.perf_counter() + 0.02
            while (started := time.perf_counter()) < deadline:
                run()
                best[name] = min(best[name], time.perf_counter() - started)
    return best


def time_methods(methods: Sequence[Method], text: str) -> dict[str, float]:
    return best_times({method.__name__: partial(method, text) for method in methods}, rounds=2)


def time_chart(seconds: Mapping[str, float]) -> Figure:
    """A bar per method, and in the title how much faster the last is than the first."""
    times = [1000 * each for each in seconds.values()]
    figure = Figure((WIDTH, 1.1 + 0.42 * len(times)), layout="constrained")
    ax = figure.subplots()
    bars = ax.barh(list(seconds), times, color=MUTED, height=0.6)
    ax.bar_label(bars, [f"{each:.3g} ms" for each in times], padding=4, size=TEXT_SIZE)
    ax.set(xlim=(0, 1.2 * max(times)), xticks=[])
    ax.invert_yaxis()
    ax.tick_params(length=0, labelsize=TEXT_SIZE)
    ax.spines[["top", "right", "bottom"]].set_visible(False)
    first, *_, last = seconds
    title = f"{last} is {times[0] / times[-1]:.0f} times as fast as {first}"
    figure.suptitle(title, size=TITLE_SIZE, color=INK)
    return figure
