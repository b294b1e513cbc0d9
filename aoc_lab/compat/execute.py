"""Moved to aoc_lab.publish.run_notebook."""

from aoc_lab.publish.run_notebook import execute, main

__all__ = ["execute", "main"]

if __name__ == "__main__":
    from runpy import run_path

    run_path(main.__code__.co_filename, run_name="__main__")
