"""Pipe Maze: Advent of Code 2023, day 10."""

from aoc_helpers import EAST, NORTH, SOUTH, WEST, Point

NOTEBOOK = "2023_day10_pipe_maze.ipynb"
TILES = "|-LJ7F.S"
ALIASES = dict(zip("│─└┘┐┌┃━┗┛┓┏║═╚╝╗╔╰╯╮╭IO", "|-LJ7F" * 3 + "LJ7F..", strict=True))
ARMS: dict[str, tuple[Point, ...]] = {
    "|": (NORTH, SOUTH),
    "-": (EAST, WEST),
    "L": (NORTH, EAST),
    "J": (NORTH, WEST),
    "7": (SOUTH, WEST),
    "F": (SOUTH, EAST),
}
