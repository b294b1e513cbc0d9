"""Programs and notebooks written against a release keep working."""

import doctest
import io
import json
import os
import re
import subprocess
import sys
import tarfile
from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
import surface
from aoc_lab.export import export

import aoc_helpers
from aoc_lab import figures
from aoc_lab._compat.table import PATHS

HERE = Path(__file__).parent
RELEASES = {path.stem: json.loads(path.read_bytes()) for path in sorted(HERE.glob("*.json"))}
API = HERE.parent.parent / "docs" / "api.md"
each_release = pytest.mark.parametrize("commit", RELEASES)


def accepts(now, then):
    """Does every call that fitted the arguments `then` still fit?"""
    placed = [[p.rstrip("=") for p in each if p[0] != "*"] for each in (now, then)]
    kept = all(p in now or p + "=" in now or p.lstrip("*") in now for p in then)
    added = [p for p in now if p not in then and p[0:2] not in ("**", "..")]
    return placed[0][: len(placed[1])] == placed[1] and kept and all(p[-1] == "=" for p in added)


def breaks(module, commit="d928869"):
    space = surface.namespace(module)
    for name, members in RELEASES[commit]["names"][module].items():
        if not hasattr(space, name):
            yield name
            continue
        now = surface.describe(getattr(space, name))
        for member, then in members.items():
            if member not in now or not accepts(now[member], then):
                yield f"{name}.{member}".rstrip(".")


@each_release
def test_every_name_takes_the_arguments_that_it_took(commit):
    modules = RELEASES[commit]["names"]
    assert [(module, name) for module in modules for name in breaks(module, commit)] == []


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


@each_release
def test_every_flag_keeps_its_choices(commit):
    now = surface.flags()
    for command, flags in RELEASES[commit]["flags"].items():
        for flag, choices in flags.items():
            assert set(choices) <= set(now[command][flag]), (command, flag)


@pytest.mark.parametrize("kind", ["grids", "paper"])
def test_seeds_give_the_grids_that_they_gave(kind):
    now = {puzzle: getattr(surface, kind)(puzzle) for puzzle in RELEASES["786f3ff"][kind]}
    assert all(release[kind] == now for release in RELEASES.values() if kind in release)


def test_the_json_of_check_keeps_its_keys():
    now = surface.json_keys()
    for verdict, keys in RELEASES["786f3ff"]["json"].items():
        assert set(keys) <= set(now[verdict])


def test_no_file_is_loaded_twice():
    for path in PATHS:
        import_module(f"aoc_lab.{path}")
    ours = [module for name, module in sys.modules.items() if name.startswith("aoc_lab.")]
    files = Counter(vars(module).get("__file__") for module in ours)
    assert [file for file, count in files.items() if file and count > 1] == []
    assert figures.show is sys.modules["aoc_lab._draw.figures"].show


def test_an_old_path_is_an_attribute_of_its_package():
    code = "import aoc_lab; print(aoc_lab.puzzles.get('hoof_it').title, aoc_lab.diagnose.why.NEAR)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "Hoof It 8\n"
    with pytest.raises(ModuleNotFoundError):
        import_module("aoc_lab.diagnose.absent")


@pytest.mark.slow
@pytest.mark.parametrize("old", ["aoc_lab.execute", "aoc_lab.publish.run_notebook"])
def test_an_old_path_still_runs_as_a_script(old, tmp_path):
    cell = {"cell_type": "code", "id": "a", "metadata": {}, "source": "6 * 7", "outputs": []}
    cells = [cell | {"execution_count": None}]
    path = tmp_path / "one.ipynb"
    path.write_text(
        json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
    )
    subprocess.run([sys.executable, "-m", old, path], check=True)
    assert '"42"' in path.read_text()


def unlisted():
    """Public names that no release had, and that docs/api.md lacks in their module's row."""
    known = {(m, n) for each in RELEASES.values() for m in each["names"] for n in each["names"][m]}
    for module, row in re.findall(r"(?m)^\| `(\S+)` \|(.*)", API.read_text(encoding="utf-8")):
        known |= {(module.replace('"', ""), name) for name in re.findall(r"`(\w+)`", row)}
    return {(module, name) for module, names in surface.names().items() for name in names} - known


def test_every_public_name_is_listed_or_released():
    assert unlisted() == set()


def test_a_new_public_name_is_noticed(monkeypatch):
    lesson = import_module("aoc_lab.lesson")
    monkeypatch.setattr(lesson, "New", type("New", (), {"__module__": lesson.__name__}), False)
    assert unlisted() == {("aoc_lab.lesson", "New")}


def test_the_examples_of_the_interface_run():
    page = API.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, API.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 and tried > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    "puzzle, grid, answers", [("hoof_it", "valley", (3, 5)), ("pipe_maze", "pocket", (18, 3))]
)
@each_release
def test_a_notebook_copied_from_a_release_runs_and_exports(tmp_path, commit, puzzle, grid, answers):
    command = ["git", "archive", commit, "notebooks", "inputs"]
    archive = subprocess.run(command, cwd=HERE.parent.parent, capture_output=True)
    if archive.returncode:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This clone lacks {commit}.")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path, filter="data")
    notebook = str(next(tmp_path.glob(f"notebooks/*{puzzle}.ipynb")))
    for form in ("html", "markdown"):
        (post,) = export([notebook], tmp_path / "saved", form, None)
        assert "Which method when?" in post.read_text(encoding="utf-8")
    mine = str(tmp_path / "inputs" / puzzle / f"{grid}.txt")
    (post,) = export([notebook], tmp_path / "run", "html", mine)
    assert "Part 1: {}\nPart 2: {}".format(*answers) in post.read_text(encoding="utf-8")
