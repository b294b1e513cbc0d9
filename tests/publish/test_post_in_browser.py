"""Exported pages, as a reader meets them."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from aoc_lab.publish.export import export
from aoc_lab.puzzles import PUZZLES

expect.set_options(timeout=90_000)
pytestmark = pytest.mark.slow


@contextmanager
def changing(image):
    before = image.get_attribute("src")
    yield
    expect(image).not_to_have_attribute("src", before)
    expect(image).to_have_js_property("naturalWidth", 960)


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
