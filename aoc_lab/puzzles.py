"""Which puzzles there are, where their files lie, and how to tell their inputs apart."""

import re
import warnings
from importlib import import_module
from pathlib import Path
from types import ModuleType

from aoc_helpers import InputError, grid_bytes, read_text, require_text
from aoc_lab.hoof_it.puzzle import PUZZLE as HOOF_IT
from aoc_lab.pipe_maze.puzzle import PUZZLE as PIPE_MAZE
from aoc_lab.records import Puzzle

# The first wins a tie in `identify`.
REGISTERED = (HOOF_IT, PIPE_MAZE)
PUZZLES = tuple(puzzle.name for puzzle in REGISTERED)

# A wheel carries the notebooks and inputs inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
HOME = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ANSWERS = HOME / "inputs" / "answers.tsv"


def get(puzzle: str) -> Puzzle:
    if puzzle not in PUZZLES:
        raise InputError(f"There is no puzzle {puzzle!r}. Choose {' or '.join(PUZZLES)}.")
    return REGISTERED[PUZZLES.index(puzzle)]


def module(puzzle: str, name: str = "") -> ModuleType:
    """A puzzle's package, or a module of it. Released; new code uses `get`, which is typed."""
    return import_module(f"aoc_lab.{get(puzzle).name}.{name}".rstrip("."))


def notebook_path(puzzle: str) -> Path:
    return HOME / "notebooks" / get(puzzle).notebook


def shipped(puzzle: str, name: str) -> str:
    """The text of one of the grids that came with the package."""
    return read_text(HOME / "inputs" / puzzle / f"{name}.txt")


def sample(puzzle: str, name: str) -> str:
    """A grid for a lesson: from the `inputs/` beside the notebook's folder, or else ours."""
    theirs = Path("..", "inputs", puzzle, f"{name}.txt")
    return read_text(theirs) if theirs.is_file() else shipped(puzzle, name)


def sample_paths(puzzle: str) -> list[Path]:
    """The grids that `inputs/answers.tsv` lists, which leaves out any file of the reader's."""
    rows = ANSWERS.read_text(encoding="utf-8").splitlines()
    files = [ANSWERS.parent / row.split("\t")[0] for row in rows]
    return [file for file in files if file.parent.name == puzzle and file.is_file()]


def samples(puzzle: str) -> list[str]:
    return [read_text(path) for path in sample_paths(puzzle)]


def require_part(part: int) -> None:
    if part not in (1, 2):
        raise InputError(f"The part must be 1 or 2, not {part!r}.")


def identify(text: str) -> str:
    """The puzzle to which most of the tiles belong. Shared tiles count for both, so cancel."""
    spellings = {each.name: each.tiles + "".join(each.aliases) for each in REGISTERED}

    def count(tiles: str, text: str) -> int:
        return len(text) - len(text.translate(dict.fromkeys(map(ord, tiles + tiles.lower()))))

    # Lines of prose at the top get no vote: a title could outweigh a small grid.
    prose = 0
    for line in text[:4096].splitlines(keepends=True)[:-1]:
        marks = re.sub(r"[\s,;\"']", "", line)
        tiled = any(2 * count(tiles, marks) >= len(marks) > 0 for tiles in spellings.values())
        if tiled and not re.search(r"[A-Za-z]{2} +\w", line):
            break
        prose += len(line)
    return max(PUZZLES, key=lambda name: count(spellings[name], text[prose:]))


def recognise(text: str, puzzle: str | None = None) -> Puzzle:
    """The puzzle for a reader's grid: the one named, or else the one that its tiles suggest.

    Text that is no grid of that puzzle is an InputError, and a doubtful grid gets a warning.
    """
    require_text(text)
    chosen = get(identify(text) if puzzle is None else puzzle)
    data = _read(text, chosen)
    if isinstance(data, InputError):
        likely = get(identify(text))
        if likely is chosen or isinstance(_read(text, likely), InputError):
            raise data
        kind = f"a {likely.title} {likely.noun}"
        raise InputError(f"This looks like {kind}, not an input for {chosen.title}. {data}")
    if chosen.doubts:
        for doubt in chosen.doubts(text, data.count(b"\n"), data[: data.index(b"\n")].decode()):
            warnings.warn(doubt, stacklevel=2)
    return chosen


def _read(text: str, puzzle: Puzzle) -> bytes | InputError:
    """The clean grid, or what is wrong with it. Whatever solves it will warn of a title."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return grid_bytes(text, puzzle.tiles, puzzle.aliases)
        except InputError as error:
            return error
