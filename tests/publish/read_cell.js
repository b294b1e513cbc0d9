// What a reader gets from one rendered cell, whether JupyterLab or a post rendered it.
(cell) => {
  const all = (css) => [...cell.querySelectorAll(css)];
  all(".jp-InternalAnchorLink, .jp-collapseHeadingButton").forEach((extra) => extra.remove());

  // MathJax draws a formula, and keeps its MathML out of sight for screen readers.
  const drawing = (math) => math.closest("mjx-container") ?? math;
  const formulas = all("math").map((math) => {
    const symbols = drawing(math).querySelectorAll(drawing(math) === math ? "mi, mn" : "mjx-mi, mjx-mn");
    const tops = [...symbols]
      .filter((each) => !each.closest("mfrac, mjx-mfrac, munder, mjx-munder, msub, mjx-msub, msup, mjx-msup"))
      .map((each) => each.getBoundingClientRect()).filter((box) => box.height && box.width)
      .sort((a, b) => a.top - b.top);
    let lines = 0, bottom = -Infinity;
    for (const box of tops) {
      lines += box.top >= bottom - 1;
      bottom = Math.max(bottom, box.bottom);
    }
    return { symbols: math.textContent, lines, displayed: math.getAttribute("display") === "block" };
  });
  all("math").forEach((math) => drawing(math).replaceWith(" ∎ "));

  const words = (element) => element.innerText.match(/\S+/g) ?? [];
  return {
    formulas,
    words: words(cell),
    links: all("a[href]").map((link) => [words(link), link.getAttribute("href")]),
    tables: all("table").map((table) => [...table.rows].map((row) => [...row.cells].map(words))),
    alignment: all(":is(th, td):is([align], [style])")
      .map((each) => getComputedStyle(each).textAlign.replace("-webkit-", "")),
    lists: all("ol, ul").map((list) => [list.start ?? "bullets", list.children.length]),
    marked: ["em", "strong", "del, s", "pre", "blockquote", "h2, h3, h4", "input:checked"]
      .map((css) => all(css).map(words)),
  };
}
