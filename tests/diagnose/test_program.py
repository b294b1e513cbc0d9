"""`aoc-lab check` with real programs."""

import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil
import pytest
from support import COMMAND, ROOT, aoc_lab

from aoc_lab.diagnose.run_program import answer_in

PYTHON = [sys.executable, "-S", "-c"]
BRUTE = f"import sys; sys.path.insert(0, {str(ROOT / 'tests')!r}); import brute; "
# Starts a child, records both process ids, and hangs.
HANGS = """import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
with open(sys.argv[1], "a") as file: print(os.getpid(), child.pid, file=file)
time.sleep(100)"""


def check(*command, options=()):
    return aoc_lab("check", "hoof_it", "--part", 1, *options, "--", *command)


def assert_all_ended(record):
    ids = [int(word) for word in record.read_text().split()]
    assert ids
    for pid in ids:
        with suppress(psutil.NoSuchProcess):
            assert psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_right_program_passes_on_standard_input():
    result = check(
        *PYTHON, BRUTE + "print('Part 1: %d\\nPart 2: %d' % brute.hoof_it(sys.stdin.read()))"
    )
    assert (result.returncode, "right on all" in result.stdout) == (0, True)


def test_a_wrong_program_that_reads_a_file_is_named():
    result = check(*PYTHON, BRUTE + "print(brute.hoof_it(open(sys.argv[1]).read())[1])", "{}")
    assert (result.returncode, "parts_swapped" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    "code, says",
    [
        ("print('a: 5, b: -7')", "got -7.\nIt printed:\na: 5"),
        ("print(3); 1 / 0", "ZeroDivisionError"),
        ("print('done')", "gave no number"),
    ],
)
def test_a_failure_is_reported_with_what_was_printed(code, says):
    result = check(*PYTHON, code)
    assert (result.returncode, says in result.stdout) == (1, True)


def test_arguments_reach_the_program_untouched_by_any_shell():
    result = check(*PYTHON, "import sys; print(sys.argv[1:])", "--", "$HOME; *")
    assert "['--', '$HOME; *']" in result.stdout


def test_a_missing_program_is_bad_usage():
    result = check("no-such-program")
    assert (result.returncode, "Cannot run 'no-such-program'" in result.stderr) == (2, True)


def test_a_hang_is_stopped_with_its_children_and_shows_progress(tmp_path):
    result = check(*PYTHON, HANGS, tmp_path / "ids", options=["--timeout", "2.5"])
    assert (result.returncode, "timed out" in result.stdout) == (1, True)
    assert "Checking" in result.stderr
    assert_all_ended(tmp_path / "ids")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process Ctrl-C.")
def test_ctrl_c_leaves_no_process(tmp_path):
    record = tmp_path / "ids"
    command = [*COMMAND, "check", "hoof_it", "--part", "1", "--", *PYTHON, HANGS, record]
    # A test run started in the background would pass on its deafness to Ctrl-C.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        while process.poll() is None and not (record.exists() and record.read_text()):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert_all_ended(record)


@pytest.mark.parametrize(
    "output, answer",
    [
        ("Part 1: 12\nPart 2: 34\ntook 5 ms", 12),
        ("part 1: 12 (in 3 ms)", 12),
        ("day-10 gives 7, then 42.", 42),
        ("Part One: 2\nPart Two: 0", 2),
        ("part1 = 2\npart2 = 0", 2),
        ("Part 1 answer: 7,041\nPart 2 answer: 0", 7041),
        ("Part 1: 2\npart1: 0.53ms", 2),
        ("-3", -3),
        ("8.0", 8),
        ("Part 1: none\n5", None),
        ("", None),
    ],
)
def test_the_answer_is_the_labelled_number_or_the_last(output, answer):
    assert answer_in(output, 1) == answer
