"""Imports run one way: notebooks, then aoc_lab, then aoc_helpers."""

import ast
import subprocess
import sys

from support import ROOT, cells, source

from aoc_lab.puzzles import PUZZLES


def imported(text):
    """Dotted names, down to the thing imported."""
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


def package():
    for path in (ROOT / "aoc_lab").rglob("*.py"):
        yield path, list(imported(path.read_text(encoding="utf-8")))


def test_the_helpers_need_only_numpy():
    names = imported((ROOT / "aoc_helpers.py").read_text(encoding="utf-8"))
    assert {name.partition(".")[0] for name in names} - sys.stdlib_module_names == {
        "numpy",
        "aoc_input",
    }


def test_nothing_that_a_notebook_calls_loads_a_notebook():
    users = {path.name for path, names in package() if any(n.endswith(".load") for n in names)}
    assert users == {"__init__.py", "edits.py", "export.py"}
    for puzzle in PUZZLES:
        code = "\n".join(source(cell) for cell in cells(puzzle) if cell["cell_type"] == "code")
        assert not [n for n in imported(code) if n.endswith(".load") or ".export" in n]


def test_the_package_imports_no_tests_and_each_puzzle_stands_alone():
    for path, names in package():
        foreign = [f"aoc_lab.{puzzle}" for puzzle in PUZZLES if puzzle != path.parent.name]
        if path.name == "puzzles.py":  # Where they are registered.
            foreign = []
        assert not [n for n in names if n.startswith((*foreign, "tests", "benchmarks"))], path
        if path.name == "draw.py":
            assert not [n for n in names if n.endswith((".model", ".read", ".run"))], path


def test_solving_imports_neither_matplotlib_nor_jupyter():
    code = (
        "import sys, aoc_lab.cli; aoc_lab.load('pipe_maze').solve('S7\\nLJ'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in modules
    assert not {"matplotlib", "IPython", "nbformat", "jupyter_client"} & set(modules)
