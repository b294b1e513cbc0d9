"""The `aoc-lab` command. It exits 0 on success, 1 on a wrong answer and 2 on bad input."""

import argparse
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from aoc_helpers import MAX_TILES, InputError, read_text
from aoc_lab.arguments import GRID_FILE, PUZZLE, WHICH_PUZZLE, add_command
from aoc_lab.diagnose import check_command, why_command
from aoc_lab.edits import solve_as_saved
from aoc_lab.publish import export_command
from aoc_lab.puzzles import get, recognise
from aoc_lab.streams import terminal

# Commands import what only they need, so that `solve` starts at once.


def _solve(args: argparse.Namespace) -> int:
    text = read_text(args.file)
    part1, part2 = solve_as_saved(recognise(text, args.puzzle).name, text)
    print(f"Part 1: {part1}\nPart 2: {part2}")
    return 0


def _generate(args: argparse.Namespace) -> int:
    if args.paper and args.size:
        raise InputError("A grid for paper has a size of its own, so leave out --size.")
    seed = int.from_bytes(os.urandom(4)) if args.seed is None else args.seed
    puzzle = get(args.puzzle)
    print(puzzle.paper(seed) if args.paper else puzzle.generator.generate(seed, args.size), end="")
    return 0


def _open(args: argparse.Namespace) -> int:
    from aoc_lab.workspace import lay_out, start_lab

    print(lay_out(args.dir), flush=True)
    return 0 if args.copy_only else start_lab(args.dir, args.options)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    if not found or not 0 < int(found[1]) * int(found[2]) <= MAX_TILES:
        raise argparse.ArgumentTypeError(f"give ROWSxCOLS, like 20x30, of 1 to {MAX_TILES:,} tiles")
    return int(found[1]), int(found[2])


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"aoc-lab {version('aoc-lab')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="aoc-lab",
        description="Walkthroughs of Pipe Maze and Hoof It (Advent of Code 2023 and 2024, day 10).",
        epilog="Exit status: 0 on success, 1 if your answer or solver is wrong, 2 on bad input.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    add = add_command(
        commands,
        "open",
        _open,
        "Copy the lessons into a folder and start JupyterLab.",
        "lessons -- --port 9000 (what follows -- goes to JupyterLab)",
    )
    add("dir", nargs="?", default=".", type=Path, metavar="DIR", help="default: this folder")
    add("--copy-only", action="store_true", help="do not start JupyterLab")

    add = add_command(commands, "solve", _solve, "Print both answers for a grid.", "input.txt")
    add("file", **GRID_FILE)
    add("--puzzle", **WHICH_PUZZLE)

    why_command.register(commands)
    check_command.register(commands)

    add = add_command(
        commands, "generate", _generate, "Print a new grid.", "pipe_maze --seed 7 --size 20x30"
    )
    add("puzzle", **PUZZLE)
    add("--seed", type=int, metavar="N", help="the same seed gives the same grid (default: random)")
    add("--size", type=_size, metavar="ROWSxCOLS", help="default: that of a real input")
    add("--paper", action="store_true", help="a small grid to solve by hand")

    export_command.register(commands)
    return parser


def _parse(argv: list[str]) -> argparse.Namespace:
    """Argparse would drop a second `--`, as in `-- cargo run -- {}`, so keep the tail from it."""
    if argv[:1] not in (["check"], ["open"]) or "--" not in argv[:-1]:
        return _parser().parse_args(argv)
    cut = argv.index("--")
    args = _parser().parse_args(argv[:cut] + ["COMMAND"] * (argv[0] == "check"))
    args.command = args.options = argv[cut + 1 :]
    return args


def _run(argv: list[str]) -> int:
    try:
        args = _parse(argv)
        status: int = args.run(args)
        return status
    finally:
        sys.stdout.flush()  # While a full disk can still be reported.


def main(argv: list[str] | None = None) -> int:
    with terminal() as say:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        except (InputError, OSError) as error:
            say(str(error))
        except MemoryError:
            say("There is not enough memory for a grid of this size.")
        except KeyboardInterrupt:
            say("interrupted")
            return 130
        return 2
