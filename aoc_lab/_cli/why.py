"""`aoc-lab why`."""

import argparse
from pathlib import Path
from typing import Any

from aoc_helpers import read_text
from aoc_lab._check.why import why
from aoc_lab._cli.arguments import GRID_FILE, PART, WHICH_PUZZLE, add_command
from aoc_lab._core.progress import progress_bar
from aoc_lab._core.quoting import quote

IN_A_TERMINAL = """\
To find a small grid on which your program fails, name the file that it reads
and the command that runs it:

aoc-lab check --reads {file} -- python day10.py"""


def _why(args: argparse.Namespace) -> int:
    text = read_text(args.file)
    with progress_bar("Trying mistakes", None, "variant") as bar:

        def advance(total: int) -> None:
            bar.total = total
            bar.update()

        diagnosis = why(text, args.part, args.answer, args.puzzle, progress=advance)
    file = args.file if Path(args.file).is_file() else "input.txt"
    print(diagnosis.report(IN_A_TERMINAL.format(file=quote(file))))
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
