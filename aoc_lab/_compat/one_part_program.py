"""One part of a program, read by a fixed rule."""

import re
from collections.abc import Sequence

from aoc_lab._check.check_function import examine
from aoc_lab._check.outcome import Outcome
from aoc_lab._check.program.run import execute
from aoc_lab._check.report import Report

__all__ = ["answer_in", "check_command", "run"]

NUMBER = r"(?:(?<!\w)-)?\d{1,30}(?:\.\d+)?"
DURATION = r"[\d.]+ ?[mnuµμ]?s\b"


def check_command(
    puzzle: str, part: int, command: Sequence[str], timeout: float, irregular: bool
) -> Report:
    return examine(puzzle, part, lambda text: run(command, text, part, timeout), irregular)


def run(command: Sequence[str], text: str, part: int, timeout: float) -> Outcome:
    """The grid is standard input, and also a file wherever an argument holds `{}`."""
    ran = execute(command, text, timeout)
    if not ran.clean or (number := answer_in(ran.printed, part)) is None:
        return ran.failure()
    return Outcome(number, detail="" if ran.printed == str(number) else ran.failure().detail)


def answer_in(output: str, part: int) -> float | None:
    """The number on the last `Part N:` line if there is one, else the last number printed."""
    word = ("one", "two")[part - 1]
    label = rf"(?i)\bpart[ _]?(?:{part}|{word})(?: (?:answer|result|solution))? *[:=]\s*(.*)"
    # Timers are often given the same label as the answer.
    if labelled := [rest for rest in re.findall(label, output) if not re.match(DURATION, rest)]:
        numbers = re.findall(NUMBER, re.sub(r"(?<=\d),(?=\d{3}\b)", "", labelled[-1]))[:1]
    else:
        numbers = re.findall(NUMBER, output)
    if not numbers:
        return None
    whole, _, fraction = numbers[-1].partition(".")
    return float(numbers[-1]) if fraction.strip("0") else int(whole)
