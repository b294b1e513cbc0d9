"""The grids that make each solver work hardest. They are square unless given columns."""

import numpy as np


def snake(rows: int, cols: int | None = None) -> str:
    """A loop through every tile of an even number of rows."""
    run = "-" * ((cols or rows) - 3)
    pair = f"|F{run}J\n|L{run}7\n"
    return f"S-{run}7\n" + pair * (rows // 2 - 1) + f"L-{run}J\n"


def pyramids(rows: int, cols: int | None = None) -> str:
    """Summits 18 tiles apart with slopes between them, so that every fork rejoins."""
    row, col = (np.abs(np.arange(side) % 18 - 9).astype(np.int8) for side in (rows, cols or rows))
    digits = np.abs(row[:, np.newaxis] + col - 9) + ord("0")
    return "".join(line.tobytes().decode() + "\n" for line in digits)


WORST = {"hoof_it": pyramids, "pipe_maze": snake}
