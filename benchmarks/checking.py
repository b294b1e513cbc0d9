"""What `check` costs in time and memory, for an ordinary script and for ones that print a lot."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_lab._core.samples import shipped
from aoc_lab._puzzles import PUZZLES
from benchmarks import ordinary
from benchmarks.solving import Table
from benchmarks.waiting import AOC_LAB

RUN = "import runpy; runpy.run_path('ordinary.py', run_name='__main__')"
# What the script prints on every grid before its answers, and the flags of the check.
NOISES = {
    "Nothing more": ("", []),
    "One line of 15 MB": ("print('7 ' * 7_500_000)", []),
    "15 MB in 150,000 lines": ("print(('seen 12345' + '.' * 89 + '\\n') * 150_000)", []),
    "20,000 lines that match `--answer-pattern`": (
        "print('Part 1: 7\\n' * 20_000)",
        ["--part", "1", "--answer-pattern", r"Part 1: (\d+)"],
    ),
}


def _measure(folder: str, command: list[str]) -> tuple[float, float]:
    """The seconds that a command takes, and the most megabytes that it or any child holds."""
    # An installed package has its bytecode, so the wait should not include compiling it.
    cached = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=cached, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{command} ended with {process.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - started, usage.ru_maxrss * unit / 1e6


def checks() -> Table:
    yield ["Puzzle", "The script also prints", "Time", "Time over one run's", "Peak memory"]
    for puzzle in PUZZLES:
        with TemporaryDirectory() as folder:
            Path(folder, "input.txt").write_text(shipped(puzzle, "full"))
            shutil.copy(ordinary.__file__, folder)
            for noise, (code, flags) in NOISES.items():
                script = [sys.executable, *(["-c", f"{code}; {RUN}"] if code else ["ordinary.py"])]
                check = [str(AOC_LAB), "check", "--reads", "input.txt", *flags, "--"]
                once = min(_measure(folder, [*script, puzzle])[0] for _ in range(3))
                took, peak = _measure(folder, [*check, *script, puzzle])
                yield [puzzle, noise, f"{took:.1f} s", f"{took / once:.0f}×", f"{peak:.0f} MB"]
