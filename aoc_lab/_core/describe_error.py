"""Say what a reader's function raised, and on which of their own lines."""

import sysconfig
import traceback
from types import FrameType

_OURS = ("aoc_lab", "aoc_helpers", "aoc_input")
_LIBRARIES = ("<frozen", *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")))


def describe_error(error: BaseException) -> str:
    """The error, and below it the last line of the reader's own code that was running.

    It names no file, since a notebook cell's file has a new name in every kernel.
    """
    what = f"{type(error).__name__}: {str(error):.300}".removesuffix(": ")
    theirs = [step for step in traceback.walk_tb(error.__traceback__) if _is_theirs(step[0])]
    if not theirs:
        return what
    (place,) = traceback.StackSummary.extract(iter(theirs[-1:]))
    where = f"  at line {place.lineno}, in {place.name}"
    return f"{what}\n{where}: {place.line}" if place.line else f"{what}\n{where}"


def _is_theirs(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package not in _OURS and not frame.f_code.co_filename.startswith(_LIBRARIES)
