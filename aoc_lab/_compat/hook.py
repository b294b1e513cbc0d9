"""Serve the import paths of table.py. An old path holds the new objects, so no file loads twice."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec
from types import CodeType, ModuleType
from typing import Any

from aoc_lab._compat.table import PATHS

_PREFIX = "aoc_lab."


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)


def submodule(package: str, name: str) -> ModuleType:
    """An old path as an attribute, for a program that imported only its package."""
    if f"{package}.{name}".removeprefix(_PREFIX) not in PATHS:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return import_module(f"{package}.{name}")


def _homes(path: str) -> list[str]:
    return PATHS[path.removeprefix(_PREFIX)].split()


def _fill(module: ModuleType) -> None:
    for home in _homes(module.__name__):
        path, _, only = home.partition(":")
        names = vars(import_module(f"{_PREFIX}{path}".rstrip(".")))
        for name in only.split(",") if only else names:
            if not name.startswith("__"):
                vars(module).setdefault(name, names[name])


class _Survivor(SourceFileLoader):
    """Loads a module that is still where it was, and gives it back its retired names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        _fill(module)


class _Moved:
    """Makes a module out of names that now live elsewhere."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _fill(module)
        vars(module)["__getattr__"] = partial(submodule, module.__name__)

    def get_code(self, path: str) -> CodeType:
        """What `python -m` runs."""
        home: Any = find_spec(_PREFIX + _homes(path)[0].partition(":")[0])
        return home.loader.get_code(home.name)


class _Finder:
    @staticmethod
    def find_spec(
        path: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = path.removeprefix(_PREFIX)
        if old == path or old not in PATHS:
            return None
        # A folder that holds only stale bytecode is found too, but has no origin.
        if (spec := PathFinder.find_spec(path, folders)) and spec.origin:
            spec.loader = _Survivor(path, spec.origin)
            return spec
        loader: Any = _Moved()
        return ModuleSpec(path, loader, is_package=not PATHS[old])
