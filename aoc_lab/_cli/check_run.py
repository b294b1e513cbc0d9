"""`aoc-lab check`, from its arguments to what it prints."""

import json
import os
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_helpers import InputError, read_text
from aoc_lab._check.program.borrow import borrow, on_loan
from aoc_lab._check.program.check_program import UNCLEAR, Program, check_program
from aoc_lab._check.program.notebook import notebook_command
from aoc_lab._check.report import Report
from aoc_lab._check.trials import Own
from aoc_lab._cli.arguments import NAMES
from aoc_lab._core.files import write_whole
from aoc_lab._core.progress import progress_bar
from aoc_lab._core.small_grids import SHOWN, size
from aoc_lab._puzzles import PUZZLES, get

PYTHON = r"|py(thon[\d.]*)?(\.exe)?"  # What may come before a notebook in a command.


def run_check(args: Namespace) -> int:
    if not args.command:
        raise InputError("Give the command that runs your program after --, as in -- python a.py")
    # The parser is shown a placeholder for whatever follows --.
    named = None if args.puzzle == "COMMAND" else args.puzzle
    if named not in (None, *PUZZLES):
        raise InputError(
            f"There is no puzzle {named!r}. Name {NAMES}, and put -- before a command."
        )
    parts = [args.part] if args.part else [1, 2]
    with _signals_interrupt(), ExitStack() as stack:
        reads = stack.enter_context(borrow(args.reads)) if args.reads else None
        own = _own_input(args.input, args.reads, named)
        if not (puzzle := own.puzzle if own else named):
            raise InputError(f"There is no input to tell the puzzle by. Name it: {NAMES}.")
        command = args.command
        *python, notebook = command
        if notebook.endswith(".ipynb") and re.fullmatch(
            PYTHON, " ".join(Path(w).name for w in python)
        ):
            scratch = stack.enter_context(TemporaryDirectory(prefix="aoc-lab-"))
            command = notebook_command(Path(notebook), Path(scratch), *python)
        bar = stack.enter_context(progress_bar("Checking", None, " grids"))
        program = Program(command, args.timeout, parts, args.answer_pattern, reads, bar.update)
        reports = check_program(puzzle, program, own, args.irregular, args.realistic)
    if args.json:
        print(json.dumps({"parts": [report.as_json() for report in reports]}))
    else:
        _print(reports)
    if program.layout.unclear:
        raise InputError(UNCLEAR)
    # A part that is not written yet fails only if it was asked for, or is all that there is.
    judged = [report for report in reports if report.answered] or reports
    return int(not all(report.ok for report in judged))


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """Treat a request to end as Ctrl-C, once, so that nothing breaks into the clean-up.

    The program runs in a session of its own, so only that clean-up can end it.
    """
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {n: signal.getsignal(n) for n in numbers if signal.getsignal(n) != signal.SIG_IGN}

    def interrupt(*_: object) -> None:
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    try:
        for number in before:
            signal.signal(number, interrupt)
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _own_input(given: Path | None, reads: Path | None, puzzle: str | None) -> Own | None:
    at_reads = None
    if reads and (reads.exists() or reads.is_symlink()):
        try:
            if not reads.is_file():
                raise InputError("It is not an ordinary file.")
            at_reads = _read(reads, puzzle)
        except InputError as error:
            raise InputError(
                f"--reads must name your input, but {reads} is none. {error}"
            ) from None
    if given is None:
        return at_reads
    if on_loan(given):
        with borrow(given):  # That puts it back, or refuses while another check has it.
            pass
    return _read(given, puzzle)


def _read(path: Path, puzzle: str | None) -> Own:
    text = read_text(path)
    saved = path.read_bytes().decode(errors="surrogateescape") if path.is_file() else None
    return Own.read(text, puzzle, saved)


def _print(reports: list[Report]) -> None:
    text = "\n\n".join(str(_with_grid_saved(_shortened(each, reports))) for each in reports)
    if "utf" not in (sys.stdout.encoding or "utf").lower():  # Draw the pipes as they are typed.
        aliases = get(reports[0].puzzle).aliases
        text = text.translate({ord(a): tile for a, tile in aliases.items() if not a.isascii()})
    print(text)


def _shortened(report: Report, reports: list[Report]) -> Report:
    """The report, cut to its verdict if it repeats part 1's or would distract from a real bug."""
    first = reports[0]
    wrong = [each for each in reports if each.verdict == "wrong"]
    urgent = [each for each in wrong if each.on_input not in ("", "right")]
    if (report.corner and wrong) or (report in wrong and report.on_input == "right" and urgent):
        cause = "That can wait until the other part is right."
    elif report is not first and report.answered and _fault(report) == _fault(first) != ("",) * 3:
        cause = "It fails just as part 1 does."
    else:
        return report
    return report.with_only(cause)


def _fault(report: Report) -> tuple[str, str, str]:
    return report.problem, report.detail, report.cause


def _with_grid_saved(report: Report) -> Report:
    """A grid too large to print goes into a new file, unless an earlier check has put it there."""
    if not (report.grid and report.shows_grid and size(report.grid) > SHOWN):
        return report
    data = report.grid.encode()
    paths = (Path(f"failing_{report.puzzle}_{number}.txt") for number in count(1))
    path = next(
        path
        for path in paths
        if (path.read_bytes() == data if path.is_file() else not os.path.lexists(path))
    )
    try:
        write_whole(path, data)
    except OSError as error:
        return replace(
            report, notes=[*report.notes, f"It could not be saved ({error}): use --json."]
        )
    return replace(report, saved_as=str(path))
