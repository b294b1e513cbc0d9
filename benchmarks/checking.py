"""What `check` costs in time and memory, for an ordinary script and for ones that print a lot."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from aoc_lab._core.samples import shipped
from aoc_lab._puzzles import PUZZLES
from benchmarks import ordinary
from benchmarks.solving import Table
from benchmarks.waiting import AOC_LAB

RUN = "import runpy; runpy.run_path('ordinary.py', run_name='__main__')"
# A child's peak starts at its parent's, so a small process stands between it and the benchmark.
WATCH = """import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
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
    watched = [sys.executable, "-c", WATCH, *command]
    seconds, peak = map(float, subprocess.check_output(watched, cwd=folder, env=cached).split())
    return seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6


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
