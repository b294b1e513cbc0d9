"""The flags of `aoc-lab check`. What it does is in check_run, which `solve` need not import."""

import argparse
import re
from pathlib import Path
from typing import Any

from aoc_lab._cli.arguments import NAMES, PART, add_command


def _check(args: argparse.Namespace) -> int:
    from aoc_lab._cli.check_run import run_check

    return run_check(args)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) == 0:
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        pattern = re.compile(text, re.MULTILINE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"this is no regular expression: {error}") from None
    if not pattern.groups:
        raise argparse.ArgumentTypeError(r"put the answer in a group, as in 'total: (\d+)'")
    return pattern


def register(commands: Any) -> None:
    add = add_command(
        commands,
        "check",
        _check,
        "Find out whether your program is right, and if not, why.",
        "--reads input.txt -- python day10.py",
    )
    # With nargs="?", argparse would take a puzzle that stands before the flags for the command.
    puzzle = add("puzzle", metavar="PUZZLE", help=f"{NAMES}; may be left out if a file tells it")
    add("--part", **PART | {"required": False, "help": "which part (default: both)"})
    add(
        "--reads",
        type=Path,
        metavar="PATH",
        help="the file that the program opens. Each grid is put there, and your own comes back",
    )
    add("--input", type=Path, metavar="FILE", help="your input (default: the file at --reads)")
    add(
        "--answer",
        type=int,
        metavar="N",
        help="with --part: the number that was rejected, to show where the answer is printed",
    )
    add("--realistic", action="store_true", help="leave out what no real input has")
    add("--irregular", action="store_true", help="add grids that break the puzzle's promises")
    add("--answer-pattern", type=_pattern, metavar="REGEX", help="its first group is the answer")
    add(
        "--timeout",
        type=_seconds,
        metavar="SECONDS",
        help="for one run (default: 10 on a tiny grid, and up to 60 on a large one)",
    )
    add("--json", action="store_true", help="print one JSON object")
    command = add(
        "command",
        nargs="+",
        metavar="COMMAND",
        help="after --: a program or a .ipynb. It finds the grid at --reads, on standard input, "
        "in the file {} or through aocd",
    )
    puzzle.required = command.required = False
