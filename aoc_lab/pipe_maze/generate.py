"""Seeded mazes in which exactly two pipes point at S.

The loop is the outline of a region of *cells*, the squares between four tile centres. Cells
join or leave the region only where that keeps its outline a single loop.
"""

from random import Random

from aoc_helpers import InputError

# A cell's code has a bit for each cell around it, clockwise from north, that is in the region.
RING = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
# A tile's pipe, by which cells at its north-west (1), north-east (2), south-west (4) and
# south-east (8) corner are in the region. Elsewhere the tile is off the loop.
OUTLINE = " JL-7| FF |7-LJ "
POINTING_AT_S = {(-1, 0): "|7F", (0, 1): "-J7", (1, 0): "|LJ", (0, -1): "-LF"}
JUNK = "|-LJ7F" * 4 + "..."
FILLER = "."


def _sides_in_region(code: int) -> int:
    """How many sides of a cell touch the region; 0 if flipping it would not leave one loop."""
    ring = [code >> bit & 1 for bit in range(8)]
    one_arc = sum(ring[bit] != ring[bit - 1] for bit in range(8)) == 2
    return sum(ring[::2]) % 4 if one_arc else 0


SIDES = [_sides_in_region(code) for code in range(256)]


def _grow(rng: Random, rows: int, cols: int, pocket: int, length: float) -> bytearray:
    """A region of `pocket` cells in the middle, then folded until its outline is this long."""
    width = cols + 1
    region, codes, free = (bytearray((rows + 1) * width) for _ in range(3))
    for row in range(1, rows):
        free[row * width + 1 : (row + 1) * width - 1] = b"\1" * (cols - 1)
    ring = [(-row * width - col, 1 << bit) for bit, (row, col) in enumerate(RING)]
    waiting: list[int] = []

    def flip(cell: int) -> None:
        region[cell] ^= 1
        for step, bit in ring:
            codes[near := cell + step] ^= bit
            if free[near] and SIDES[codes[near]]:
                waiting.append(near)

    flip((rows + 1) // 2 * width + width // 2)
    outline = 4
    while waiting and (pocket > 0 or outline < length):
        pick = int(rng.random() * len(waiting))
        cell, waiting[pick] = waiting[pick], waiting[-1]
        waiting.pop()
        if not (sides := SIDES[codes[cell]]) or not free[cell]:
            continue
        gain = (4 - 2 * sides) * (-1 if region[cell] else 1)
        if pocket > 0:
            wanted = not region[cell]
            free[cell] = False
            pocket -= wanted
        elif gain == 0:
            # Moving a corner takes one tile onto the loop and leaves another off it: inside
            # near the middle and outside farther out, as in real inputs.
            row, col = divmod(cell, width)
            central = abs(row / rows - 0.5) < 0.25 and abs(col / cols - 0.5) < 0.25
            wanted = central != region[cell] and rng.random() < 0.55
        else:
            wanted = gain > 0
        if wanted:
            outline += gain
            flip(cell)
    return region


def _maze(rng: Random, rows: int, cols: int, pocket: int, length: float, junk: str) -> str:
    region, width = _grow(rng, rows, cols, pocket, length), cols + 1
    corners = zip(region, region[1:], region[width:], region[width + 1 :], strict=False)
    outline = "".join([OUTLINE[a + 2 * b + 4 * c + 8 * d] for a, b, c, d in corners])
    lines = [outline[row * width : row * width + cols] for row in range(rows)]
    maze = [[rng.choice(junk) if tile == " " else tile for tile in line] for line in lines]
    row, col = divmod(rng.choice([i for i, tile in enumerate(outline) if tile != " "]), width)
    maze[row][col] = "S"
    for (down, across), decoys in POINTING_AT_S.items():
        r, c = row + down, col + across
        if 0 <= r < rows and 0 <= c < cols and lines[r][c] == " " and maze[r][c] in decoys:
            maze[r][c] = "."
    return "".join("".join(line) + "\n" for line in maze)


def generate(seed: int, size: tuple[int, int] | None = None) -> str:
    """A maze in the manner of a real input, which is 140 by 140."""
    rows, cols = size or (140, 140)
    if min(rows, cols) < 2:
        raise InputError("A loop needs at least 2 rows and 2 columns.")
    rng, tiles = Random(seed), rows * cols
    # A small maze needs a larger share in its pocket, or it would enclose nothing.
    pocket = max(round(tiles * rng.uniform(0.012, 0.018)), min(tiles // 6, 30))
    return _maze(rng, rows, cols, pocket, tiles * rng.uniform(0.69, 0.72), JUNK)


def small(seed: int) -> str:
    """A maze of at most 100 tiles. Seeds differ widely in their loop and their junk."""
    rng = Random(seed)
    rows, cols = rng.randint(3, 10), rng.randint(3, 10)
    pocket, length = rng.randint(0, rows * cols // 2), rng.uniform(0.3, 0.9) * rows * cols
    return _maze(rng, rows, cols, pocket, length, rng.choice([JUNK, JUNK, "."]))


def roughen(text: str, rng: Random) -> str:
    """The maze with decoys, which the puzzle rules out: more than two pipes point at S."""
    maze = [list(line) for line in text.split()]
    row, col = divmod(text.index("S"), len(maze[0]) + 1)
    for (down, across), decoys in POINTING_AT_S.items():
        r, c = row + down, col + across
        if 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == ".":
            maze[r][c] = rng.choice(decoys)
    return "".join("".join(line) + "\n" for line in maze)
