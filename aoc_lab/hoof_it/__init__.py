"""Hoof It: Advent of Code 2024, day 10."""

NOTEBOOK = "2024_day10_hoof_it.ipynb"
TILES = "0123456789."
ALIASES: dict[str, str] = {}
