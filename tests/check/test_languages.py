"""Real programs in three languages pass, however they read the grid and print their answers."""

import json
import os
import shutil
import subprocess
import sys
from itertools import cycle

import pytest
from support import ROOT

from aoc_lab._cli.main import main
from aoc_lab._puzzles import get

pytestmark = pytest.mark.slow

# @a and @b are the answers, @A and @B the same with commas, @t a timer and @l a log.
FORMATS = [
    "@a\n@b",
    '{"part1": @a, "part2": @b}',
    "Part 1 (@tms): @a\nPart 2 (@tms): @b",
    "Answer: @A (took @t ms)\nAnswer: @B (took @t ms)",
    "Score is @a\nTime taken: 0.00@t\nRating is @b\nTime taken: 0.00@t",
    "@l@a\n@b",
]
# Each program is given a format, and then a file's name, "fixed" or nothing.
PYTHON = f"""import os, re, sys
sys.path.insert(0, {str(ROOT / "tests")!r})
import brute
form, *named = sys.argv[1:]
text = open("input.txt" if named == ["fixed"] else named[0] if named else 0).read()
a, b = brute.hoof_it(text)
log = "".join(f"row {{n}} done\\n" for n in range(len(text.split())))
values = dict(a=a, b=b, A=f"{{a:,}}", B=f"{{b:,}}", t=os.getpid() % 89, l=log)
print(re.sub("@(.)", lambda found: str(values[found[1]]), form))"""
NODE = r"""const [form, named] = process.argv.slice(2);
const source = named === "fixed" ? "input.txt" : named ?? 0;
const rows = require("fs").readFileSync(source, "utf8").trim().split("\n");
const ends = (r, c, h) => rows[r]?.[c] !== String(h) ? [] : h === 9 ? [r + "," + c] :
  [[0, 1], [1, 0], [0, -1], [-1, 0]].flatMap(([y, x]) => ends(r + y, c + x, h + 1));
let a = 0, b = 0;
rows.forEach((row, r) => [...row].forEach((_, c) => {
  a += new Set(ends(r, c, 0)).size; b += ends(r, c, 0).length; }));
const [A, B] = [a, b].map((n) => String(n).replace(/\B(?=\d{3}$)/, ","));
const l = rows.map((_, n) => `row ${n} done\n`).join("");
const values = { a, b, A, B, l, t: process.pid % 89 };
console.log(form.replace(/@(.)/g, (_, name) => values[name]));"""
C = r"""#include <stdio.h>
#include <string.h>
#include <unistd.h>
char g[99][99]; int seen[99][99], rows, mark, a, b;
void go(int r, int c, int h) {
  if (r < 0 || c < 0 || g[r][c] != '0' + h) return;
  if (h == 9) { b++; a += seen[r][c] != mark; seen[r][c] = mark; return; }
  go(r + 1, c, h + 1); go(r - 1, c, h + 1); go(r, c + 1, h + 1); go(r, c - 1, h + 1);
}
void put(char name) {
  int n = name == 't' ? getpid() % 89 : name == 'a' || name == 'A' ? a : b;
  if (name == 'l') for (int r = 0; r < rows; r++) printf("row %d done\n", r);
  else if (name < 'a' && n > 999) printf("%d,%03d", n / 1000, n % 1000);
  else printf("%d", n);
}
int main(int count, char **words) {
  FILE *file = count < 3 ? stdin : fopen(strcmp(words[2], "fixed") ? words[2] : "input.txt", "r");
  while (fscanf(file, "%98s", g[rows]) == 1) rows++;
  for (int r = 0; r < rows; r++) for (int c = 0; g[r][c]; c++) { mark++; go(r, c, 0); }
  for (char *at = words[1]; *at; at++) if (*at == '@') put(*++at); else putchar(*at);
  putchar('\n');
}"""
WAYS = [("--reads", ["fixed"]), ("--input", []), ("--input", ["{}"])]


@pytest.fixture(scope="module", params=["python", "node", "cc"])
def command(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    if request.param == "python":
        return [sys.executable, "-S", "-c", PYTHON]
    if not shutil.which(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"There is no {request.param}.")
    if request.param == "node":
        (folder / "day10.js").write_text(NODE)
        return ["node", str(folder / "day10.js")]
    (folder / "day10.c").write_text(C)
    subprocess.run(["cc", "-o", "day10", "day10.c"], cwd=folder, check=True)
    return [str(folder / "day10")]


@pytest.mark.parametrize("form, way", [*zip(FORMATS, cycle(WAYS))], ids=range(len(FORMATS)))
def test_a_right_program_passes(command, form, way, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "input.txt").write_text(get("hoof_it").generator.generate(4, (24, 24)))
    status = main(["check", "--json", way[0], "input.txt", "--", *command, form, *way[1]])
    parts = json.loads(capsys.readouterr().out)["parts"]
    assert (status, [part["verdict"] for part in parts]) == (0, ["right", "right"])
