"""Varied Markdown cells, rendered by JupyterLab and as posts, and read by one script."""

import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import pytest
from lessons.test_jupyterlab import jupyterlab
from posts import FORMS, prose, read, save
from varied_cells import CELLS

from aoc_lab._publish.export import export

pytestmark = pytest.mark.slow
READ = f"cells => cells.map({Path(__file__).with_name('read_cell.js').read_text('utf-8')})"
RULE = '<hr class="between">'
GATHER = """() => document.querySelectorAll(".between").forEach((rule) => {
    const cell = Object.assign(document.createElement("div"), { className: "cell" });
    for (let next; (next = rule.nextSibling) && !next.matches?.(".between"); ) cell.append(next);
    rule.after(cell);
})"""


def reading(cells):
    """By name, less what cannot be seen, such as which of Unicode's forms a symbol has."""
    found = cells.evaluate_all(READ)
    for cell in found:
        for formula in cell["formulas"]:
            plain = unicodedata.normalize("NFKC", formula["symbols"])
            formula["symbols"] = sorted(re.sub("[\\s\u2061-\u2063]", "", plain))
        for link in cell["links"]:
            link[1] = re.sub(r"^http://127.*/files/notebooks/|\?_xsrf=.*", "", unquote(link[1]))
    return dict(zip(CELLS, found, strict=False))


@pytest.fixture(scope="module")
def in_jupyterlab(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("lab")
    with jupyterlab(home) as lab, browser.new_context() as context:
        context.set_default_timeout(90_000)
        save(home / "lessons" / "notebooks" / "cells.ipynb", *map(prose, [*CELLS.values(), "$z$"]))
        page = context.new_page()
        page.goto(f"{lab['url']}lab/tree/notebooks/cells.ipynb?token={lab['token']}")
        cells = page.locator(".jp-RenderedMarkdown")
        for number in range(len(CELLS) + 1):
            cells.nth(number).scroll_into_view_if_needed()
        cells.nth(len(CELLS)).locator("mjx-container").wait_for()  # They are typeset in order.
        return reading(cells)


@pytest.fixture(scope="module", params=FORMS)
def in_post(request, browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("post")
    cells = [prose(each) for source in CELLS.values() for each in (RULE, source)]
    path = save(folder / "cells.ipynb", prose("## Cells"), *cells, prose(RULE))
    with pytest.warns(UserWarning) as caught:
        (post,) = export([path], folder, request.param, None)
    assert all("home folder" in str(each.message) for each in caught)
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content("<!DOCTYPE html>" + str(read(post)))
        page.evaluate(GATHER)
        return reading(page.locator(".cell"))


@pytest.mark.parametrize("name", CELLS)
def test_a_cell_reads_as_in_jupyterlab(name, in_post, in_jupyterlab):
    assert in_post[name] == in_jupyterlab[name]


def test_the_script_sees_lines_tables_and_links(in_post):
    for name in ("aligned", "align", "gather", "eqnarray", "bare break", "inline break"):
        assert [formula["lines"] for formula in in_post[name]["formulas"]] == [2], name
    assert [formula["lines"] for formula in in_post["tag"]["formulas"]] == [1]
    assert in_post["two tables"]["tables"] == [[[["a"]], [["1"]]], [[["b"], ["c"]], [["2"], ["3"]]]]
    assert in_post["table"]["alignment"][:3] == ["left", "center", "right"]
    assert in_post["paths"]["links"] == [[["about"], "/home/about/"]]
