"""What the command prints, how it exits, and what `open` does to a folder."""

import pytest
from support import ROOT, aoc_lab

from aoc_lab import sample

VALLEY = ROOT / "inputs" / "hoof_it" / "valley.txt"


def test_solve_prints_exactly_the_two_answers():
    from_file, piped = aoc_lab("solve", VALLEY), aoc_lab("solve", "-", input="S7\nLJ")
    assert (from_file.returncode, from_file.stderr) == (0, "")
    assert (from_file.stdout, piped.stdout) == ("Part 1: 3\nPart 2: 5\n", "Part 1: 2\nPart 2: 0\n")


def test_a_title_is_one_warning_on_standard_error():
    result = aoc_lab("solve", "-", input="My input\nS7\nLJ")
    assert result.stdout == "Part 1: 2\nPart 2: 0\n"
    assert result.stderr == "aoc-lab: warning: Skipped the title 'My input' above the grid.\n"


@pytest.mark.parametrize("answer, status, says", [(3, 0, "is right"), (5, 1, "parts_swapped")])
def test_why_exits_1_only_for_a_wrong_answer(answer, status, says):
    result = aoc_lab("why", VALLEY, "--part", 1, "--answer", answer)
    assert (result.returncode, says in result.stdout) == (status, True)


def test_generate_follows_its_seed_and_size():
    assert aoc_lab("generate", "hoof_it", "--seed", 2).stdout == sample("hoof_it", "full")
    one, other = (aoc_lab("generate", "pipe_maze", "--size", "12x20").stdout for _ in range(2))
    assert [len(row) for row in one.split()] == [20] * 12
    assert one != other


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["solve", "missing.txt"],
        ["solve", ROOT / "Makefile"],
        ["why", VALLEY, "--part", 3, "--answer", 1],
        ["generate", "pipe_maze", "--size", "1x9"],
        ["generate", "hoof_it", "--size", "9000x9000"],
        ["check", "hoof_it", "--part", 1],
        ["open", VALLEY, "--copy-only"],
    ],
    ids=str,
)
def test_bad_input_or_usage_is_one_line_and_status_2(arguments):
    result = aoc_lab(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)


def test_open_restores_what_is_missing_and_keeps_edits(tmp_path):
    assert aoc_lab("open", tmp_path, "--copy-only").returncode == 0
    edited, deleted = sorted(tmp_path.glob("notebooks/*.ipynb"))
    edited.write_text("my notes")
    deleted.unlink()
    assert f"Kept your own {edited}" in aoc_lab("open", tmp_path, "--copy-only").stdout
    assert edited.read_text() == "my notes"
    assert deleted.read_bytes() == (ROOT / "notebooks" / deleted.name).read_bytes()
