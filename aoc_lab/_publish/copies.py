"""Notebooks to hand out: a post's download, and the student copy. Neither has outputs.

`student_copy(path)` is all that it takes to get a student's notebook.
"""

import re
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.preprocessors import ClearOutputPreprocessor

from aoc_lab._publish import blanks, pictures
from aoc_lab._publish.article import REMOVE_CELL
from aoc_lab._publish.cells import is_lesson, read, tags
from aoc_lab._publish.personal import hide_folders, set_parameters, stock_input, warn_of_homes

# Lessons saved before the tag `answer` existed have only these folds to go by.
_UNTAGGED_ANSWER = re.compile(r"<details><summary>(Solution|One way)</summary>.*?</details>", re.S)


def download(notebook: Any) -> bytes:
    return _saved(_without(notebook, REMOVE_CELL))


def student_copy(path: Path, grid: str | None = None, *, whole_solution: bool = True) -> bytes:
    """The notebook at `path` for students: no outputs or answers, and every exercise blank.

    A grid goes into the notebook itself, to travel with it. Without `whole_solution`, the cells
    tagged `whole-solution` are left out too.
    """
    notebook = read(path)
    pictures.attach(notebook, path)
    hide_folders(notebook, path.parent)
    sources = [nbformat.from_dict({"source": cell.source}) for cell in notebook.cells]
    warn_of_homes(enumerate(sources, 1), path.name)
    return student(notebook, grid, whole_solution=whole_solution)


def student(notebook: Any, grid: str | None, *, whole_solution: bool = True) -> bytes:
    """As `student_copy`, for a notebook that has been read."""
    blanks.restore(notebook := deepcopy(notebook))
    unwanted = {"answer", "post-only"} | (set() if whole_solution else {"whole-solution"})
    copy = _without(notebook, unwanted)
    for cell in copy.cells:
        if cell.cell_type == "markdown":
            cell.source = _UNTAGGED_ANSWER.sub("", cell.source)
    if grid is not None:
        set_parameters(copy, TEXT=grid)
    return _saved(copy)


def _without(notebook: Any, unwanted: set[str]) -> Any:
    copy, _ = ClearOutputPreprocessor().preprocess(deepcopy(notebook), {})
    copy.cells = [cell for cell in copy.cells if not tags(cell) & unwanted]
    for cell in copy.cells:
        cell.metadata.pop("execution", None)
    # The rest may hold widget state, or the name and path of the author's environment.
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    copy.metadata = nbformat.from_dict({"kernelspec": kernel, "language_info": {"name": "python"}})
    if is_lesson(copy) and (stock := stock_input(copy)):
        set_parameters(copy, INPUT=stock, TEXT="")
    return copy


def _saved(notebook: Any) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode(errors="replace")
