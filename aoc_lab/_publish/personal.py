"""A reader's own input in a notebook: set it, notice it, and keep their folders out of sight."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import Any

from aoc_lab._core.samples import default_input, shipped
from aoc_lab._publish.cells import code_cells, puzzle_of, tagged, tags
from aoc_lab._puzzles import get

_PATHS = ("INPUT", "my_file")  # The names that a lesson asks its reader to set to a path.
# Any folder in a home directory, since a notebook may have been saved on another machine.
_AT_HOME = r"""(?:/home|/Users|/root|[A-Za-z]:[/\\]+Users)(?:[/\\]+[^/\\\n"'`<>:,()]+)*"""


def set_parameters(notebook: Any, **values: str) -> None:
    """Give INPUT or TEXT a new value, and keep every other line of the parameters cell."""
    for cell in tagged(notebook, "parameters"):
        source, found = cell.source.encode(), list(_settings(cell))
        starts = [0, *(end.end() for end in re.finditer(b"\n", source))]
        for name, node in reversed(found):
            if name in values:
                start = starts[node.lineno - 1] + node.col_offset
                end = starts[node.end_lineno - 1] + node.end_col_offset
                source = source[:start] + _literal(name, values[name]).encode() + source[end:]
        cell.source = source.decode()
        for name in sorted(values.keys() - dict(found)):
            cell.source += f"\n{name} = {_literal(name, values[name])}"


def stock_input(notebook: Any) -> str | None:
    puzzle = puzzle_of(notebook)
    return puzzle and default_input(puzzle)


def ran_on_own_input(notebook: Any) -> bool:
    """Do a lesson's parameters, or the answers that it printed, belong to another grid?"""
    puzzle, stock = puzzle_of(notebook), {"INPUT": stock_input(notebook), "TEXT": ""}
    for cell in tagged(notebook, "parameters"):
        for name, node in _settings(cell):
            if not isinstance(node, ast.Constant) or str(node.value).strip() != stock[name]:
                return True
        later = [each for each in notebook.cells[notebook.cells.index(cell) :] if "outputs" in each]
        printed = "".join(output.get("text", "") for each in later for output in each.outputs)
        if puzzle and (answers := re.search(r"Part 1: (\d+)\nPart 2: (\d+)", printed)):
            model = get(puzzle).model
            board = model.read(shipped(puzzle, "full"))
            return any(int(answers[part]) != model.run(board, part).total for part in (1, 2))
    return False


def hide_folders(notebook: Any, *folders: Path) -> None:
    """Cut paths down to file names: the input's, any in a home directory, and any in `folders`."""
    known = [str(folder.absolute()) for folder in (*folders, Path.home())]
    for cell in code_cells(notebook):
        for name, node in _settings(cell, _PATHS):
            if not (strings := [each for each in ast.walk(node) if isinstance(each, ast.Constant)]):
                continue
            path = str(max(strings, key=lambda each: (each.lineno, each.col_offset)).value)
            if path != stock_input(notebook):
                file = PureWindowsPath(path).name  # Which splits at either kind of slash.
                if name == "INPUT" and "parameters" in tags(cell):
                    set_parameters(notebook, INPUT=file)
                if not path.startswith("../inputs/"):
                    known.append(path.removesuffix(file))
    parts = [re.split(r"[/\\]+", folder.rstrip("/\\")) for folder in known]
    spelt = [r"[/\\]+".join(map(re.escape, each)) for each in parts if len(each) > 1]
    spelt = [rf"{each}(?:[/\\]+[\w.-]+)*" for each in sorted(spelt, key=len, reverse=True)]
    start = rf"(?<![\w.~-])(?:{'|'.join([_AT_HOME, *spelt])})"
    pattern = re.compile(rf"{start}[/\\]+")
    for cell in notebook.cells:
        cell.source = pattern.sub("", cell.source)
    for cell in code_cells(notebook):
        for output in cell.outputs:
            _cut(output, pattern)


def _cut(node: Any, pattern: re.Pattern[str]) -> None:
    for key, value in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if isinstance(value, dict | list):
            _cut(value, pattern)
        elif isinstance(value, str) and not str(key).startswith("image/"):
            node[key] = pattern.sub("", value)


def _settings(cell: Any, wanted: tuple[str, ...] = ("INPUT", "TEXT")) -> Iterator[tuple[str, Any]]:
    """Each assignment to a wanted name, as the name and the syntax tree of its value."""
    try:
        tree = ast.parse(re.sub(r"(?m)^[%!]", "#", cell.source))  # IPython's magics.
    except SyntaxError:
        return
    for line in tree.body:
        if isinstance(line, ast.Assign | ast.AnnAssign) and line.value:
            target = line.targets[0] if isinstance(line, ast.Assign) else line.target
            names, values = (getattr(each, "elts", [each]) for each in (target, line.value))
            for name, value in zip(names, values, strict=False):
                if isinstance(name, ast.Name) and name.id in wanted:
                    yield name.id, value


def _literal(name: str, value: str) -> str:
    quoted = json.dumps(value.encode(errors="replace").decode(), ensure_ascii=False)
    if name == "TEXT" and "\\" not in value:
        return '""' + quoted.replace("\\n", "\n") + '""'
    return quoted
