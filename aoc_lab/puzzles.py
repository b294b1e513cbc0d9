"""Which puzzles there are, where their files lie, and how to tell their inputs apart."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from aoc_helpers import InputError, read_text

# The first wins a tie in `identify`.
PUZZLES = ("hoof_it", "pipe_maze")

# A wheel carries the notebooks and inputs inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).parent
HOME = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ANSWERS = HOME / "inputs" / "answers.tsv"


def module(puzzle: str, name: str = "") -> ModuleType:
    """A puzzle's package or, given a name, its `model`, `mistakes`, `generate` or `draw`."""
    if puzzle not in PUZZLES:
        raise InputError(f"There is no puzzle {puzzle!r}. Choose {' or '.join(PUZZLES)}.")
    return import_module(f"aoc_lab.{puzzle}.{name}".rstrip("."))


def notebook_path(puzzle: str) -> Path:
    return HOME / "notebooks" / str(module(puzzle).NOTEBOOK)


def sample(puzzle: str, name: str) -> str:
    """The text of one of the grids under `inputs/`."""
    return read_text(HOME / "inputs" / puzzle / f"{name}.txt")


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
    spellings = {name: module(name).TILES + "".join(module(name).ALIASES) for name in PUZZLES}

    def count(tiles: str, text: str) -> int:
        return len(text) - len(text.translate(dict.fromkeys(map(ord, tiles + tiles.lower()))))

    # Lines of prose at the top get no vote: a title could outweigh a small grid.
    prose = 0
    for line in text[:4096].splitlines(keepends=True)[:-1]:
        marks = "".join(line.replace(",", " ").replace(";", " ").split())
        if any(2 * count(tiles, marks) >= len(marks) > 0 for tiles in spellings.values()):
            break
        prose += len(line)
    return max(PUZZLES, key=lambda name: count(spellings[name], text[prose:]))
