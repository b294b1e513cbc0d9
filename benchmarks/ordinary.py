"""Baseline: each puzzle as most people solve it, with tuples, sets and a dictionary of tiles.

It is also a script of the usual kind: `python ordinary.py PUZZLE` solves `input.txt`.
"""

import sys

Tile = tuple[int, int]
UP, RIGHT, DOWN, LEFT = STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
PIPES = {
    "|": {UP, DOWN},
    "-": {LEFT, RIGHT},
    "L": {UP, RIGHT},
    "J": {UP, LEFT},
    "7": {DOWN, LEFT},
    "F": {DOWN, RIGHT},
}


def read(text: str) -> dict[Tile, str]:
    return {(r, c): char for r, line in enumerate(text.split()) for c, char in enumerate(line)}


def hoof_it(text: str) -> tuple[int, int]:
    """Walk every trail once, and count where they end."""
    heights = {tile: int(char) for tile, char in read(text).items() if char != "."}
    scores = ratings = 0
    for head in [tile for tile, height in heights.items() if height == 0]:
        ends, stack = [], [head]
        while stack:
            r, c = stack.pop()
            if heights[r, c] == 9:
                ends.append((r, c))
            for dr, dc in STEPS:
                if heights.get((r + dr, c + dc)) == heights[r, c] + 1:
                    stack.append((r + dr, c + dc))
        scores += len(set(ends))
        ratings += len(ends)
    return scores, ratings


def pipe_maze(text: str) -> tuple[int, int]:
    """Walk the loop, then scan the rows. It trusts that just two pipes point at S."""
    grid = read(text)
    r, c = start = next(tile for tile, char in grid.items() if char == "S")
    arms = {(y, x) for y, x in STEPS if (-y, -x) in PIPES.get(grid.get((r + y, c + x), "."), ())}
    grid[start] = next(char for char in PIPES if PIPES[char] == arms)
    loop, (dr, dc) = set(), min(arms)
    while (r, c) not in loop:
        loop.add((r, c))
        r, c = r + dr, c + dc
        ((dr, dc),) = PIPES[grid[r, c]] - {(-dr, -dc)}
    enclosed, inside = 0, False
    for tile, char in grid.items():
        if tile not in loop:
            enclosed += inside
        elif char in "|LJ":
            inside = not inside
    return len(loop) // 2, enclosed


SOLVE = {"hoof_it": hoof_it, "pipe_maze": pipe_maze}

if __name__ == "__main__":
    with open("input.txt") as file:
        print("Part 1: {}\nPart 2: {}".format(*SOLVE[sys.argv[1]](file.read())))
