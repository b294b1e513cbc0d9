"""What several test files share: the known answers, the command, and notebooks run in-process."""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import chdir, redirect_stdout
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from aoc_lab import figures, widgets
from aoc_lab.puzzles import PUZZLES, notebook_path

ROOT = Path(__file__).parent.parent
FOLDERS = [ROOT / "inputs", *map(Path, filter(None, [os.environ.get("AOC_LAB_CASES")]))]
COMMAND = [sys.executable, "-m", "aoc_lab"]


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def known_answers():
    """(path, puzzle, answers), with None for an answer that is not known."""
    for folder in FOLDERS:
        for row in rows(folder / "answers.tsv"):
            (puzzle,) = (name for name in PUZZLES if name in row["file"])
            answers = [None if row[part] == "-" else int(row[part]) for part in ("part1", "part2")]
            yield folder / row["file"], puzzle, answers


def aoc_lab(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def cells(puzzle):
    return json.loads(notebook_path(puzzle).read_bytes())["cells"]


def source(cell):
    return "".join(cell["source"])


def tags(cell):
    return cell["metadata"].get("tags", [])


@cache
def lesson(puzzle, text=""):
    """Run a notebook here, and keep its names, its printing, and each cell's figures."""
    names, printed, drawn, current = {}, io.StringIO(), {}, []
    blank = figures.Image.new("RGB", (1, 1))

    def keep(figure):
        figures.plt.close(figure)
        current.append(figure)
        return blank

    with (
        patch.object(figures, "render", keep),
        patch.object(widgets, "render", keep),
        patch.object(figures, "display"),
        chdir(ROOT / "notebooks"),
        redirect_stdout(printed),
    ):
        figures.plt.switch_backend("agg")
        for cell in cells(puzzle):
            if cell["cell_type"] == "code":
                current = drawn[cell["id"]] = []
                exec(source(cell), names)
                if "parameters" in tags(cell):
                    names["TEXT"] = text
    return SimpleNamespace(names=names, printed=printed.getvalue(), figures=drawn)
