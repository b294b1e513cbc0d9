"""Install from a wheel and from a git URL into new environments, and use every command."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import ROOT

from aoc_lab._puzzles import PUZZLES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not os.environ.get("AOC_LAB_TEST_INSTALL"),
        reason="It downloads packages: `make test-all` runs it.",
    ),
]
PERSONAL = [
    "inputs/my_input.txt",
    "inputs/not_my_name.txt",
    "inputs/hoof_it/my_input.txt",
    "notebooks/.ipynb_checkpoints/lesson-checkpoint.ipynb",
    "notebooks/2024_day10_hoof_it-Copy1.ipynb",
]


def run(*command, cwd, status=0):
    result = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The project as a reader might have it: committed, with files of their own lying about."""
    folder = tmp_path_factory.mktemp("source") / "project"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", "site", "*cache*"))
    for name in PERSONAL:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("0123456789")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(checkout):
    run(sys.executable, "-m", "build", "--wheel", cwd=checkout)
    return next(checkout.glob("dist/*.whl"))


def test_the_wheel_holds_the_lessons_and_nothing_personal(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert sum(name.endswith(".ipynb") for name in names) == len(PUZZLES)
    assert not [name for name in names if "my_" in name or "checkpoint" in name]


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_every_command_works_outside_the_checkout(way, wheel, checkout, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    source = wheel if way == "wheel" else f"git+{checkout.as_uri()}"
    run(scripts / "python", "-m", "pip", "install", "--no-compile", source, cwd=tmp_path)

    def lab(*arguments, status=0):
        return run(scripts / "aoc-lab", *arguments, cwd=tmp_path, status=status)

    assert lab("--version").split()[1] == wheel.name.split("-")[1]
    assert "generate" in lab("--help")
    lab("open", "lessons", "--copy-only")
    assert len(list(tmp_path.glob("lessons/notebooks/*.ipynb"))) == len(PUZZLES)
    valley = "lessons/inputs/hoof_it/valley.txt"
    assert lab("solve", valley) == "Part 1: 3\nPart 2: 5\n"
    assert "parts_swapped" in lab("why", valley, "--part", "1", "--answer", "5", status=1)
    assert len(lab("generate", "pipe_maze", "--size", "5x5").split()) == 5
    wrong = [scripts / "python", "-c", "print(len(input()) - 99)"]
    assert "got -" in lab("check", "pipe_maze", "--part", "1", "--", *wrong, status=1)
    lab("export", "hoof_it", "--out", "site", "--input", valley)
    assert "Part 1: 3\nPart 2: 5" in next(tmp_path.glob("site/*.html")).read_text("utf-8")

    assert len(lab("generate", "hoof_it", "--paper", "--seed", "1").split()) == 6
    reader = f"import aoc_lab; print(aoc_lab.load('hoof_it').solve(open({valley!r}).read()))"
    cells = [{"cell_type": "code", "source": reader}]
    (tmp_path / "mine.ipynb").write_text(json.dumps({"cells": cells}))
    if way == "wheel":  # The rest tests what is packaged, which is the same both ways.
        marks = json.loads(lab("check", "--reads", valley, "--json", "--", "mine.ipynb"))
        assert [part["verdict"] for part in marks["parts"]] == ["right", "right"]
        lab("export", "pipe_maze", "--out", "class", "--format", "student")
        lab("export", next(tmp_path.glob("class/*.ipynb")), "--out", "post", "--format", "markdown")
        assert "Part 1: 7041" in next(tmp_path.glob("post/*.md")).read_text("utf-8")
        lab("export", "hoof_it", "--out", "live", "--live")
        assert list(tmp_path.glob("live/**/pyodide.asm.wasm"))
