"""`aoc-lab solve`."""

import argparse
from typing import Any

from aoc_helpers import read_text
from aoc_lab._cli.arguments import GRID_FILE, WHICH_PUZZLE, add_command
from aoc_lab._cli.edited_lesson import solve_as_saved
from aoc_lab._puzzles import recognise


def _solve(args: argparse.Namespace) -> int:
    text = read_text(args.file)
    part1, part2 = solve_as_saved(recognise(text, args.puzzle).name, text)
    print(f"Part 1: {part1}\nPart 2: {part2}")
    return 0


def register(commands: Any) -> None:
    add = add_command(commands, "solve", _solve, "Print both answers for a grid.", "input.txt")
    add("file", **GRID_FILE)
    add("--puzzle", **WHICH_PUZZLE)
