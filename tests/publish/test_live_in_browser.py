"""A served live post, in a browser that can reach nothing else."""

import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from support import known_answers

from aoc_lab._publish.export import export
from aoc_lab._puzzles import PUZZLES, notebook_path

expect.set_options(timeout=90_000)
pytestmark = pytest.mark.slow

WRONG = {
    "hoof_it": "def solve(text):\n    return text.count('9')",
    "pipe_maze": "def solve(text):\n    return sum(map(text.count, 'S|-LJ7F')) // 2",
}
LONGEST_PAUSE = """() => {
    let last = performance.now();
    window.pauses = [];
    setInterval(() => pauses.push(-last + (last = performance.now())), 20);
}"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("AOC_LAB_REQUIRE_BROWSER") else pytest.skip)("No npm.")
    root, asked = tmp_path_factory.mktemp("host"), []
    export(list(PUZZLES), root / "blog", "html", None, live=True)

    class PlainHost(SimpleHTTPRequestHandler):
        def guess_type(self, path):
            known = {"html": "text/html", "js": "text/javascript"}
            return known.get(path.rpartition(".")[2], "application/octet-stream")

        def log_message(self, *_):
            asked.append(f"{self.command} {self.path}")

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/blog/"
        yield SimpleNamespace(folder=root / "blog", address=address, asked=asked)
        server.shutdown()


def visit(page, site, puzzle):
    """Open a post at phone width, and return the list in which any trouble will gather."""
    trouble = []
    page.context.route(
        lambda url: not url.startswith(site.address),
        lambda route: (trouble.append(route.request.url), route.abort()),
    )
    page.on("pageerror", lambda error: trouble.append(error))
    page.set_viewport_size({"width": 375, "height": 700})
    site.asked.clear()
    page.goto(f"{site.address}{notebook_path(puzzle).stem}.html")
    return trouble


def press(page, name):
    page.locator(".live-panel").get_by_role("button", name=name).press("Enter")


def real_input(puzzle):
    """A real input with its published answers where there is one, or else our look-alike."""
    cases = {path.stem: (path, known) for path, name, known in known_answers() if name == puzzle}
    return cases.get(f"{puzzle}_real_1", cases["full"])


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_stuck_reader_is_helped_by_keyboard_on_a_phone(page, site, puzzle, tmp_path):
    trouble = visit(page, site, puzzle)
    grid, explorer = page.locator("#live-grid"), page.locator("#live-explorer")
    answers, drawing = page.locator("#live-answers"), page.locator("#live-drawing")
    assert len(site.asked) == 1

    page.evaluate(LONGEST_PAUSE)
    press(page, "Draw it")
    expect(page.locator("#live-progress")).to_be_visible()
    expect(explorer.locator("canvas")).to_be_visible()
    pauses = page.evaluate("pauses")
    assert max(pauses) < sum(pauses) / 3

    grid.fill("<img src=x>\n<b>0</b>")
    expect(drawing).to_contain_text("is not a tile")
    expect(explorer).to_be_hidden()

    path, (one, two) = real_input(puzzle)
    (saved := tmp_path / "<b>mine.txt").write_text(path.read_text(), "utf-16", newline="\r\n")
    page.get_by_label("choose a file").set_input_files(saved)
    expect(explorer.locator("canvas")).to_be_visible()
    expect(answers).to_be_empty()
    press(page, "Show the answers")
    expect(answers).to_have_text(f"Part 1: {one}\nPart 2: {two}")

    wrong, mistake = (two, "parts_swapped") if puzzle == "hoof_it" else (2 * one, "whole_loop")
    page.get_by_label("Your number").fill(str(wrong))
    page.get_by_label("Your number").press("Enter")
    expect(page.locator("#live-diagnosis")).to_contain_text("for <b>mine.txt")
    expect(page.locator("#live-diagnosis")).to_contain_text(mistake)

    page.get_by_label("Your code").fill("def solve(text):\n    while True: pass")
    press(page, "Check")
    expect(page.locator("#live-status")).to_have_text("Running…")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#live-report")).to_contain_text("Stopped")
    page.get_by_label("Your code").fill(WRONG[puzzle])
    press(page, "Check")
    expect(page.locator("#live-report")).to_contain_text("On your input")
    expect(page.locator("#live-report")).to_contain_text(re.compile(r"on this \d+x\d+"))

    press(page, "Back to the small")
    expect(answers).to_be_empty()
    expect(page.locator("#live-diagnosis")).to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    files = {f"GET /blog/aoc-lab-live/{file.name}" for file in site.folder.glob("aoc-lab-live/*")}
    assert set(site.asked[1:]) == files and trouble == []


@pytest.mark.parametrize("name", ["pyodide.asm.wasm", "worker.js"])
def test_a_file_that_was_not_uploaded_is_reported(page, site, name):
    file = site.folder / "aoc-lab-live" / name
    away = file.rename(site.folder / name)
    try:
        visit(page, site, "hoof_it")
        press(page, "Show the answers")
        expect(page.locator("#live-answers")).to_contain_text("could not be loaded")
    finally:
        away.rename(file)


def test_opened_from_disk_it_says_how_to_serve_it(page, site):
    page.goto((site.folder / f"{notebook_path('hoof_it').stem}.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_visible()
    expect(page.locator("#live-grid")).to_be_hidden()
