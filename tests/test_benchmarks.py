"""The baselines are right, and `solve` keeps to its memory whatever the shape."""

import subprocess
import sys

import brute
import pytest
from support import known_answers

from aoc_input import MAX_SIDE
from aoc_lab import load
from aoc_lab._core.samples import shipped
from aoc_lab._puzzles import PUZZLES, get
from benchmarks import ordinary, tight
from benchmarks.shapes import WORST
from benchmarks.solving import peak


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_baselines_agree_with_the_brute_force(puzzle):
    for text in [*map(get(puzzle).generator.small, range(100)), WORST[puzzle](12, 20)]:
        assert (
            ordinary.SOLVE[puzzle](text) == tight.SOLVE[puzzle](text) == brute.SOLVE[puzzle](text)
        )


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_baselines_solve_the_grid_that_they_are_timed_on(puzzle, tmp_path):
    (known,) = (a for path, p, a in known_answers() if (p, path.name) == (puzzle, "full.txt"))
    text = shipped(puzzle, "full")
    (tmp_path / "input.txt").write_text(text)
    printed = subprocess.check_output([sys.executable, ordinary.__file__, puzzle], cwd=tmp_path)
    assert printed.decode().splitlines() == [f"Part 1: {known[0]}", f"Part 2: {known[1]}"]
    assert list(tight.SOLVE[puzzle](text)) == known


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("shape", [(10, MAX_SIDE), (50, 20_000), (MAX_SIDE, 10)], ids=str)
def test_a_million_tiles_take_at_most_64_bytes_each(puzzle, shape):
    assert peak(load(puzzle).solve, WORST[puzzle](*shape) + "\n") <= 64
