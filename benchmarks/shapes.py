"""The grids that make each solver work hardest."""

import numpy as np


def snake(side: int) -> str:
    """A loop through every tile of a square whose side is even."""
    run = "-" * (side - 3)
    pair = f"|F{run}J\n|L{run}7\n"
    return f"S-{run}7\n" + pair * (side // 2 - 1) + f"L-{run}J\n"


def pyramids(side: int) -> str:
    """Summits 18 tiles apart with slopes between them, so that every fork rejoins."""
    row, col = np.abs(np.indices((side, side), np.int16) % 18 - 9)
    digits = np.abs(row + col - 9).astype(np.uint8) + ord("0")
    return "".join(line.tobytes().decode() + "\n" for line in digits)
