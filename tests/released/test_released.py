"""Programs and notebooks written against a release keep working."""

import io
import json
import os
import subprocess
import tarfile
from pathlib import Path

import pytest
import surface
from aoc_lab.export import export

import aoc_helpers
from aoc_lab import figures

COMMIT = "d928869"
HERE = Path(__file__).parent
RELEASED = json.loads((HERE / f"{COMMIT}.json").read_bytes())


def accepts(now, then):
    """Does every call that fitted the arguments `then` still fit?"""
    placed = [[p.rstrip("=") for p in each if p[0] != "*"] for each in (now, then)]
    kept = all(p in now or p + "=" in now or p.lstrip("*") in now for p in then)
    added = [p for p in now if p not in then and p[0:2] not in ("**", "..")]
    return placed[0][: len(placed[1])] == placed[1] and kept and all(p[-1] == "=" for p in added)


def breaks(module):
    space = vars(surface.namespace(module))
    for name, members in RELEASED["names"][module].items():
        if name not in space:
            yield name
            continue
        now = surface.describe(space[name])
        for member, then in members.items():
            if member not in now or not accepts(now[member], then):
                yield f"{name}.{member}".rstrip(".")


@pytest.mark.parametrize("module", RELEASED["names"])
def test_every_name_takes_the_arguments_that_it_took(module):
    assert list(breaks(module)) == []


@pytest.mark.parametrize(
    "show",
    [lambda figure: None, lambda alt, figure: None, lambda figure, alt, more: None],
    ids=["removed", "reordered", "newly required"],
)
def test_a_changed_argument_is_noticed(monkeypatch, show):
    monkeypatch.setattr(figures, "show", show)
    assert list(breaks("aoc_lab.figures")) == ["show"]


def test_a_removed_name_is_noticed(monkeypatch):
    monkeypatch.delattr(aoc_helpers, "MAX_TILES")
    assert list(breaks("aoc_helpers")) == ["MAX_TILES"]


def test_every_flag_keeps_its_choices():
    now = surface.flags()
    for command, flags in RELEASED["flags"].items():
        for flag, choices in flags.items():
            assert set(choices) <= set(now[command][flag]), (command, flag)


@pytest.mark.parametrize("puzzle", RELEASED["grids"])
def test_seeds_give_the_grids_that_they_gave(puzzle):
    assert surface.grids(puzzle) == RELEASED["grids"][puzzle]


@pytest.mark.slow
@pytest.mark.parametrize(
    "puzzle, grid, answers", [("hoof_it", "valley", (3, 5)), ("pipe_maze", "pocket", (18, 3))]
)
def test_a_notebook_copied_from_the_release_runs_and_exports(tmp_path, puzzle, grid, answers):
    command = ["git", "archive", COMMIT, "notebooks", "inputs"]
    archive = subprocess.run(command, cwd=HERE.parent.parent, capture_output=True)
    if archive.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This clone lacks {COMMIT}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    notebook = str(next(tmp_path.glob(f"notebooks/*{puzzle}.ipynb")))
    for form in ("html", "markdown"):
        (post,) = export([notebook], tmp_path / "saved", form, None)
        assert "Which method when?" in post.read_text(encoding="utf-8")
    mine = str(tmp_path / "inputs" / puzzle / f"{grid}.txt")
    (post,) = export([notebook], tmp_path / "run", "html", mine)
    assert "Part 1: {}\nPart 2: {}".format(*answers) in post.read_text(encoding="utf-8")
