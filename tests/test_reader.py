"""Each rule of docs/input.md."""

import codecs
import re

import pytest

import aoc_input
from aoc_helpers import InputError, parse_grid, read_text
from aoc_lab import load, why
from aoc_lab.puzzles import identify, module

MAP = "0123\n1234\n8765\n9876\n"
MAZE = "F--7.\n|.-|J\nL-SJ.\n"
CLEAN = {MAP: (1, 16), MAZE: (5, 2)}


def solve(text):
    return load(identify(text)).solve(text)


def solve_file(folder, content):
    (folder / "grid.txt").write_bytes(content)
    return solve(read_text(folder / "grid.txt"))


def each_row(change):
    return lambda text: "".join(change(row) + "\n" for row in text.split())


SAME_AS_CLEAN = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "no final newline": str.rstrip,
    "blank lines around": lambda text: f"\n \n{text}\n\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "indented": each_row(lambda row: "  \t" + row),
    "trailing spaces": each_row(lambda row: row + "  "),
    "non-breaking spaces": each_row(lambda row: f"\xa0{row}\xa0"),
    "code fence": lambda text: f"```text\n{text}```\n",
    "lower case": str.lower,
    **{f"separated by {gap!r}": each_row(gap.join) for gap in (" ", "\t", ",", ";", ", ")},
}


@pytest.mark.parametrize("text", CLEAN)
@pytest.mark.parametrize("how", SAME_AS_CLEAN)
def test_a_grid_as_people_save_it_gives_the_clean_answers(tmp_path, text, how):
    saved = SAME_AS_CLEAN[how](text)
    assert solve(saved) == solve_file(tmp_path, saved.encode()) == CLEAN[text]


@pytest.mark.parametrize(
    "mark, encoding", [(codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
def test_utf16_is_read(tmp_path, mark, encoding):
    assert solve_file(tmp_path, mark + MAZE.replace("\n", "\r\n").encode(encoding)) == CLEAN[MAZE]


@pytest.mark.parametrize("text", ["F--7O\n|I-|J\nL-SJO", "┌──┐.\n│.─│┘\n└─S┘."])
def test_marks_and_box_drawing_stand_for_tiles(text):
    assert solve(text) == CLEAN[MAZE]


@pytest.mark.parametrize(
    "text, answers",
    [
        ("0123456789", (1, 1)),
        ("\n".join("0123456789"), (1, 1)),
        ("01234.6789", (0, 0)),
        ("55\n55", (0, 0)),
        ("...", (0, 0)),
        ("S7\nLJ", (2, 0)),
        (".|.\n-S7\n.LJ", (2, 0)),
    ],
)
def test_unusual_grids_are_solved(text, answers):
    assert solve(text) == answers


@pytest.mark.parametrize("text", CLEAN)
@pytest.mark.parametrize("title", ["Day 10: my input", "# input", "AoC 123 day 456"])
def test_a_title_is_skipped_with_a_warning_that_quotes_it(text, title):
    with pytest.warns(UserWarning, match=re.escape(title)):
        assert solve(f"{title}\n\n{text}") == CLEAN[text]


@pytest.mark.parametrize(
    "text, message",
    [
        ("0,1,2\n9,10,8\n1,2,3", "line 2, column 4"),
        ("1.0,2.0\n3.0,4.0", "line 1, column 4"),
        ("1 0123\n2 1234", "line 1, column 4"),
        ("0123\n12 34\n8765", "line 2, column 3"),
        ("01x3\n1234\n8765", "line 1, column 3: 'x'"),
        ("Ol2E\n1234\n8765", "line 1, column 1.*If this line is a title"),
        ("x,x,x,3\n1,2,3,4\n8,7,6,5", "line 1, column 1"),
        ("F——7\n|..|\nS--J", "line 1, column 2"),
        ("#..#\n####\n#..#", "line 1, column 1"),
        ("inputs/my_input.txt", "name of a file"),
        ("row one 0123\n1234\n8765", "line 1, column 1"),
        ("\n\n  0123\n  123\n  8765", "line 4, column 6: this row has 3 tiles"),
        ("0123\n1234\n87655", "line 3, column 5"),
        ("0123\n1234\n\n8765", "line 3, column 1: a blank line"),
        ("F7\nLJ", "no S"),
        ("SS\nLJ", "2 S tiles"),
        ("S-7\n|.|\nL.J", r"broken.*\(2, 0\) and \(2, 2\)"),
        ("S-\n|.", r"broken.*\(0, 1\) and \(1, 0\)"),
        ("S.\n.F", "no pipe points at S"),
        ("F7.\nLS7\n.LJ", "Two loops"),
        ("", "empty"),
        (" \n\n", "empty"),
        ("<!DOCTYPE html>\n<html><body>0123</body></html>", "HTML page"),
        ("To get an input of your own, please log in first.\n", "login page"),
    ],
)
def test_every_way_in_names_the_same_fault(text, message):
    ways_in = [solve, lambda text: why(text, 1, 0)]
    if identify(text) == "pipe_maze":
        ways_in.append(load("pipe_maze").prepare)
    for read in ways_in:
        with pytest.raises(InputError, match=message):
            read(text)


def test_lines_in_place_of_text_are_refused():
    for read in (load("hoof_it").solve, lambda text: why(text, 1, 0)):
        with pytest.raises(InputError, match="one string, not as a list"):
            read(MAP.split())


def test_files_that_are_no_grid_say_what_they_are(tmp_path):
    with pytest.raises(InputError, match="no file"):
        read_text(tmp_path / "missing.txt")
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)
    with pytest.raises(InputError, match="binary"):
        solve_file(tmp_path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


@pytest.mark.parametrize("puzzle, text, tile", [("hoof_it", MAZE, "F"), ("pipe_maze", MAP, "0")])
def test_the_other_puzzles_input_names_the_tile_and_those_allowed(puzzle, text, tile):
    with pytest.raises(InputError, match=f"line 1, column 1: '{tile}'") as caught:
        load(puzzle).solve(text)
    assert " ".join(module(puzzle).TILES) in str(caught.value)


@pytest.mark.parametrize(
    "text, puzzle", [("7.\n.7", "hoof_it"), ("0F", "hoof_it"), ("0F-", "pipe_maze")]
)
def test_unshared_tiles_decide_the_puzzle_and_hoof_it_wins_a_tie(text, puzzle):
    assert identify(text) == puzzle


def test_a_huge_file_is_refused_before_its_end_is_read(tmp_path):
    # The tail would be reported as binary, if the reader got that far.
    (tmp_path / "huge.txt").write_bytes((b"5" * 5000 + b"\n") * 5400 + b"\0" * (1 << 21))
    with pytest.raises(InputError, match="limit is 25,000,000 tiles"):
        read_text(tmp_path / "huge.txt")


def test_the_limit_is_exact(monkeypatch):
    monkeypatch.setattr(aoc_input, "MAX_TILES", 4)
    assert parse_grid("ab\nab", "ab").size == 4
    with pytest.raises(InputError, match="too large"):
        parse_grid("ababa", "ab")
