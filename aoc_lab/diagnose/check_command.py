"""`aoc-lab check`."""

import argparse
import re
import signal
from typing import Any

from aoc_lab.arguments import PART, PUZZLE, add_command


def _check(args: argparse.Namespace) -> int:
    from aoc_lab.diagnose.run_program import check_command

    # The program runs in a session of its own, so only our clean-up can end it.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    report = check_command(args.puzzle, args.part, args.command, args.timeout, args.irregular)
    print(report)
    return int(not report.ok)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or float(text) == 0:
        raise argparse.ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def register(commands: Any) -> None:
    add = add_command(
        commands,
        "check",
        _check,
        "Find a small grid on which your program fails.",
        "hoof_it --part 1 -- node day10.js {}",
    )
    add("puzzle", **PUZZLE)
    add("--part", **PART)
    add("--timeout", type=_seconds, default=10, metavar="SECONDS", help="per grid (default: 10)")
    add("--irregular", action="store_true", help="add grids that break the puzzle's promises")
    add(
        "command",
        nargs="+",
        metavar="COMMAND",
        help="after --: a program that reads the grid from standard input, or from the "
        "file {}, and prints 'Part N: X' or ends with the number",
    )
