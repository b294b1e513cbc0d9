"""A reader's own input: the reminder, and no folder of theirs in what is published."""

import sys
from pathlib import Path

import pytest
from nbformat.v4 import new_output
from posts import FORMS, code, download, post_of, prose, read, sources
from support import ROOT, known_answers

from aoc_lab._publish.export import export
from aoc_lab._puzzles import PUZZLES, notebook_path

STOCK = 'INPUT = "../inputs/hoof_it/full.txt"\nTEXT = """"""'
IMPORT = code("from aoc_lab.hoof_it import draw")


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "setting, path",
    [
        ('INPUT = "/home/zelda/My Puzzles/day10.txt"', "/home/zelda/My Puzzles/day10.txt"),
        ('INPUT, TEXT = r"D:\\zelda\\day10.txt", ""', "D:\\zelda\\day10.txt"),
        ('%time 1\nINPUT = Path("../zelda/day10.txt")', "../zelda/day10.txt"),
    ],
)
def test_a_saved_run_gets_the_reminder_and_shows_no_folder(tmp_path, capsys, form, setting, path):
    reading = code("open(INPUT)", prints=f"Read {path}")
    reading.outputs.append(new_output("error", ename="E", evalue=repr(path), traceback=[path]))
    post = post_of(tmp_path, form, IMPORT, code(setting + "\nMINE = 1", "parameters"), reading)
    assert "not to publish" in capsys.readouterr().err
    assert "zelda" not in post.read_text("utf-8") + download(post)
    assert "Read day10.txt" in read(post).text and "MINE = 1" in read(post).text
    assert "../inputs/hoof_it/full.txt" in sources(download(post))[1]
    assert "not the one in this post" in read(post).text


def test_outputs_lose_the_folders_that_we_know_and_nothing_else(tmp_path, monkeypatch):
    home = tmp_path.parent
    monkeypatch.setattr(Path, "home", lambda: home)
    printed = {
        f"{tmp_path / 'a.txt'} and then input/output notes": "a.txt and then input/output notes",
        f"in {tmp_path}": "in .",
        f"{home}/b.txt": "~/b.txt",
        f"\x1b[31m{home}/red.txt\x1b[0m": "~/red.txt",
        f"'a\\n{home}/e.txt'": "'a\\n~/e.txt'",
        f"https://example.invalid{home}/c": f"https://example.invalid{home}/c",
        f"{home}y/d.txt": f"{home}y/d.txt",
        "input/day10.txt": "day10.txt",
    }
    parameters = code('INPUT = "input/day10.txt"', "parameters")
    post = post_of(tmp_path, "html", IMPORT, parameters, code("x", prints="\n".join(printed)))
    assert read(post).select_one("pre.output").text.splitlines() == list(printed.values())


@pytest.mark.parametrize("form", [*FORMS, "student"])
def test_prose_and_code_stay_as_written_and_a_home_path_names_its_cell(tmp_path, form):
    written = [
        "Run /home/me/run.sh and then read the input/output notes.",
        "See https://example.invalid/home/me/page",
        f"!cd /Users/me/aoc && ls inputs/pipe_maze {tmp_path}/inputs",
        'INPUT = r"C:\\Users\\me\\day12.txt"',
    ]
    cells = [*map(prose, written[:2]), code(written[2], prints="."), code(written[3], "parameters")]
    with pytest.warns(UserWarning, match="home folder") as caught:
        post = post_of(tmp_path, form, *cells)
    assert [str(each.message).split()[1] for each in caught] == ["1", "3", "4"]
    assert sources(post.read_text("utf-8") if form == "student" else download(post)) == written
    assert form == "student" or all(text in read(post).text for text in written)


def test_a_home_path_in_an_output_is_reported_unless_its_cell_is_removed(tmp_path):
    cells = [code("a", "remove-cell", prints="/home/me/a"), code("b", prints="/home/zelda/b")]
    with pytest.warns(UserWarning, match="Cell 2 .* has /home/zelda in it") as caught:
        assert "/home/zelda/b" in read(post_of(tmp_path, "html", *cells)).text
    assert len(caught) == 1


def test_a_pasted_grid_or_another_grids_answers_get_the_reminder(tmp_path, capsys):
    full = ROOT / "inputs" / "hoof_it" / "full.txt"
    one, two = next(answers for path, _, answers in known_answers() if path == full)
    for parameters, second, reminded in [
        (STOCK, two, False),
        (STOCK, two + 1, True),
        (STOCK.replace('""""""', '"""0123"""'), two, True),
    ]:
        answers = code("solve()", prints=f"Part 1: {one}\nPart 2: {second}\n")
        post = post_of(tmp_path, "html", IMPORT, code(parameters, "parameters"), answers)
        assert ("not to publish" in capsys.readouterr().err) == reminded
        assert ("not the one in this post" in read(post).text) == reminded
        assert sources(download(post))[1] == STOCK


def test_the_file_given_to_why_loses_its_folder_in_the_download(tmp_path):
    asking = code('my_file, my_part = "/mnt/zelda/day10.txt", 1', "notebook-only", prints=".")
    post = post_of(tmp_path, "html", IMPORT, asking)
    assert sources(download(post))[1] == 'my_file, my_part = "day10.txt", 1'


def test_input_keeps_the_authors_lines_and_the_files_name(tmp_path):
    (grid := tmp_path / "día 10.txt").write_text("0123")
    parameters = code(f"{STOCK}  # Ours.\nTWICE = open(INPUT).read() * 2", "parameters")
    post = post_of(tmp_path, "html", parameters, code("print(INPUT, TWICE)"), grid=str(grid))
    assert [block.text.strip() for block in read(post)("pre")] == [
        'INPUT = "día 10.txt"\nTEXT = """"""  # Ours.\nTWICE = open(INPUT).read() * 2',
        "print(INPUT, TWICE)",
        "día 10.txt 01230123",
    ]


@pytest.mark.slow
def test_input_reruns_the_lesson_and_its_name_stays_text(tmp_path, capsys):
    grid = tmp_path / ("it's &amp; $x.txt" if sys.platform == "win32" else '<b>it\'s "x" &amp;.txt')
    grid.write_text("<marquee>my grid</marquee>\r\nF-7\r\n|.|\r\nS-J")
    before = notebook_path("pipe_maze").read_bytes()
    with pytest.warns(UserWarning, match="Skipped the title"):
        (post,) = export(["pipe_maze"], tmp_path, "html", str(grid))
    assert "not to publish" in capsys.readouterr().err
    page = read(post)
    assert "Part 1: 4\nPart 2: 1" in page.text and grid.name in page.text.replace('\\"', '"')
    assert not page("marquee") and not [bold for bold in page("b") if "it's" in bold.text]
    assert str(tmp_path) not in str(page) + download(post)
    assert notebook_path("pipe_maze").read_bytes() == before


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_lesson_as_shipped_gets_no_reminder(tmp_path, capsys, puzzle):
    export([puzzle], tmp_path, "markdown", None)
    assert capsys.readouterr().err == ""
