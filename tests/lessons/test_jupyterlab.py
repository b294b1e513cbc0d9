"""The lessons as a reader meets them in JupyterLab."""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import COMMAND, code_cells

from aoc_lab._puzzles import PUZZLES, notebook_path

expect.set_options(timeout=90_000)
pytestmark = pytest.mark.slow
IDLE = """() => {
    const panel = window.jupyterapp?.shell.currentWidget;
    return panel?.sessionContext?.session?.kernel?.status === "idle";
}"""


@contextmanager
def jupyterlab(home):
    """JupyterLab, started as `make lab` starts it, with settings of its own."""
    settings = home / "settings" / "@jupyterlab"
    for name, values in {
        "notebook-extension/tracker": {"windowingMode": "none"},
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    }.items():
        (settings / name).parent.mkdir(parents=True, exist_ok=True)
        (settings / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
    }
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        "--port=0",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
    ]
    environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    command = [*COMMAND, "open", home / "lessons", "--", *options]
    with subprocess.Popen(command, env=environment) as server:
        try:
            deadline = time.monotonic() + 120
            # The page that JupyterLab would open a browser on is written last.
            while not list(home.glob("runtime/jpserver-*-open.html")):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            yield json.loads(next(home.glob("runtime/jpserver-*.json")).read_text())
        finally:
            server.terminate()


def command(page, name):
    page.evaluate("name => jupyterapp.commands.execute(name).then(() => {})", name)


def open_lesson(page, lab, puzzle):
    name = notebook_path(puzzle).name
    page.goto(f"{lab['url']}lab/workspaces/{puzzle}/tree/notebooks/{name}?token={lab['token']}")
    page.wait_for_function(IDLE)


def confirm(page, name):
    page.evaluate("name => void jupyterapp.commands.execute(name)", name)
    page.locator(".jp-Dialog .jp-mod-accept").click()


def assert_pictures_and_no_error(page, puzzle):
    outputs = [out for cell in code_cells(puzzle) for out in cell["outputs"]]
    pictures = sum("image/png" in output.get("data", {}) for output in outputs)
    expect(page.locator(".jp-OutputArea img:not([part])[src^='data:image/png']")).to_have_count(
        pictures
    )
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    assert not re.search("Error displaying|model not found", page.inner_text(".jp-Notebook"))


def assert_the_explorer_responds(page):
    explorer = page.locator("aoc-explorer")
    sentence = explorer.get_by_role("status")
    expect(sentence).to_contain_text("(")
    before = sentence.inner_text()
    explorer.locator("canvas").press("ArrowRight")
    expect(sentence).not_to_have_text(before)


def assert_everything_responds(page, puzzle):
    assert_pictures_and_no_error(page, puzzle)
    expect(page.locator("aoc-stepper")).to_have_count(
        notebook_path(puzzle).read_text("utf-8").count('"captions"')
    )
    unfolded = page.locator("aoc-stepper:visible").all()
    assert len(unfolded) >= 2
    for stepper in unfolded:
        slider, image = stepper.get_by_role("slider"), stepper.locator("img:visible")
        slider.press("Home")
        first = image.get_attribute("src")
        slider.press("ArrowRight")
        expect(image).not_to_have_attribute("src", first)
        expect(image).to_have_js_property("naturalWidth", 960)
        stepper.get_by_role("button").press("Enter")
        expect(slider).not_to_have_value("1")
        stepper.get_by_role("button").click()
        expect(stepper.get_by_role("button")).to_have_text("Play")
    assert_the_explorer_responds(page)
    for sandbox in page.locator("aoc-sandbox").all():
        sandbox.get_by_role("button", name="Copy as text").click()
        expect(sandbox.get_by_role("textbox")).to_have_value(sandbox.get_attribute("data-grid"))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_run_lesson_responds_after_restarting_the_kernel_and_jupyterlab(page, tmp_path, puzzle):
    with jupyterlab(tmp_path) as lab:
        open_lesson(page, lab, puzzle)
        command(page, "notebook:run-all-cells")
        assert_everything_responds(page, puzzle)
        confirm(page, "notebook:restart-kernel")
        page.wait_for_function(IDLE)
        assert_everything_responds(page, puzzle)
        command(page, "docmanager:save")
        page.goto("about:blank")
    with jupyterlab(tmp_path) as lab:
        open_lesson(page, lab, puzzle)
        assert_everything_responds(page, puzzle)
        page.goto("about:blank")
    # On another machine the same file is untrusted, and shows pictures alone.
    shutil.rmtree(tmp_path / "data")
    with jupyterlab(tmp_path) as lab:
        open_lesson(page, lab, puzzle)
        assert_pictures_and_no_error(page, puzzle)
        expect(page.locator("aoc-stepper")).to_have_count(0)


def test_fresh_copies_are_listed_and_show_no_error_before_or_after_being_trusted(page, tmp_path):
    with jupyterlab(tmp_path) as lab:
        page.goto(f"{lab['url']}?token={lab['token']}")
        names = sorted(notebook_path(puzzle).name for puzzle in PUZZLES)
        expect(page.locator(".jp-DirListing-itemText")).to_have_text(names)
        for puzzle in PUZZLES:
            open_lesson(page, lab, puzzle)
            assert_pictures_and_no_error(page, puzzle)
            confirm(page, "notebook:trust")
            assert_the_explorer_responds(page)
            assert_pictures_and_no_error(page, puzzle)


def test_a_reader_finds_the_section_on_why_and_sees_what_came_of_their_input(page, tmp_path):
    with jupyterlab(tmp_path) as lab:
        open_lesson(page, lab, "hoof_it")
        command(page, "notebook:run-all-cells")
        assert_everything_responds(page, "hoof_it")
        page.get_by_role("link", name="Why is my answer wrong?").first.click()
        expect(page.get_by_role("heading", name="Why is my answer wrong?")).to_be_in_viewport()
        editor = page.locator(".jp-CodeCell .cm-content", has_text="INPUT = ")
        for path, outcome in [("slip.txt", "There is no file"), ("tiny.txt", "Solved tiny.txt")]:
            page.locator(".jp-CodeCell", has_text="INPUT = ").scroll_into_view_if_needed()
            editor.fill(f'INPUT = "../inputs/hoof_it/{path}"\nTEXT = ""')
            page.keyboard.press("Shift+Enter")
            page.keyboard.press("Shift+Enter")
            expect(page.locator(".jp-OutputArea", has_text=outcome)).to_be_in_viewport()
