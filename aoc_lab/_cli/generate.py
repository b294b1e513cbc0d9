"""`aoc-lab generate`."""

import argparse
import os
import re
from typing import Any

from aoc_input import MAX_SIDE, MAX_TILES, InputError
from aoc_lab._cli.arguments import PUZZLE, add_command
from aoc_lab._puzzles import get


def _generate(args: argparse.Namespace) -> int:
    if args.paper and args.size:
        raise InputError("A grid for paper has a size of its own, so leave out --size.")
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    puzzle = get(args.puzzle)
    print(puzzle.paper(seed) if args.paper else puzzle.generator.generate(seed, args.size), end="")
    return 0


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    if not found or not 0 < int(found[1]) * int(found[2]) <= MAX_TILES:
        raise argparse.ArgumentTypeError(f"give ROWSxCOLS, like 20x30, of 1 to {MAX_TILES:,} tiles")
    if max(int(found[1]), int(found[2])) > MAX_SIDE:
        raise argparse.ArgumentTypeError(f"give at most {MAX_SIDE:,} rows or columns")
    return int(found[1]), int(found[2])


def register(commands: Any) -> None:
    add = add_command(
        commands, "generate", _generate, "Print a new grid.", "pipe_maze --seed 7 --size 20x30"
    )
    add("puzzle", **PUZZLE)
    add("--seed", type=int, metavar="N", help="the same seed gives the same grid (default: random)")
    add("--size", type=_size, metavar="ROWSxCOLS", help="default: that of a real input")
    add("--paper", action="store_true", help="a small grid to solve by hand")
