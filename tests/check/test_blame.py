"""An error is shown with the reader's own line, not one of ours or of a library."""

import json

import pytest

from aoc_helpers import parse_grid
from aoc_lab._core.describe_error import describe_error


def divides(text):
    return len(text) / 0


def calls_a_library(text):
    return json.loads(text)


def calls_our_helper(text):
    return parse_grid(text, "01")


@pytest.mark.parametrize(
    "function, error, line",
    [
        (divides, "ZeroDivisionError", "return len(text) / 0"),
        (calls_a_library, "JSONDecodeError", "return json.loads(text)"),
        (calls_our_helper, "InputError", 'return parse_grid(text, "01")'),
    ],
)
def test_the_last_line_of_the_readers_own_is_shown(function, error, line):
    with pytest.raises(Exception) as caught:  # noqa: B017
        function("x")
    number = function.__code__.co_firstlineno + 1
    first, second = describe_error(caught.value).splitlines()
    assert first.startswith(f"{error}: ")
    assert second == f"  at line {number}, in {function.__name__}: {line}"


def test_an_error_that_was_never_raised_is_only_named():
    assert describe_error(KeyError()) == "KeyError"
