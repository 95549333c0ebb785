"""What a function can read and do, found from the names in its code and in all that it calls.

No concept declares this, so none can fall out of date. A method is taken to be any of that name.
"""

from __future__ import annotations

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from types import CodeType, FunctionType
from typing import Any, TypeVar

from .cache import ANYTHING, PILES, RECORDS, STACK, STATUS
from .concept import Concept, modules_of

F = TypeVar("F", bound=Callable[..., Any])

_ATTRIBUTES = {
    "status": STATUS,
    "cards": PILES,
    "stack": STACK | PILES,
    **dict.fromkeys(("counts", "data", "history", "events_of", "lasting", "outcome"), RECORDS),
    **dict.fromkeys(("agenda", "triggered", "delayed", "clock", "random"), ANYTHING),
    # An ability's functions, which have no name to follow.
    **dict.fromkeys(("condition", "declares", "payable", "requires", "test", "timing"), ANYTHING),
    # These tell `State.reads` for themselves, or read only the board.
    **dict.fromkeys(("allowed", "among", "possible", "contents", "marks", "is_now"), 0),
    **dict.fromkeys(
        ("attached", "group", "in_play", "units", "derived", "edit", "write", "marked", "of_types"),
        0,
    ),
    **dict.fromkeys(("view", "number", "numbers", "recall"), 0),
}
_WATCHING = {"forbid", "intercept"}


@dataclass(frozen=True)
class Footprint:
    aspects: int
    changes: frozenset[Concept]
    """The continuous changes that it can make."""
    kinds: frozenset[str]
    """Includes every kind of event that it can ban or replace."""


def reads(aspects: int) -> Callable[[F], F]:
    """For a function that reads less than its names suggest."""

    def declare(function: F) -> F:
        vars(function)["aspects"] = aspects
        return function

    return declare


def footprint(*functions: Any) -> Footprint:
    aspects, changes, kinds = 0, set(), set[str]()
    waiting = [each for each in functions if each]
    seen = set(waiting)
    while waiting:
        item = waiting.pop()
        if isinstance(item, Concept) and item.kind == "change":
            changes.add(item)
        own, watched, called = _step(item)
        aspects |= own
        kinds |= watched
        waiting += called - seen
        seen |= called
    return Footprint(aspects, frozenset(changes), frozenset(kinds))


@lru_cache(maxsize=8192)
def _step(item: Any) -> tuple[int, set[str], set[Any]]:
    """What it reads and watches by itself, and what it calls."""
    if isinstance(item, Concept):  # An action tells `State.reads` as it is tried.
        return 0, set(), set() if item.kind == "action" else {item.function}
    if not isinstance(item, FunctionType):
        return ANYTHING, set(), set()
    if "aspects" in vars(item):
        return vars(item)["aspects"], set(), set()
    if "__wrapped__" in vars(item):
        return 0, set(), {vars(item)["__wrapped__"]}
    codes = [item.__code__]
    for code in codes:  # The test of a ban runs when an event is proposed, and not here.
        inner = (each for each in code.co_consts if isinstance(each, CodeType))
        tests = ("ctx", "event") if _WATCHING.intersection(code.co_names) else None
        codes += [each for each in inner if each.co_varnames[:2] != tests]
    names = {name for code in codes for name in code.co_names}
    aspects, called = 0, set[Any]()
    for name in names - _WATCHING:
        found = item.__globals__.get(name)
        if isinstance(found, FunctionType | Concept):
            called.add(found)
        if name in _ATTRIBUTES:
            aspects |= _ATTRIBUTES[name]
        else:
            called.update(_methods().get(name, ()))
    words = (each for code in codes for each in code.co_consts if isinstance(each, str))
    return aspects, set(words) if names & _WATCHING else set(), called


@cache
def _methods() -> dict[str, list[FunctionType]]:
    """The methods and properties that text can reach, by name."""
    names = [
        f"{__package__}.{each}"
        for each in ("abilities", "context", "held_text", "periods", "things")
    ]
    methods: dict[str, list[FunctionType]] = {}
    for module in (*map(importlib.import_module, names), *modules_of("concepts", "mechanics")):
        for cls in vars(module).values():
            if isinstance(cls, type) and cls.__module__ == module.__name__:
                for name, member in vars(cls).items():
                    function = getattr(member, "fget", getattr(member, "__func__", member))
                    if isinstance(function, FunctionType) and not name.startswith("__"):
                        methods.setdefault(name, []).append(function)
    return methods
