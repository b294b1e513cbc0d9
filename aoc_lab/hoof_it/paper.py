"""Seeded height maps to solve by hand, on which score and rating differ."""

from random import Random

from aoc_lab.hoof_it.generate import generate
from aoc_lab.hoof_it.model import read, run

SIZE = 6, 6
MOST_TRAILS = 15


def paper(seed: int) -> str:
    """A map with several trailheads, a fork that leads to two summits, and trails that rejoin."""
    rng = Random(seed)
    while True:
        text = generate(rng.getrandbits(32), SIZE)
        land = read(text)
        if 1 < text.count("0") < run(land, 1).total < run(land, 2).total <= MOST_TRAILS:
            return text
