"""Count calls and time methods, for the chapters on speed and for the benchmark."""

import cProfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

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
