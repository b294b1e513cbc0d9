"""Print the tables of docs/performance.md, and if asked put them there or redraw its picture."""

import argparse
import re
from pathlib import Path

from aoc_lab._core.files import write_whole
from benchmarks import checking, drawing, solving, teaching, waiting
from benchmarks.growth import plot

TABLES = {
    "Against plain Python": solving.baselines,
    "The lessons' methods": solving.methods,
    "Scale": solving.scale,
    "At the limits": solving.limits,
    "Waiting": waiting.waits,
    "Checking": checking.checks,
    "Drawing regions": drawing.regions,
    "Teaching": teaching.teaching,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--page", type=Path, metavar="MD", help="the page whose tables to replace")
    parser.add_argument("--plot", type=Path, metavar="PNG", help="where to draw the growth")
    args = parser.parse_args()
    for title, measure in TABLES.items():
        head, *rows = measure()
        table = "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))
        print(f"## {title}\n\n{table}", flush=True)
        if args.page:
            page = args.page.read_text(encoding="utf-8")
            old = re.search(rf"(?m)^## {title}\n(?:(?!## ).*\n)*?((?:\|.*\n)+)", page)
            if not old:
                parser.error(f"{args.page} has no table under {title!r}")
            write_whole(args.page, (page[: old.start(1)] + table + page[old.end(1) :]).encode())
    if args.plot:
        write_whole(args.plot, plot())


main()
