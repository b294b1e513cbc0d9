"""Turn notebooks into blog posts: choose what to show, and write the files."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient.exceptions import CellExecutionError, DeadKernelError
from tqdm import tqdm

from aoc_helpers import InputError, read_text
from aoc_lab.exercises import NOT_TRIED
from aoc_lab.loader import load
from aoc_lab.publish import pages
from aoc_lab.publish.run_notebook import execute
from aoc_lab.puzzles import PUZZLES, notebook_path
from aoc_lab.widgets import VIEW

NEEDS_KERNEL = "*This part is interactive. To use it, run the notebook in JupyterLab.*"
REMINDER = (
    "Advent of Code asks people not to publish their inputs, and this page draws yours. "
    "For a public post, leave out --input or use a grid from aoc-lab generate."
)


def export(names: list[str], out: Path, form: str, input_file: str | None) -> list[Path]:
    """Write a post for each puzzle or notebook path, and return the posts' paths."""
    paths = [notebook_path(name) if name in PUZZLES else Path(name) for name in names]
    if input_file is not None and len(names) > 1:
        raise InputError("A grid belongs to one puzzle, so --input takes one notebook.")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give --out a folder.")
    index = out / "index.html" if form == "html" and len(paths) > 1 else None
    stems = [path.stem for path in [*paths, index] if path]
    if twice := [stem for stem in stems if stems.count(stem) > 1]:
        raise InputError(f"Two pages would be named {twice[0]}. Rename a notebook.")
    if index and index.exists() and pages.SIGNATURE.encode() not in index.read_bytes():
        raise InputError(f"{index} is not ours to replace. Move it, or choose another --out.")

    articles = {}
    for name, path in zip(names, paths, strict=True):
        notebook = _read(path)
        if input_file is not None:
            text = read_text(input_file)
            if name in PUZZLES:
                load(name).solve(text)  # Refuses a bad grid before the wait for a kernel.
            _run_on(notebook, path, text, Path(input_file).name)
            print(f"aoc-lab: {REMINDER}", file=sys.stderr)
        elif (code := _code_cells(notebook)) and not any(cell.outputs for cell in code):
            _run(notebook, path)
        notebook.cells = [shown for cell in notebook.cells for shown in _as_published(cell)]
        articles[path] = notebook

    write = pages.html if form == "html" else pages.markdown
    posts = [write(notebook, path) for path, notebook in articles.items()]
    if index:
        posts.append({index.name: pages.index(articles)})
    for files in posts:
        for name, content in files.items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
    return [out / next(iter(files)) for files in posts]


def _read(path: Path) -> Any:
    if not path.is_file():
        raise InputError(f"{path} is neither a notebook nor a puzzle ({' or '.join(PUZZLES)}).")
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), 4)
        nbformat.validate(notebook)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path} is not a valid notebook: {cause}") from None
    return notebook


def _run_on(notebook: Any, path: Path, text: str, shown_name: str) -> None:
    cells = [cell for cell in notebook.cells if "parameters" in cell.metadata.get("tags", ())]
    if len(cells) != 1:
        raise InputError(f"For --input, {path} needs exactly one cell tagged parameters.")
    with TemporaryDirectory() as folder:
        grid = Path(folder, "input.txt")
        grid.write_text(text, encoding="utf-8", errors="surrogateescape")
        # Appended, so that any settings that a reader added to the cell still hold.
        cells[0].source += f"\nINPUT, TEXT = {str(grid)!r}, ''"
        _run(notebook, path)
    # The post names the file, but not the folders of the author's machine.
    name = json.dumps(shown_name.encode(errors="replace").decode(), ensure_ascii=False)
    cells[0].source = f'INPUT = {name}\nTEXT = ""'


def _code_cells(notebook: Any) -> list[Any]:
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def _run(notebook: Any, path: Path) -> None:
    total = len(_code_cells(notebook))
    with tqdm(desc=f"Running {path.name}", total=total, unit="cell") as progress:
        try:
            execute(notebook, path.parent, on_cell=lambda **_: progress.update())
        except CellExecutionError as error:
            cause = f"{error.ename}: {error.evalue}"
            raise InputError(f"Code cell {progress.n} of {path.name} failed. {cause}") from None
        except DeadKernelError:
            raise InputError(f"The kernel died while running {path.name}.") from None


def _as_published(cell: Any) -> list[Any]:
    """What stands for a cell in the post. docs/publishing.md lists the tags."""
    tags = set(cell.metadata.get("tags", ()))
    if "setup" in tags or not cell.source.strip():
        return []
    if cell.cell_type != "code":
        return [cell]
    outputs, live = [], "kernel" in tags
    for output in cell.outputs:
        data = output.get("data", {})
        if data.pop(VIEW, None) and "image/png" not in data:
            live = True
        elif output.get("name") == "stderr" or data.get("text/plain") == NOT_TRIED.message:
            continue  # Warnings carry paths of the author's machine.
        elif "kernel" not in tags or "image/png" in data:
            outputs.append(output)
    cell.outputs = outputs
    if tags & {"figure", "kernel"}:
        cell.metadata["transient"] = {"remove_source": True}
    return [cell, *[nbformat.v4.new_markdown_cell(NEEDS_KERNEL)] * live]
