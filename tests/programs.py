"""Readers' programs that several test files check."""

from aoc_lab._check.outcome import Outcome
from aoc_lab._check.trials import Form, Own, Runs

HUNG, CRASH = Outcome(problem="timed out"), Outcome(problem="crashed", detail="KeyError")

# Hoof It, in two functions that are right.
TRAILS = """
def ends(text):
    rows = enumerate(text.split())
    at = {{(r, c): int(h) for r, row in rows for c, h in enumerate(row) if h != '.'}}
    def climb(r, c):
        near = [p for p in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)] if p in at]
        up = [p for p in near if at[p] == at[r, c] + 1]
        return [(r, c)] if at[r, c] == 9 else [end for p in up for end in climb(*p)]
    return [climb(*p) for p in at if at[p] == 0]
def part_one(text): return sum(len(set(each)) for each in ends(text))
def part_two(text): return sum(map(len, ends(text)))
"""
# The gap is for an expression that reads the input.
SCRIPT = (
    TRAILS
    + """
if __name__ == "__main__":
    import sys, pathlib, fileinput, numpy
    text = {}
    print(part_one(text))
    print(part_two(text))
"""
)
FUNCTIONS = TRAILS.format()


def solver_that(behave):
    """`behave` gives a number or an outcome for a question, or None to be right."""

    def solver(asked):
        got = behave(asked)
        return got if isinstance(got, Outcome) else Outcome(asked.expected if got is None else got)

    return solver


def runs_of(behave, own=None, puzzle="hoof_it", **form):
    """Part 1 of such a solver, whose `behave` is given only the text."""
    solver = solver_that(lambda asked: behave(asked.text))
    return Runs(puzzle, 1, solver, own and Own.read(own, puzzle), Form(**form))
