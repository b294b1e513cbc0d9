"""The lessons as a reader meets them in JupyterLab."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import COMMAND

from aoc_lab.puzzles import PUZZLES, notebook_path

expect.set_options(timeout=90_000)
pytestmark = pytest.mark.slow
EDITS = {"hoof_it": "0123456789", "pipe_maze": "S7\nLJ"}
IDLE = """() => {
    const panel = window.jupyterapp?.shell.currentWidget;
    return panel?.sessionContext?.session?.kernel?.status === "idle";
}"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab, started as `make lab` starts it, with settings of its own."""
    home = tmp_path_factory.mktemp("lab")
    settings = home / "settings" / "@jupyterlab"
    for name, values in {
        "notebook-extension/tracker": {"windowingMode": "none"},
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    }.items():
        (settings / name).parent.mkdir(parents=True)
        (settings / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
    folders = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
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


@contextmanager
def changing(image):
    before = image.get_attribute("src")
    yield
    expect(image).not_to_have_attribute("src", before)
    expect(image).to_have_js_property("naturalWidth", 960)


def test_jupyterlab_opens_on_the_notebooks(lab, page):
    page.goto(f"{lab['url']}?token={lab['token']}")
    names = sorted(notebook_path(puzzle).name for puzzle in PUZZLES)
    expect(page.locator(".jp-DirListing-itemText")).to_have_text(names)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_run_all_brings_sliders_and_the_playground_to_life(lab, page, puzzle):
    name = notebook_path(puzzle).name
    page.goto(f"{lab['url']}lab/workspaces/{puzzle}/tree/notebooks/{name}?token={lab['token']}")
    page.wait_for_function(IDLE)
    expect(page.locator(".jp-RenderedImage img").first).to_be_attached()
    expect(page.locator(".widget-slider")).to_have_count(0)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.locator(".widget-slider")).to_have_count(2)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    for stepper in page.locator(".widget-vbox:has(.widget-slider)").all():
        with changing(stepper.locator("img")):
            stepper.locator(".noUi-handle").press("ArrowRight")
        with changing(stepper.locator("img")):
            stepper.locator(".widget-play button").first.click()

    playground = page.locator(".widget-vbox:has(.aoc-grid)")
    box, image = playground.locator("textarea"), playground.locator("img")
    with changing(image):
        box.fill(EDITS[puzzle])
    box.fill(EDITS[puzzle] + "?")
    expect(playground).to_contain_text("'?' is not a tile")
    expect(image).to_be_hidden()
