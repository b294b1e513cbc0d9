"""`aoc-lab why`."""

import argparse
from typing import Any

from aoc_helpers import read_text
from aoc_lab.arguments import GRID_FILE, PART, WHICH_PUZZLE, add_command
from aoc_lab.diagnose.why import why


def _why(args: argparse.Namespace) -> int:
    diagnosis = why(read_text(args.file), args.part, args.answer, args.puzzle)
    print(diagnosis)
    return int(diagnosis.verdict != "right")


def register(commands: Any) -> None:
    add = add_command(
        commands,
        "why",
        _why,
        "Find the mistakes that would give your answer.",
        "input.txt --part 2 --answer 700",
    )
    add("file", **GRID_FILE)
    add("--part", **PART)
    add("--answer", type=int, required=True, metavar="X", help="the number that you got")
    add("--puzzle", **WHICH_PUZZLE)
