"""Seeded height maps, made by laying trails until no more fit, so every 0 reaches a 9."""

from itertools import permutations
from random import Random

EMPTY, BORDER = 20, 30
FILLER = "5"
# Tuned so that the answers fall in the range of real inputs.
JOIN, TRIES = 0.8, 8


def _lay_trails(rng: Random, rows: int, cols: int, share: float) -> str:
    """Try to lay a trail through this share of the tiles; the rest get any height but 0."""
    width = cols + 1
    heights = ([EMPTY] * cols + [BORDER]) * rows + [BORDER] * width
    orders = list(permutations((-width, 1, width, -1)))
    laid: list[int] = []

    def extend(tile: int, climb: int) -> bool:
        """Lay tiles from here until the trail ends, or joins one that is laid already."""
        height = heights[tile] + climb
        if not 0 <= height <= 9:
            return True
        free = None
        for step in orders[int(rng.random() * 24)]:
            if heights[tile + step] == EMPTY:
                free = tile + step
            elif heights[tile + step] == height and rng.random() < JOIN:
                return True
        if free is None:
            return False
        heights[free] = height
        laid.append(free)
        return extend(free, climb)

    tiles = [tile for tile, height in enumerate(heights) if height == EMPTY]
    for tile in rng.sample(tiles, round(share * len(tiles))):
        for _ in range(TRIES):
            if heights[tile] != EMPTY:
                break
            heights[tile], laid[:] = int(rng.random() * 10), [tile]
            if not (extend(tile, -1) and extend(tile, 1)):
                for undone in laid:
                    heights[undone] = EMPTY
    digits = [str(rng.randint(1, 9) if heights[t] == EMPTY else heights[t]) for t in tiles]
    return "".join("".join(digits[row * cols : (row + 1) * cols]) + "\n" for row in range(rows))


def generate(seed: int, size: tuple[int, int] | None = None) -> str:
    """A map in the manner of a real input, which is about 50 by 50."""
    return _lay_trails(Random(seed), *(size or (50, 50)), share=1)


def small(seed: int) -> str:
    """A map of at most 100 tiles, often a square one."""
    rng = Random(seed)
    rows = rng.randint(4, 10)
    return _lay_trails(rng, rows, rng.choice([rows, rng.randint(4, 10)]), rng.uniform(0.3, 1))


def roughen(text: str, rng: Random) -> str:
    """The map with some impassable tiles, which real inputs do not have."""
    return "".join("." if tile != "\n" and rng.random() < 0.1 else tile for tile in text)
