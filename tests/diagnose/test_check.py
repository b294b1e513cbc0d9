"""The checker catches every mistake, passes right solvers, and reports how a solver failed."""

import brute
import pytest
from aoc_lab.mistakes import mistakes_of

from aoc_lab import check
from aoc_lab.diagnose.trial_grids import size
from aoc_lab.puzzles import PUZZLES, module
from benchmarks.methods import METHODS, pipe

PARTS = [(puzzle, part) for puzzle in PUZZLES for part in (1, 2)]
MISTAKES = [(*key, mistake) for key in PARTS for mistake in mistakes_of(*key) if mistake.variants]


@pytest.mark.parametrize(
    "puzzle, part, mistake", MISTAKES, ids=[f"{m.name}-{part}" for _, part, m in MISTAKES]
)
def test_every_variant_is_caught_on_a_small_grid_and_named(puzzle, part, mistake):
    model = module(puzzle, "model")
    for variant, how in mistake.variants.items():
        report = check(puzzle, part, lambda t, how=how: model.run(model.read(t), part, how).total)
        assert not report.ok, variant
        assert size(report.grid) <= 100
        assert report.expected == brute.SOLVE[puzzle](report.grid)[part - 1] != report.got
        assert mistake in report.mistakes, variant


@pytest.mark.parametrize("puzzle, part", PARTS)
def test_every_method_of_the_notebooks_passes_on_irregular_grids_too(puzzle, part):
    for name, method in METHODS[puzzle].items():
        if part == 2 or "part 2 only" not in name:
            report = check(puzzle, part, lambda t, m=method: m(t)[part - 1], irregular=True)
            assert report.ok, name


def trusting_first_step(text):
    maze = pipe.parse(text)
    return len(pipe.find_loop(maze, pipe.find_all(maze, "S")[0])) // 2


def digits_only(text):
    return brute.hoof_it("\n".join("".join(str(int(t)) for t in row) for row in text.split()))[0]


@pytest.mark.parametrize(
    "puzzle, solver", [("pipe_maze", trusting_first_step), ("hoof_it", digits_only)]
)
def test_a_solver_may_rely_on_the_promises_unless_asked(puzzle, solver):
    assert check(puzzle, 1, solver).ok
    assert not check(puzzle, 1, solver, irregular=True).ok


def test_a_recursive_walk_fails_on_a_long_loop():
    def count(tiles):
        return 0 if next(tiles, None) is None else 1 + count(tiles)

    report = check("pipe_maze", 1, lambda text: count(iter(pipe.prepare(text)[1])) // 2)
    assert (report.problem, report.got) == ("crashed", None)
    assert size(report.grid) > 100
    assert [mistake.name for mistake in report.mistakes] == ["recursion"]


@pytest.mark.parametrize(
    "solver, says",
    [
        (lambda text: 1 / 0, "crashed.\nZeroDivisionError"),
        (lambda text: exit(), "crashed.\nSystemExit"),
        (print, "gave no number.\nIt returned None"),
        (lambda text: float("nan"), "got nan"),
        (lambda text: -1, "got -1"),
    ],
)
def test_a_failure_is_reported_as_what_it_is_with_its_grid(solver, says):
    report = check("pipe_maze", 1, solver)
    assert says in str(report) and report.grid in str(report) + "\n"
    assert report.mistakes == []
