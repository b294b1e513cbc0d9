"""Find out whether a reader's function carries what it learnt from one grid to the next."""

import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import CodeType, FunctionType
from typing import Any

from aoc_lab._check.outcome import Outcome


class Memory:
    """The caches, sets and dicts that outlive a call of the function. Make it before any call."""

    def __init__(self, function: Callable[..., Any]) -> None:
        reached = _reachable(function)
        self._caches = {n: v for n, v in reached.items() if hasattr(v, "cache_clear")}
        self._stores = {n: v for n, v in reached.items() if isinstance(v, set | dict)}
        self._contents = {name: _identities(store) for name, store in self._stores.items()}

    def misleading(self, call: Callable[[str], Outcome], grids: Sequence[str]) -> list[str]:
        """Their names, if the function gives other numbers once they are emptied.

        One that has not changed is a table, and must not be emptied.
        """
        stores = {
            name: store
            for name, store in self._stores.items()
            if _identities(store) != self._contents[name]
        }
        if not stores and not self._caches:
            return []
        stale = [call(grid).number for grid in grids]
        fresh = [self._afresh(call, grid, list(stores.values())) for grid in grids]
        if fresh == stale or None in fresh or len(set(fresh)) == 1:
            return []
        return [*(f"the cache of `{name}`" for name in self._caches), *map("`{}`".format, stores)]

    def _afresh(self, call: Callable[[str], Outcome], grid: str, stores: list[Any]) -> float | None:
        copies = [store.copy() for store in stores]
        for cached in self._caches.values():
            cached.cache_clear()
        try:
            for store in stores:
                store.clear()
            return call(grid).number
        finally:
            for store, copy in zip(stores, copies, strict=True):
                store.clear()
                store.update(copy)


def _identities(store: set[Any] | dict[Any, Any]) -> set[Any]:
    """What it holds. Values need not be comparable, as arrays are not."""
    return {(k, id(v)) for k, v in store.items()} if isinstance(store, dict) else set(store)


def _reachable(function: Callable[..., Any]) -> dict[str, Any]:
    """By name, what the function uses, and what the reader's other functions use in turn."""
    found: dict[str, Any] = {}
    waiting, home = [function], getattr(function, "__module__", None)
    for each in map(inspect.unwrap, waiting):
        if isinstance(each, FunctionType) and each.__module__ == home:
            for name, value in _used(each):
                theirs = not callable(value) or getattr(value, "__module__", None) == home
                if theirs and name not in found:
                    found[name] = value
                    waiting += [value] if callable(value) else []
    return found


def _used(function: FunctionType) -> Iterator[tuple[str, Any]]:
    for name in _names(function.__code__):
        if name in function.__globals__ and not name.startswith("__"):
            yield name, function.__globals__[name]
    with suppress(ValueError):  # A variable of the enclosing function has no value yet.
        yield from inspect.getclosurevars(function).nonlocals.items()
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.default is not parameter.empty:
            yield name, parameter.default


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
