"""Describe what the importable project offers to programs. Run it to record a release.

In a checkout of the release: PYTHONPATH=. python PATH/TO/surface.py > COMMIT.json
"""

import argparse
import dataclasses
import hashlib
import inspect
import json
import pkgutil
import sys
from importlib import import_module

from aoc_lab.puzzles import PUZZLES

import aoc_helpers
import aoc_lab
from aoc_lab import cli

SIZES = [None, (2, 2), (8, 12), (31, 17)]


def parameters(function):
    """Each as `name`, or `name=` if it may be left out, after `*` if it must be named."""
    return [
        ("*" if p.kind is p.KEYWORD_ONLY else "**" if p.kind is p.VAR_KEYWORD else "")
        + ("..." if p.kind is p.VAR_POSITIONAL else "")
        + p.name
        + ("" if p.default is p.empty else "=")
        for p in inspect.signature(function).parameters.values()
    ]


def describe(value):
    """The arguments of a function or class, and the members of a class."""
    if inspect.isfunction(inspect.unwrap(value)):
        return {"": parameters(value)}
    ours = inspect.isclass(value) and value.__module__.startswith("aoc_")
    if not ours or issubclass(value, Exception):
        return {}
    fields = [f.name for f in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
    members = {name: vars(value).get(name) for name in [*fields, *vars(value)] if name[0] != "_"}
    return {"": parameters(value)} | {
        name: parameters(member) if inspect.isfunction(member) else []
        for name, member in members.items()
    }


def namespace(name):
    return aoc_lab.load(name[5:-1]) if name.startswith("load(") else import_module(name)


def defined_in(module):
    return getattr(import_module(module), "__all__", []) + [
        name
        for name, value in vars(import_module(module)).items()
        if inspect.isroutine(value) or inspect.isclass(value) or hasattr(value, "cache_info")
        if value.__module__ == module
    ]


def names():
    """By module, what has no underscore at the start of its name or of any part of its path."""
    found = {"aoc_lab": aoc_lab.__all__}
    for module in pkgutil.walk_packages(aoc_lab.__path__, "aoc_lab."):
        if "._" not in module.name:
            found[module.name] = defined_in(module.name)
    found["aoc_input"] = defined_in("aoc_input")
    found["aoc_helpers"] = [
        name
        for name, value in vars(aoc_helpers).items()
        if not inspect.ismodule(value)
        and getattr(value, "__module__", "").partition(".")[0] not in sys.stdlib_module_names
    ]
    found |= {f"load({puzzle})": list(vars(aoc_lab.load(puzzle))) for puzzle in PUZZLES}
    return {
        module: {n: describe(getattr(namespace(module), n)) for n in listed if n[0] != "_"}
        for module, listed in found.items()
    }


def flags():
    """Per command: each flag with its choices."""
    parser = cli._parser()
    (commands,) = (a for a in parser._actions if isinstance(a, argparse._SubParsersAction))
    return {
        name: {
            flag: sorted(map(str, action.choices or ()))
            for action in command._actions
            for flag in action.option_strings
        }
        for name, command in {"": parser, **commands.choices}.items()
    }


def grids(puzzle):
    """A digest of the grids that seeds give."""
    generator = import_module(f"aoc_lab.{puzzle}.generate")
    texts = [generator.generate(seed, size) for size in SIZES for seed in (0, 7, 101)]
    texts += map(generator.small, range(80))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def paper(puzzle):
    """A digest of the grids that seeds give with --paper."""
    texts = map(import_module(f"aoc_lab.{puzzle}.paper").paper, range(100, 112))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def json_keys():
    """The keys of a part in `check --json`, for a right solver and for a wrong one."""
    solve = aoc_lab.load("hoof_it").solve
    solvers = {"right": lambda text: solve(text)[0], "wrong": lambda text: solve(text)[1]}
    return {name: list(aoc_lab.check("hoof_it", 1, s).as_json()) for name, s in solvers.items()}


if __name__ == "__main__":
    seeded = {each.__name__: {p: each(p) for p in PUZZLES} for each in (grids, paper)}
    print(json.dumps({"names": names(), "flags": flags(), "json": json_keys(), **seeded}))
