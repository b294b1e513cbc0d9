"""The recipes of docs/teaching.md, run as they are written."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

import brute
import nbformat
import pytest
from support import ROOT

from aoc_lab._publish.export import export

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name == "nt", reason="They are for sh.")]
START = f"""import sys
sys.path.insert(0, {str(ROOT / "tests")!r})
import brute
a, b = brute.hoof_it(open("input.txt").read())
"""
PRINT = 'print("Part 1:", a)\nprint("Part 2:", b)\n'


def follow(heading, folder):
    section = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8").partition(heading)[2]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    recipe = re.search(r"```sh\n(.*?)```", section, re.S)[1]
    subprocess.run(["sh", "-ec", recipe], cwd=folder, env=os.environ | {"PATH": path}, check=True)


def test_the_key_has_the_answers_to_each_students_grid(tmp_path):
    follow("## A grid for each student", tmp_path)
    key = (tmp_path / "class" / "key.log").read_text().splitlines()
    grids = sorted((tmp_path / "class").glob("*.txt"))
    assert len(grids) == 3
    assert key == [
        "{} Part 1: {} Part 2: {}".format(grid.stem, *brute.pipe_maze(grid.read_text()))
        for grid in grids
    ]


def test_a_class_is_marked(tmp_path):
    (handed_in := tmp_path / "submissions").mkdir()
    scripts = {
        "wrong one.py": START + "a = b\n" + PRINT,
        "starter.py": 'text = open("input.txt").read()\n',
        "crashing.py": START + "[][a]\n" + PRINT,
        "looping.py": START + "while True: pass\n" + PRINT,
    }
    for name, code in scripts.items():
        (handed_in / name).write_text(code)
    cells = [nbformat.v4.new_code_cell(code) for code in (START, "a", "b")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), handed_in / "right.ipynb")
    (copy,) = export(["hoof_it"], tmp_path, "student", None)
    copy.rename(handed_in / "untouched.ipynb")

    follow("## Marking a class", tmp_path)
    *rows, lesson, wrong = list(csv.reader((tmp_path / "marks.csv").read_text().splitlines()))[1:]
    assert [*rows, wrong] == [
        ["crashing.py", "wrong", "wrong", "crashed"],
        ["looping.py", "wrong", "wrong", "timed out"],
        ["right.ipynb", "right", "right", ""],
        ["starter.py", "no answer", "no answer", "gave no number"],
        ["wrong one.py", "wrong", "right", "parts_swapped"],
    ]
    # Which of the two it is depends on the machine's speed.
    assert lesson[1:] in (["wrong", "wrong", "timed out"], ["not checked", "not checked", ""])
