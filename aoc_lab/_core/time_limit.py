"""Stop a reader's function that runs on and on. Unlike a signal, tracing works on Windows too."""

import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

SECONDS = 3


class TooSlow(BaseException):
    """Not an Exception, which the function might catch. Its text is the line that was running."""


@contextmanager
def time_limit(function: Callable[..., Any]) -> Iterator[None]:
    deadline, earlier = time.monotonic() + SECONDS, sys.gettrace()
    cell = getattr(getattr(function, "__code__", None), "co_filename", None)

    def watch(frame: FrameType, event: str, value: Any) -> Any:
        if time.monotonic() < deadline:
            return watch
        theirs = [place for place in traceback.extract_stack(frame) if place.filename == cell]
        raise TooSlow(*(f"\n  at line {p.lineno}, in {p.name}: {p.line}" for p in theirs[-1:]))

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(earlier)
