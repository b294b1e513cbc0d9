"""Notebooks to hand out: a post's download, and the student copy. Neither has outputs."""

import re
import warnings
from copy import deepcopy
from typing import Any

import nbformat
from nbconvert.preprocessors import ClearOutputPreprocessor

from aoc_lab._publish.article import REMOVE_CELL
from aoc_lab._publish.cells import tagged, tags
from aoc_lab._publish.personal import set_parameters, stock_input

# Lessons saved before the tag `answer` existed have only these folds to go by.
_UNTAGGED_ANSWER = re.compile(r"<details><summary>(Solution|One way)</summary>.*?</details>", re.S)


def download(notebook: Any) -> bytes:
    return _saved(_without(notebook, REMOVE_CELL))


def student(notebook: Any, grid: str | None) -> bytes:
    """The lesson without its answers. A grid goes into the notebook itself, to travel with it."""
    copy = _without(notebook, {"answer", "post-only"})
    for cell in copy.cells:
        if cell.cell_type == "markdown":
            cell.source = _UNTAGGED_ANSWER.sub("", cell.source)
    for cell in tagged(copy, "exercise"):
        if not re.search(r"NotImplementedError|= ?None", cell.source):
            opening = cell.source.strip().splitlines()[0]
            warnings.warn(f"The exercise {opening!r} seems to be filled in.", stacklevel=1)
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
    if stock := stock_input(copy):
        set_parameters(copy, INPUT=stock, TEXT="")
    return copy


def _saved(notebook: Any) -> bytes:
    return (nbformat.writes(notebook) + "\n").encode(errors="replace")
