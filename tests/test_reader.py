"""Each rule of docs/input.md."""

import codecs
import re
import tracemalloc
import warnings
from itertools import permutations

import pytest

import aoc_input
from aoc_helpers import InputError, parse_grid, read_text
from aoc_lab import load, why
from aoc_lab._core.samples import samples, shipped
from aoc_lab._puzzles import REGISTERED, identify, recognise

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


TITLES = ["Day 10: my input", "# input", "AoC 123 day 456", 'The "real" one']
TITLES += ["--- Day 10: Hoof It ---", "--- Day 10: Pipe Maze ---", "------ Part Two ------"]


@pytest.mark.parametrize("text", CLEAN)
@pytest.mark.parametrize("title", TITLES)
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
        ("0,1,NaN\n1,2,3\n8,7,6", r"line 1, column 5: 'N' is not a tile.* 9 \.$"),
        ("x,x,x,3\n1,2,3,4\n8,7,6,5", "line 1, column 1"),
        ("F——7\n|..|\nS--J", "line 1, column 2"),
        ("#..#\n####\n#..#", "line 1, column 1"),
        ('".","F","7"\n".","S","J"\n".",".","."', "line 1, column 1: .* without quotes"),
        ('"F","-",7\n|,.,|\nS,-,J', "line 1, column 1: .* without quotes"),
        ("'0123'\n'1234'\n'8765'", "line 1, column 1: .* without quotes"),
        ("[0, 1, 2]\n[1, 2, 3]\n[2, 3, 4]", r"line 1, column 1: '\[' is not a tile"),
        (",0,1,2\n0,3,2,1\n1,4,5,6", "line 1, column 1"),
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


def test_a_name_that_starts_with_a_tilde_is_a_file_or_a_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "~$input.txt").write_text(MAP)
    assert read_text("~$input.txt") == read_text("~/~$input.txt") == MAP


@pytest.mark.parametrize("asked, given", list(permutations(REGISTERED, 2)), ids=lambda p: p.name)
def test_another_puzzles_input_is_named_with_its_first_unknown_tile(asked, given):
    text = shipped(given.name, "full")
    tile = next(tile for tile in text if tile not in asked.tiles)
    with pytest.raises(InputError, match=re.escape(f"{tile!r} is not a tile")) as from_solve:
        load(asked.name).solve(text)
    assert str(from_solve.value).endswith(" ".join(asked.tiles))
    with pytest.raises(InputError, match=f"^This looks like a {given.title} {given.noun}") as named:
        recognise(text, asked.name)
    assert str(named.value).endswith(str(from_solve.value))


@pytest.mark.parametrize("text", ["", "<html>2024</html>", "#.#\n.#.", "F7\nS"])
def test_what_is_no_grid_is_not_called_another_puzzles(text):
    with pytest.raises(InputError, match="^(The input|At line)"):
        recognise(text, "pipe_maze")


FULL_MAP = shipped("hoof_it", "full")
JOINED = "".join(FULL_MAP.split())


@pytest.mark.parametrize(
    "text, says",
    [
        (JOINED, "1 by 2,500"),
        (FULL_MAP * 2, "100 by 50"),
        (re.sub("(.{100})", r"\1\n", JOINED), "25 by 100"),
        ("0,1,2\n5,4,3\n6,7,8", "header"),
        ("\ufeff0\t1\t2\r\n5\t4\t3\r\n", "header"),
    ],
    ids=["joined", "pasted twice", "wrapped", "csv", "tsv"],
)
def test_a_map_that_is_probably_damaged_gets_one_warning(text, says):
    with pytest.warns(UserWarning, match=says) as caught:
        assert recognise(text).name == "hoof_it"
    assert len(caught) == 1


@pytest.mark.parametrize("puzzle", REGISTERED, ids=lambda puzzle: puzzle.name)
def test_sound_grids_are_recognised_without_a_warning(puzzle):
    more = {
        "hoof_it": [MAP, "0,1,2,3", "1,0,1\n0,1,2", JOINED[:1000]],
        "pipe_maze": [puzzle.generator.generate(1, (20, 60))],
    }
    with warnings.catch_warnings(action="error"):
        for text in samples(puzzle.name) + more.get(puzzle.name, []):
            assert recognise(text) is puzzle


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


@pytest.mark.parametrize("tile, end", [("5", ""), ("5", "\n\n"), ("5\n", ""), ("5\n", "\n")])
def test_the_limit_on_a_side_is_exact(tile, end):
    assert parse_grid(tile * 100_000 + end).size == 100_000
    with pytest.raises(InputError, match="limit is 100,000 rows or columns"):
        parse_grid(tile * 100_001 + end)


@pytest.mark.parametrize("piece, end", [("5", "\n55\n55"), ("5\n", "\n"), ("\n", "5")])
def test_an_extreme_shape_is_refused_before_it_costs_memory(piece, end):
    text = piece * 2_000_000 + end
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="rows or columns"):
            parse_grid(text)
        assert tracemalloc.get_traced_memory()[1] < 8 * len(text)
    finally:
        tracemalloc.stop()


def test_a_row_of_tildes_is_a_fence_only_where_it_is_no_row():
    assert parse_grid("~~~\n~#~\n\n").shape == (2, 3)
    assert parse_grid("~~~\n.#.\n~~~\n", ".#").shape == (1, 3)
