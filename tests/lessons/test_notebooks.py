"""The notebooks keep their conventions, and work on a reader's grid."""

import ast
import re
import shutil
import sys

import brute
import pytest
from bs4 import BeautifulSoup
from nbconvert import SlidesExporter
from support import (
    ROOT,
    cells,
    code_cells,
    known_answers,
    lesson,
    lesson_on,
    run_cells,
    source,
    tags,
)

from aoc_helpers import InputError, read_text
from aoc_lab import load, sample
from aoc_lab._puzzles import PUZZLES, get, notebook_path
from aoc_lab.lesson import read_input

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES)


@each_puzzle
def test_size_limits(puzzle):
    prose = " ".join(source(cell) for cell in cells(puzzle) if cell["cell_type"] == "markdown")
    assert 1200 <= len(prose.partition("The lesson ends here")[0].split()) <= 2400
    assert len(prose.split()) <= 3600
    assert max(len(cell["source"]) for cell in code_cells(puzzle)) <= 25
    assert notebook_path(puzzle).stat().st_size <= 2_500_000


@each_puzzle
def test_saved_after_one_clean_run_so_that_nbval_compares_every_cell(puzzle):
    counts = [cell["execution_count"] for cell in code_cells(puzzle)]
    assert counts == list(range(1, len(counts) + 1))
    exempt = [tag for cell in code_cells(puzzle) for tag in tags(cell) if tag.startswith("nbval")]
    assert exempt == ["nbval-ignore-output"]
    saved = notebook_path(puzzle).read_text(encoding="utf-8")
    assert not re.search(r'NBVAL_|"stderr"|"widgets"|jupyter\.widget|"execution"', saved)


@each_puzzle
def test_every_figure_has_alt_text(puzzle):
    outputs = [output for cell in code_cells(puzzle) for output in cell["outputs"]]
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
    text = "\n".join(source(cell) for cell in code_cells(puzzle) if "solution" in tags(cell))
    for node in ast.parse(text).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", node.names[0].name).partition(".")[0]
            assert name in {*sys.stdlib_module_names, "numpy", "aoc_helpers"}
        else:
            assert isinstance(node, ast.FunctionDef | ast.Assign | ast.AnnAssign)


def replaced(run):
    return [name for name, value in run.defined.items() if run.names[name] is not value]


@each_puzzle
def test_later_cells_replace_no_definition(puzzle):
    assert "solve" in lesson(puzzle).defined
    assert replaced(lesson(puzzle)) == []


@pytest.mark.parametrize("later", [[], ["solution"]])
def test_a_replaced_definition_would_be_noticed(later):
    twice = [
        {"id": "", "source": "def solve(): ...", "metadata": {"tags": each}}
        for each in (["solution"], later)
    ]
    assert replaced(run_cells(twice, {})) == ["solve"]


@each_puzzle
def test_the_package_reads_the_same_tiles(puzzle):
    loaded = vars(load(puzzle))
    assert (loaded["TILES"], loaded.get("ALIASES", {})) == (get(puzzle).tiles, get(puzzle).aliases)


@each_puzzle
def test_drawing_code_and_the_extras_are_folded(puzzle):
    book = cells(puzzle)
    assert all(c["metadata"]["jupyter"]["source_hidden"] for c in book if "figure" in tags(c))
    end = next(n for n, cell in enumerate(book) if "The lesson ends here" in source(cell))
    headings = [(n, c) for n, c in enumerate(book) if source(c).startswith("## ")]
    assert all((n > end) == ("jp-MarkdownHeadingCollapsed" in c["metadata"]) for n, c in headings)


@pytest.mark.parametrize(
    "puzzle, text",
    [
        ("hoof_it", "."),
        ("hoof_it", "\n".join("0123456789" * 30)),
        ("hoof_it", "5" * 300),
        ("pipe_maze", "S7\nLJ"),
        ("pipe_maze", f"S{'-' * 298}7\n|{'.' * 298}|\nL{'-' * 298}J"),
        ("pipe_maze", sample("pipe_maze", "decoys")),
    ],
    ids=["one tile", "one column", "no trailhead", "smallest", "three rows", "decoys"],
)
def test_an_odd_grid_breaks_no_cell(puzzle, text):
    run = lesson_on(puzzle, text)
    assert "Part 1: {}\nPart 2: {}\n".format(*brute.SOLVE[puzzle](text)) in run.printed
    assert "the pasted grid" in run.printed
    pictures = [bundle["image/png"] for bundles in run.bundles.values() for bundle in bundles]
    assert {"close-up", "explorer", "agree"} < set(run.bundles)
    assert len(pictures) >= 3 and min(map(len, pictures)) > 5000


@each_puzzle
def test_the_lessons_own_grid_prints_its_answers(puzzle):
    (answers,) = (a for path, p, a in known_answers() if (p, path.name) == (puzzle, "full.txt"))
    assert "Part 1: {}\nPart 2: {}\n".format(*answers) in lesson(puzzle).printed


@pytest.mark.slow
@pytest.mark.parametrize(
    "path, puzzle, answers", [row for row in known_answers() if re.search("real|long", row[0].name)]
)
def test_a_readers_file_prints_its_answers_and_its_name_but_not_its_folder(path, puzzle, answers):
    run = lesson_on(puzzle, path=str(path))
    assert "{}.\nPart 1: {}\nPart 2: {}\n".format(path.name, *answers) in run.printed
    assert str(path.parent) not in run.printed + str(run.bundles)
    assert len(str(run.bundles["explorer"])) < 200_000


@each_puzzle
def test_the_default_input_is_found_from_any_folder_and_no_other_is(puzzle, tmp_path, monkeypatch):
    full = read_text(ROOT / "inputs" / puzzle / "full.txt")
    monkeypatch.chdir(tmp_path)
    assert read_input(puzzle, f"../inputs/{puzzle}/full.txt").text == full
    with pytest.raises(InputError, match="no file"):
        read_input(puzzle, "full.txt")


def ask_why(puzzle, path, answer):
    (cell,) = (cell for cell in cells(puzzle) if cell["id"] == "yours")
    *setup, last = source(cell).splitlines()
    names = lesson(puzzle).names | {"INPUT": path}
    exec("\n".join(setup), names)
    return str(eval(last, names | {"my_part": 2, "my_answer": answer}))


@pytest.mark.parametrize(
    "puzzle, grid, right", [("hoof_it", "valley", 5), ("pipe_maze", "pocket", 3)]
)
def test_why_judges_the_input_as_it_is_set_now_and_names_it(puzzle, grid, right, tmp_path):
    shutil.copy(ROOT / "inputs" / puzzle / f"{grid}.txt", tmp_path / "mine.txt")
    assert "is right for mine.txt" in ask_why(puzzle, tmp_path / "mine.txt", right)
    with pytest.raises(InputError, match="no file"):
        ask_why(puzzle, tmp_path / "mistyped.txt", right)


def test_the_other_puzzles_input_is_one_line_that_says_so():
    with pytest.raises(InputError, match="looks like a Hoof It map") as caught:
        lesson_on("pipe_maze", sample("hoof_it", "valley"))
    assert len(caught.value._render_traceback_()) == 1


def test_the_folded_answers_to_try_it_do_what_they_say():
    land, maze = (
        source(cell).split('"""')[1].split()
        for puzzle in ("hoof_it", "pipe_maze")
        for cell in cells(puzzle)
        if "try-it" in tags(cell)
    )
    assert (brute.hoof_it("\n".join(land)), brute.pipe_maze("\n".join(maze))) == ((3, 5), (7, 3))
    land[2] = land[2][:4] + "5" + land[2][5:]
    score, rating = brute.hoof_it("\n".join(land))
    assert score == 3 and rating > 5
    assert brute.pipe_maze("\n".join(["-F---7.", ".|.7.|L", *maze[2:]])) == (7, 4)


def test_one_face_of_each_corner_is_a_few_too_low_at_full_size():
    pipe = load("pipe_maze")
    maze, loop = pipe.prepare(sample("pipe_maze", "full"))
    assert 429 - 10 < pipe.enclosed_by_hand(maze, loop, both_faces=False).sum() < 429


@pytest.mark.slow
@each_puzzle
def test_stock_nbconvert_makes_a_deck_of_short_slides(puzzle):
    deck = BeautifulSoup(SlidesExporter().from_filename(notebook_path(puzzle))[0], "html.parser")
    slides = deck.select(".slides > section > section")
    assert len(slides) > 40 and max(len(slide.select("img")) for slide in slides) <= 2
    assert max(len(slide.text.split()) for slide in slides) < 260
    assert "stepper(" not in deck.select_one(".slides").text
    assert "pre-wrap" in deck.select_one(".slides style").text, "or long lines are cut off"


@each_puzzle
def test_the_teaching_plan_follows_the_lessons_headings(puzzle):
    manual = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    plan = manual.partition(f"## {get(puzzle).title}\n")[2].partition("\n## ")[0]
    planned = re.findall(r"^\| \d+–\d+ \| (.*?) \|", plan, re.M)
    headings = re.findall(r"^## (.*)", "\n".join(map(source, cells(puzzle))), re.M)
    assert len(planned) > 5 and planned == [each for each in headings if each in planned]
