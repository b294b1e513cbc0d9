"""The notebooks keep their conventions, and work on a reader's grid."""

import ast
import re
import sys

import brute
import pytest
from support import cells, known_answers, lesson, source, tags

from aoc_helpers import read_text
from aoc_lab import load, sample
from aoc_lab.puzzles import PUZZLES, module, notebook_path

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES)


def code(puzzle):
    return [cell for cell in cells(puzzle) if cell["cell_type"] == "code"]


@each_puzzle
def test_size_limits(puzzle):
    prose = " ".join(source(cell) for cell in cells(puzzle) if cell["cell_type"] == "markdown")
    assert 1200 <= len(prose.partition("## Make it fast")[0].split()) <= 2000
    assert len(prose.split()) <= 2800
    assert max(len(cell["source"]) for cell in code(puzzle)) <= 25
    assert notebook_path(puzzle).stat().st_size <= 1_500_000


@each_puzzle
def test_saved_after_one_clean_run_so_that_nbval_compares_every_cell(puzzle):
    counts = [cell["execution_count"] for cell in code(puzzle)]
    assert counts == list(range(1, len(counts) + 1))
    exempt = [tag for cell in code(puzzle) for tag in tags(cell) if tag.startswith("nbval")]
    assert exempt == ["nbval-ignore-output"]
    saved = notebook_path(puzzle).read_text(encoding="utf-8")
    assert not re.search(r'NBVAL_|"stderr"|"widgets"|"execution"', saved)


@each_puzzle
def test_every_figure_has_alt_text(puzzle):
    outputs = [output for cell in code(puzzle) for output in cell["outputs"]]
    pictures = [output for output in outputs if "image/png" in output.get("data", {})]
    assert len(pictures) >= 8
    assert all(len(each["metadata"]["image/png"]["alt"].split()) >= 6 for each in pictures)


@each_puzzle
def test_the_parameters_cell_only_sets_input_and_text(puzzle):
    (cell,) = (cell for cell in cells(puzzle) if "parameters" in tags(cell))
    exec(source(cell), {}, values := {})
    assert values == {"INPUT": f"../inputs/{puzzle}/full.txt", "TEXT": ""}


@each_puzzle
def test_solution_cells_only_define_and_import_little(puzzle):
    text = "\n".join(source(cell) for cell in code(puzzle) if "solution" in tags(cell))
    for node in ast.parse(text).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", node.names[0].name).partition(".")[0]
            assert name in {*sys.stdlib_module_names, "numpy", "aoc_helpers"}
        else:
            assert isinstance(node, ast.FunctionDef | ast.Assign | ast.AnnAssign)


@each_puzzle
def test_later_cells_replace_no_definition_and_the_package_reads_the_same_tiles(puzzle):
    loaded, names = vars(load(puzzle)), lesson(puzzle).names
    assert all(callable(names[name]) for name, value in loaded.items() if callable(value))
    assert loaded["TILES"] == module(puzzle).TILES
    assert loaded.get("ALIASES", {}) == module(puzzle).ALIASES


@pytest.mark.parametrize(
    "puzzle, text",
    [
        ("hoof_it", "."),
        ("hoof_it", "\n".join("0123456789" * 30)),
        ("pipe_maze", "S7\nLJ"),
        ("pipe_maze", sample("pipe_maze", "decoys")),
    ],
    ids=["one tile", "one column", "smallest", "decoys"],
)
def test_an_odd_grid_breaks_no_cell(puzzle, text):
    assert (
        "Part 1: {}\nPart 2: {}\n".format(*brute.SOLVE[puzzle](text))
        in lesson(puzzle, text).printed
    )


@pytest.mark.parametrize(
    "path, puzzle, answers", [row for row in known_answers() if re.search("full|real", row[0].name)]
)
def test_a_full_size_grid_prints_its_answers(path, puzzle, answers):
    text = "" if path.name == "full.txt" else read_text(path)
    assert "Part 1: {}\nPart 2: {}\n".format(*answers) in lesson(puzzle, text).printed


def test_the_folded_playground_answers_do_what_they_say():
    land = sample("hoof_it", "valley").split()
    land[2] = land[2][:4] + "5" + land[2][5:]
    score, rating = brute.hoof_it("\n".join(land))
    assert score == 3 and rating > 5
    maze = sample("pipe_maze", "first").split()
    maze[:2] = "-F---7" + maze[0][6:], ".|.7" + maze[1][4:]
    assert brute.pipe_maze("\n".join(maze)) == (7, 4)
