"""A diagnosis names the mistake, blames no right answer, and keeps the right one secret."""

import re

import brute
import pytest
from aoc_lab.mistakes import mistakes_of
from support import FOLDERS, known_answers, rows

from aoc_helpers import InputError, read_text
from aoc_lab import sample, why
from aoc_lab.puzzles import PUZZLES, module

# Worked out on paper, apart from the model.
ON_PAPER = [
    ("hoof_it", "valley", 1, 5, "parts_swapped"),
    ("hoof_it", "valley", 2, 3, "parts_swapped"),
    ("hoof_it", "fork", 1, 1, "first_branch"),
    ("hoof_it", "fork", 1, 1, "first_summit"),
    ("hoof_it", "shared_peak", 1, 1, "shared_visited"),
    ("hoof_it", "tiny", 2, 0, "edge_skipped"),
    ("pipe_maze", "smallest", 1, 3, "off_by_one"),
    ("pipe_maze", "first", 1, 14, "whole_loop"),
    ("pipe_maze", "pocket", 2, 6, "no_squeeze"),
    ("pipe_maze", "first", 2, 2, "ground_only"),
    ("pipe_maze", "first", 2, 11, "outside_counted"),
    ("pipe_maze", "area", 2, 11, "area_not_tiles"),
    ("pipe_maze", "s_is_bar", 2, 1, "start_shape"),
]
WRONG = [(sample(puzzle, name), *rest) for puzzle, name, *rest in ON_PAPER] + [
    (read_text(folder / row["file"]), int(row["part"]), int(row["answer"]), row["mistake"])
    for folder in FOLDERS
    if (folder / "wrong_answers.tsv").exists()
    for row in rows(folder / "wrong_answers.tsv")
]


@pytest.mark.parametrize("text, part, answer, name", WRONG, ids=[f"{w[3]}-{w[2]}" for w in WRONG])
def test_a_known_wrong_answer_is_named(text, part, answer, name):
    assert name in [mistake.name for mistake in why(text, part, answer).mistakes]


def test_no_right_answer_is_blamed():
    for path, _, answers in known_answers():
        for part, answer in enumerate(answers, 1):
            if answer is not None:
                diagnosis = why(read_text(path), part, answer)
                assert (diagnosis.verdict, diagnosis.mistakes) == ("right", [])


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("part", [1, 2])
def test_each_match_comes_with_a_small_grid_that_exposes_it(puzzle, part):
    model, text = module(puzzle, "model"), module(puzzle, "generate").generate(5, (24, 24))
    board, right = model.read(text), brute.SOLVE[puzzle](text)[part - 1]
    variants = {m.name: m.variants for m in mistakes_of(puzzle, part)}
    wrong = {model.run(board, part, how).total for v in variants.values() for how in v.values()}
    assert len(wrong) > 3
    for answer in wrong - {right}:
        diagnosis = why(text, part, answer)
        assert diagnosis.verdict == ("too high" if answer > right else "too low")
        assert diagnosis.mistakes
        assert not re.search(rf"(?<![\d\n]){right}(?![\d\n])", str(diagnosis)) or right < 10
        for match in diagnosis.mistakes:
            small = model.read(match.grid)
            assert small.keeps_promises and small.grid.size <= 100
            assert match.expected == brute.SOLVE[puzzle](match.grid)[part - 1] != match.got
            how = variants[match.name][match.variants[0]]
            assert model.run(small, part, how).total == match.got


def test_ties_are_all_listed():
    said = str(why(sample("hoof_it", "fork"), 1, 1))
    assert "Each of these" in said and "first_branch" in said and "first_summit" in said


def test_an_unexplained_number_points_to_check():
    said = str(why(sample("pipe_maze", "full"), 2, 99_999))
    assert "too high" in said and "aoc-lab check pipe_maze --part 2" in said and "429" not in said


@pytest.mark.parametrize("part, answer", [(3, 1), (1, "1"), (1, None), (1, True)])
def test_bad_arguments_are_input_errors(part, answer):
    with pytest.raises(InputError):
        why("0123456789", part, answer)
