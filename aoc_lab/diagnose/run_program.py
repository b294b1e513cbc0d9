"""Run a reader's program on a grid, without a shell, and read its answer."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from aoc_helpers import InputError
from aoc_lab.diagnose.check import Outcome, Report, examine, grids_to_try

MAX_OUTPUT = 20_000_000  # Bytes. A program that loops while printing must not fill the disk.
NUMBER = r"(?:(?<!\w)-)?\d{1,30}(?:\.\d+)?"
DURATION = r"[\d.]+ ?[mnuµμ]?s\b"


def check_command(
    puzzle: str, part: int, command: Sequence[str], timeout: float, irregular: bool
) -> Report:
    total = len(grids_to_try(puzzle, irregular))
    with tqdm(desc="Checking", total=total, unit="grid", delay=2, leave=False) as progress:

        def solver(text: str) -> Outcome:
            outcome = run(command, text, part, timeout)
            progress.update()
            return outcome

        return examine(puzzle, part, solver, irregular)


def run(command: Sequence[str], text: str, part: int, timeout: float) -> Outcome:
    """The grid is standard input, and also a file wherever an argument holds `{}`."""
    with TemporaryDirectory(prefix="aoc-lab-", ignore_cleanup_errors=True) as folder:
        # Files, not pipes: a child that the program leaves running would hold a pipe open.
        grid, out, err = (Path(folder, name) for name in ("grid.txt", "stdout", "stderr"))
        grid.write_bytes(text.encode())
        # `which` finds the .bat and .cmd launchers that Windows would not.
        program = shutil.which(command[0]) or command[0]
        arguments = [program, *(word.replace("{}", str(grid)) for word in command[1:])]
        with grid.open("rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
            try:
                process = subprocess.Popen(
                    arguments, stdin=stdin, stdout=stdout, stderr=stderr, start_new_session=True
                )
            except OSError as error:
                raise InputError(f"Cannot run {command[0]!r}: {error.strerror}.") from None
            try:
                stopped = _wait(process, timeout, [out, err])
            finally:
                _kill_with_children(process)
        if stopped:
            return Outcome(problem="timed out", detail=stopped)
        printed, complaints = _read(out), _read(err)
    if process.returncode:
        detail = f"Exit status {process.returncode}.\n{_excerpt(complaints or printed)}"
        return Outcome(problem="crashed", detail=detail)
    detail = f"It printed:\n{_excerpt(printed)}" if printed else "It printed nothing."
    if (number := answer_in(printed, part)) is None:
        return Outcome(problem="gave no number", detail=detail)
    # Among other output, the wrong number may have been taken for the answer.
    return Outcome(number, detail=detail * (printed != str(number)))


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


def _wait(process: subprocess.Popen[bytes], timeout: float, outputs: list[Path]) -> str:
    """Wait for the program to end, or say why it has to be stopped."""
    deadline = time.monotonic() + timeout
    while process.poll() is None:
        if time.monotonic() > deadline:
            return f"It was stopped after {timeout:g} s. If it is only slow, raise --timeout."
        if sum(path.stat().st_size for path in outputs) > MAX_OUTPUT:
            return f"It was stopped after printing {MAX_OUTPUT // 10**6} MB."
        time.sleep(0.002)
    return ""


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _read(path: Path) -> str:
    """The output without its colour codes, whose digits would pass for an answer."""
    text = path.read_text(encoding="utf-8", errors="replace")
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b", "", text).strip()


def _excerpt(output: str) -> str:
    """Both ends, since some languages name the error first and others last."""
    lines = [line[:200] for line in output.splitlines()]
    return "\n".join(lines if len(lines) <= 14 else [*lines[:7], "...", *lines[-6:]])
