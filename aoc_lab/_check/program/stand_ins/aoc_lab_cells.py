"""Stands in for Jupyter: run a notebook's cells, and print each one's last expression.

It is given a JSON file of the notebook's folder and its cells, as plain Python by number.
IPython takes a second to start, so it is loaded only if a cell still has a magic in it.
"""

import ast
import json
import linecache
import os
import sys
import traceback
from types import ModuleType
from typing import Any


def get_ipython() -> Any:
    from IPython.core.interactiveshell import InteractiveShell
    from traitlets.config import Config

    config = Config(HistoryManager={"enabled": False})
    return InteractiveShell.instance(user_module=sys.modules["__main__"], config=config)


def run_cell(name: str, source: str, names: dict[str, Any]) -> None:
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    tree = compile(source, name, "exec", ast.PyCF_ONLY_AST)
    assert isinstance(tree, ast.Module)
    last = tree.body[-1] if tree.body and not source.rstrip().endswith(";") else None
    if isinstance(last, ast.Expr):
        tree.body.pop()
    exec(compile(tree, name, "exec"), names)
    if isinstance(last, ast.Expr):
        value = eval(compile(ast.Expression(last.value), name, "eval"), names)
        if value is not None:
            print(repr(value))


def main() -> None:
    with open(sys.argv.pop(), encoding="utf-8") as file:
        folder, cells = json.load(file)
    os.chdir(folder)
    sys.path.insert(0, folder)
    notebook = sys.modules["__main__"] = ModuleType("__main__")
    vars(notebook).update(get_ipython=get_ipython, display=print)
    try:
        for number, source in cells.items():
            run_cell(f"cell {number}", source, vars(notebook))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if frame.filename != __file__]
        sys.exit("".join(traceback.format_list(theirs) + traceback.format_exception_only(error)))


if __name__ == "__main__":
    main()
