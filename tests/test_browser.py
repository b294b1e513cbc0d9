"""The lessons as a reader meets them: in JupyterLab, and as exported pages."""

import json
import os
import re
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from support import COMMAND

from aoc_lab.export import export
from aoc_lab.puzzles import PUZZLES, notebook_path

expect.set_options(timeout=90_000)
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


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        context.set_default_timeout(90_000)
        yield context.new_page()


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


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_an_exported_page_needs_no_network_and_follows_the_keyboard(page, puzzle, tmp_path):
    (path,) = export([puzzle], tmp_path, "html", None)
    trouble = []
    page.route(re.compile("^(?!file:)"), lambda route: (trouble.append(route), route.abort()))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", lambda error: trouble.append(error))
    page.set_viewport_size({"width": 375, "height": 700})
    page.emulate_media(reduced_motion="reduce")
    page.goto(path.as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") == 375

    expect(page.locator(".stepper")).to_have_count(2)
    for stepper in page.locator(".stepper").all():
        image, button = stepper.locator("img:visible"), stepper.get_by_role("button")
        with changing(image):
            stepper.get_by_role("slider").press("End")
        with changing(image):
            button.press("Enter")
        button.press("Enter")
        expect(button).to_have_text("Play")
    assert trouble == []


@pytest.mark.parametrize("motion, label", [("no-preference", "Pause"), ("reduce", "Play")])
def test_a_step_through_plays_by_itself_unless_motion_is_reduced(page, tmp_path, motion, label):
    page.emulate_media(reduced_motion=motion)
    page.goto(export(["pipe_maze"], tmp_path, "html", None)[0].as_uri())
    stepper = page.locator(".stepper").first
    # An observer made after the page's own is called after it.
    stepper.evaluate("""figure => new Promise(seen => {
        new IntersectionObserver(([entry]) => entry.isIntersecting && seen()).observe(figure);
        figure.scrollIntoView();
    })""")
    expect(stepper.get_by_role("button")).to_have_text(label)
