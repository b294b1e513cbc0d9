"""Baseline: each puzzle in plain Python written for speed, on one string, checking nothing."""


def hoof_it(text: str) -> tuple[int, int]:
    """From the summits down, each tile gathers the ends of its trails."""
    width = text.index("\n") + 1
    flat = text + "\n" * width  # Index -1 wraps round to this border too.
    ends = {at: [at] for at, char in enumerate(text) if char == "9"}
    for height in "876543210":
        below: dict[int, list[int]] = {}
        for at, found in ends.items():
            for near in (at - width, at - 1, at + 1, at + width):
                if flat[near] == height:
                    below[near] = below[near] + found if near in below else found
        ends = below
    return sum(len(set(found)) for found in ends.values()), sum(map(len, ends.values()))


def pipe_maze(text: str) -> tuple[int, int]:
    """One walk that adds up the area, then Pick. It trusts that just two pipes point at S."""
    width = text.index("\n") + 1
    flat = text + "\n" * width
    turns = {
        -width: {"|": -width, "7": -1, "F": 1},
        width: {"|": width, "J": -1, "L": 1},
        -1: {"-": -1, "L": -width, "F": width},
        1: {"-": 1, "J": -width, "7": width},
    }
    start = flat.index("S")
    step = next(step for step in turns if flat[start + step] in turns[step])
    at, length, area = start, 0, 0
    while True:
        at += step
        length += 1
        if step == 1:
            area += at // width
        elif step == -1:
            area -= at // width
        if at == start:
            return length // 2, abs(area) - length // 2 + 1
        step = turns[step][flat[at]]


SOLVE = {"hoof_it": hoof_it, "pipe_maze": pipe_maze}
