"""Posts: what they hold and leave out, and that a re-run is reproducible."""

import re
import subprocess
import sys
from base64 import b64encode
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from PIL import Image
from support import ROOT, aoc_lab, cells, tags

from aoc_helpers import InputError
from aoc_lab.publish.export import export
from aoc_lab.puzzles import PUZZLES, notebook_path
from aoc_lab.workspace import lay_out


def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_page_reads_as_an_article(puzzle, tmp_path):
    (path,) = export([puzzle], tmp_path, "html", None)
    page = soup(path)
    assert path.name == notebook_path(puzzle).with_suffix(".html").name
    assert page.title.text == page.h1.text
    assert [link["href"] for link in page.select("nav a")] == [f"#{h['id']}" for h in page("h2")]
    assert all(image["alt"] and image["src"].startswith("data:") for image in page("img"))
    assert len(page.select(".stepper")) == 2
    assert len(page.select("details:not([open])")) >= 6 and page.select("details pre")
    assert page.text.count("This part is interactive") == 2
    assert not re.search(r"In \[|aoc_lab\.figures|not tried yet|playground\(", page.text)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_markdown_links_every_picture_as_a_file(puzzle, tmp_path):
    (path,) = export([puzzle], tmp_path, "markdown", None)
    links = re.findall(r"^!\[.{20,}\]\((.+)\)$", path.read_text(encoding="utf-8"), re.M)
    assert {tmp_path / unquote(link) for link in links} == set(tmp_path.glob("*_files/*"))
    assert sum(Image.open(tmp_path / link).n_frames > 1 for link in links) == 2


def test_several_posts_get_an_index_that_replaces_only_its_own_kind(tmp_path):
    for _ in range(2):
        *posts, index = export(list(PUZZLES), tmp_path, "html", None)
    assert [link["href"] for link in soup(index).select("h2 a")] == [post.name for post in posts]
    index.write_text("my home page")
    with pytest.raises(InputError, match="not ours"):
        export(list(PUZZLES), tmp_path, "html", None)
    assert index.read_text() == "my home page"


def test_input_reruns_the_lesson_and_its_name_stays_text(tmp_path):
    grid = tmp_path / ("it's &amp; $x.txt" if sys.platform == "win32" else '<b>it\'s "x" &amp;.txt')
    grid.write_text("<marquee>my grid</marquee>\r\nF-7\r\n|.|\r\nS-J")
    before = notebook_path("pipe_maze").read_bytes()
    result = aoc_lab("export", "pipe_maze", "--out", tmp_path, "--input", grid)
    assert result.returncode == 0, result.stderr
    assert "100%" in result.stderr and "not to publish" in result.stderr
    page = soup(next(tmp_path.glob("*.html")))
    assert "Part 1: 4\nPart 2: 1" in page.text
    assert grid.name.replace('"', '\\"') in page.text
    assert not page(["b", "marquee"]) and str(tmp_path) not in str(page)
    assert notebook_path("pipe_maze").read_bytes() == before


@pytest.mark.parametrize("form", ["html", "markdown"])
def test_a_readers_own_notebook_is_exported_by_its_path(tmp_path, form):
    printed = new_code_cell("print(x)", outputs=[new_output("stream", text="<blink>1</blink>\n")])
    path = tmp_path / "my notes.ipynb"
    nbformat.write(new_notebook(cells=[new_markdown_cell("# My *own*"), printed]), path)
    (post,) = export([str(path)], tmp_path, form, None)
    assert post.stem == "my notes"
    if form == "html":
        assert soup(post).title.text == "My own"
        assert "<blink>1</blink>" in soup(post).text
    else:
        assert "\n    <blink>1</blink>\n" in post.read_text()


def test_a_local_picture_is_inlined_and_a_missing_one_reported(tmp_path):
    Image.new("RGB", (2, 2)).save(tmp_path / "my photo.png")
    prose = new_markdown_cell("![Mine](my%20photo.png) ![Lost](lost.png)")
    nbformat.write(new_notebook(cells=[prose]), tmp_path / "mine.ipynb")
    with pytest.warns(UserWarning, match="lost.png"):
        (post,) = export([str(tmp_path / "mine.ipynb")], tmp_path, "html", None)
    assert soup(post).find("img", alt="Mine")["src"].startswith("data:image/png;base64,iVBOR")


def test_markdown_brings_local_and_attached_pictures_along(tmp_path):
    Image.new("RGB", (2, 2)).save(picture := tmp_path / "photo.png")
    attached = {"pasted.png": {"image/png": b64encode(picture.read_bytes()).decode()}}
    prose = new_markdown_cell("![a](photo.png) ![b](attachment:pasted.png)", attachments=attached)
    nbformat.write(new_notebook(cells=[prose]), path := tmp_path / "my post (2).ipynb")
    (post,) = export([str(path)], tmp_path / "out", "markdown", None)
    links = re.findall(r"\]\(([^\s()]+)\)", post.read_text())
    assert [(post.parent / unquote(link)).read_bytes() for link in links] == [
        picture.read_bytes()
    ] * 2


def test_a_post_cannot_take_the_name_of_the_index(tmp_path):
    with pytest.raises(InputError, match="named index"):
        export(["index.ipynb", "hoof_it"], tmp_path, "html", None)


def test_a_notebook_without_outputs_is_run_and_its_failure_is_one_message(tmp_path):
    nbformat.write(new_notebook(cells=[new_code_cell("1 / 0")]), tmp_path / "mine.ipynb")
    with pytest.raises(InputError, match="cell 1 of mine.ipynb failed. ZeroDivisionError"):
        export([str(tmp_path / "mine.ipynb")], tmp_path / "out", "html", None)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "name, grid, message",
    [
        ("day_11", None, "neither a notebook nor a puzzle"),
        (ROOT / "Makefile", None, "not a valid notebook"),
        ("hoof_it", ROOT / "inputs" / "pipe_maze" / "first.txt", "is not a tile"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, name, grid, message):
    with pytest.raises(InputError, match=message):
        export([str(name)], tmp_path / "out", "html", grid)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_second_run_changes_only_the_timing_cell(puzzle, tmp_path):
    lay_out(tmp_path)
    path, runs = tmp_path / "notebooks" / notebook_path(puzzle).name, []
    timing = next(n for n, cell in enumerate(cells(puzzle)) if "nbval-ignore-output" in tags(cell))
    for _ in range(2):
        subprocess.run([sys.executable, "-m", "aoc_lab.publish.run_notebook", path], check=True)
        runs.append(nbformat.read(path, 4))
        runs[-1].cells[timing].outputs = []
    assert runs[0] == runs[1]
