"""What the subcommands of `aoc-lab` have in common."""

from argparse import Action, Namespace
from collections.abc import Callable
from typing import Any

from aoc_lab._puzzles import PUZZLES

NAMES = " or ".join(PUZZLES)
GRID_FILE: dict[str, Any] = {"metavar": "FILE", "help": "a grid; - is standard input"}
PART: dict[str, Any] = {"type": int, "choices": (1, 2), "required": True, "help": "which part"}
PUZZLE: dict[str, Any] = {"choices": PUZZLES, "metavar": "PUZZLE", "help": NAMES}
WHICH_PUZZLE = PUZZLE | {"help": f"{NAMES} (default: the one that the tiles suggest)"}


def add_command(
    commands: Any, name: str, run: Callable[[Namespace], int], summary: str, example: str
) -> Callable[..., Action]:
    """Declare a subcommand, and return the function that declares its arguments."""
    epilog = f"Example: aoc-lab {name} {example}"
    parser = commands.add_parser(name, help=summary, description=summary, epilog=epilog)
    parser.set_defaults(run=run, options=[])
    return parser.add_argument
