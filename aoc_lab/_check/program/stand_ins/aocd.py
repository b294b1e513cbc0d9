"""Stands in for the aocd package while a program is checked: it serves the grid and sends nothing.

It runs in the reader's Python, so it imports nothing of ours.
"""

import os
import sys
from typing import Any


def get_data(*_: object, **__: object) -> str:
    with open(os.environ["AOC_LAB_GRID"], encoding="utf-8-sig") as file:
        return file.read().rstrip("\n")


def submit(answer: object, part: object = None, *_: object, **__: object) -> None:
    """Print the answer, since some programs do nothing else with it."""
    print(f"Submitted for part {part}: {answer}" if part else f"Submitted: {answer}")


class Puzzle:
    examples = ()
    answered_a = answered_b = False

    def __init__(self, *_: object, **__: object) -> None:
        pass

    @property
    def input_data(self) -> str:
        return get_data()

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("answer_a", "answer_b"):
            submit(value, name[-1])
        super().__setattr__(name, value)


def __getattr__(name: str) -> Any:
    if name == "data":
        return get_data()
    if name == "lines":
        return get_data().splitlines()
    if name == "puzzle":
        return Puzzle()
    raise AttributeError(f"aoc-lab's stand-in for aocd has no {name!r}")


# The package's modules offer these same names.
models = get = post = sys.modules[__name__]
if __name__ == "aocd":
    sys.modules.update(dict.fromkeys(["aocd.models", "aocd.get", "aocd.post"], models))
