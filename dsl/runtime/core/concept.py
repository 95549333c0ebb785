"""Concepts: what words can mean, in any language.

A concept is a typed Python function. Its signature is its case frame: lexicons name it, the
checker reads its sorts, and generated code calls it.
"""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, fields
from functools import update_wrapper, wraps
from itertools import chain
from types import ModuleType
from typing import Any, Literal, TypeVar, cast

Kind = Literal["value", "noun", "predicate", "action", "change", "note"]
C = TypeVar("C", bound=type)


def listed(item: Any) -> list[Any]:
    return item if type(item) is list else [item]


def unique(items: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(items))


class Concept:
    kind: Kind

    def __init__(self, function: Callable[..., Any], traits: dict[str, Any]) -> None:
        self.function = function
        self.name: str = function.__name__
        self.module: str = function.__module__
        self.traits = traits
        """Facts for the compiler; `docs/contributing.md` lists them."""
        self.reads: int = traits.get("reads", 0)
        """The aspects of the state that it reads, besides the board; of an action, its `can`."""
        hints = {} if isinstance(function, type) else dict(function.__annotations__)
        self.returns_many = str(hints.pop("return", "")).startswith("list[")
        hints.pop("ctx", None)
        self.roles = list(hints)
        self.takes_many = {role for role, hint in hints.items() if str(hint).startswith("list[")}
        self._lists = tuple(role in self.takes_many for role in self.roles)

    def __deepcopy__(self, memo: object) -> Concept:
        return self

    def spread(self, args: tuple[Any, ...], named: dict[str, Any]) -> list[dict[str, Any]]:
        """One set of arguments for each combination, where a list fills a role that takes one."""
        rows: list[dict[str, Any]] = [{}]
        many, roles = self.takes_many, self.roles
        for role, item in chain(zip(roles, args), named.items()) if named else zip(roles, args):  # noqa: B905
            if role in many:
                item = item if type(item) is list else [item]
            elif type(item) is list:
                if len(item) != 1:
                    rows = [{**row, role: each} for row in rows for each in item]
                    continue
                item = item[0]
            for row in rows:
                row[role] = item
        return rows


class Query(Concept):
    """A concept that only reads. Generated code calls its `direct` form."""

    def __call__(self, ctx: Any, *args: Any, **named: Any) -> Any:
        raise NotImplementedError

    def direct(self) -> Any:
        """The same as calling this object, and much faster where there is nothing to spread."""
        function, spread = self.function, self.__call__
        vars(function).update(name=self.name, concept=self)  # `concept_of` finds it so.

        def one(ctx: Any, a: Any) -> Any:
            if type(a) is not list:
                return function(ctx, a)
            return function(ctx, a[0]) if len(a) == 1 else spread(ctx, a)

        def two(ctx: Any, a: Any, b: Any) -> Any:
            if type(a) is list:
                if len(a) != 1:
                    return spread(ctx, a, b)
                a = a[0]
            if type(b) is not list:
                return function(ctx, a, b)
            return function(ctx, a, b[0]) if len(b) == 1 else spread(ctx, a, b)

        def three(ctx: Any, a: Any, b: Any, c: Any) -> Any:
            if type(a) is list or type(b) is list or type(c) is list:
                return spread(ctx, a, b, c)
            return function(ctx, a, b, c)

        def general(ctx: Any, *args: Any, **named: Any) -> Any:
            if named or tuple([type(arg) is list for arg in args]) != self._lists[: len(args)]:
                return spread(ctx, *args, **named)
            return function(ctx, *args)

        if not self.roles or self.traits.get("spreads"):
            return function
        made: Any = general
        if not self.takes_many and len(self.roles) <= 3:
            made = (one, two, three)[len(self.roles) - 1]
            made.__code__ = made.__code__.replace(co_varnames=("ctx", *self.roles))
            made.__defaults__ = function.__defaults__
        return update_wrapper(made, function)


class Value(Concept):
    kind = "value"


class Noun(Query):
    """Finds things or computes a value. Over a list, things are gathered and numbers summed."""

    kind = "noun"

    def __call__(self, ctx: Any, *args: Any, **named: Any) -> Any:
        found = [self.function(ctx, **row) for row in self.spread(args, named)]
        if self.returns_many:
            return found[0] if len(found) == 1 else unique(item for one in found for item in one)
        if self.function.__annotations__["return"] in ("int", int):
            return sum(found)
        return found[0] if len(found) == 1 else found


class Predicate(Query):
    """A test. Over lists, it holds if it holds of any combination."""

    kind = "predicate"

    def __call__(self, ctx: Any, *args: Any, **named: Any) -> bool:
        if len(args) == 2 and not (named or self.takes_many):
            function, others = self.function, listed(args[1])
            for one in listed(args[0]):
                for other in others:
                    if function(ctx, one, other):
                        return True
            return False
        return any(self.function(ctx, **row) for row in self.spread(args, named))


class Note(Concept):
    """Says something about its own ability. It returns the declaration's fields to set."""

    kind = "note"


def _thaw(cls: Any) -> None:
    """Have a frozen dataclass set its fields directly, from when the first is made.

    Generated code makes values in its innermost loops. Type checking still keeps them immutable.
    """
    frozen = cls.__init__
    assert not hasattr(cls, "__post_init__")
    assert all(each.default_factory is MISSING for each in fields(cls))

    def first(self: object, *args: Any, **named: Any) -> None:
        names = frozen.__code__.co_varnames[1 : frozen.__code__.co_argcount]
        made: dict[str, Any] = {}
        body = "".join(f" self.{name} = {name};" for name in names)
        exec(f"def __init__(self, {', '.join(names)}):{body} pass", made)
        made["__init__"].__defaults__ = frozen.__defaults__
        cls.__setattr__, cls.__delattr__ = object.__setattr__, object.__delattr__
        cls.__init__ = made["__init__"]
        cls.__init__(self, *args, **named)

    cls.__init__ = wraps(frozen)(first)


def value(cls: C) -> C:
    """Make an immutable dataclass something that text can write down."""
    cast(Any, cls).concept = Value(cls, getattr(cls, "traits", {}))
    _thaw(cls)
    return cls


def noun(**traits: Any) -> Callable[[Callable[..., Any]], Noun]:
    return lambda function: Noun(function, traits).direct()


def predicate(**traits: Any) -> Callable[[Callable[..., bool]], Predicate]:
    return lambda function: Predicate(function, traits).direct()


def note(**traits: Any) -> Callable[[Callable[..., dict[str, Any]]], Note]:
    return lambda function: Note(function, traits)


def concept_of(item: object) -> Concept | None:
    """The concept that a decorator made of a function or a class."""
    found = item if isinstance(item, Concept) else getattr(item, "concept", None)
    return found if isinstance(found, Concept) else None


def modules_of(*parts: str) -> Iterator[ModuleType]:
    """Every module in these folders of the runtime, less the bot's tactics."""
    for name in (f"cardlang.runtime.{part}" for part in parts):
        for each in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            if not each.name.endswith(".tactics"):
                yield importlib.import_module(each.name)


def all_concepts() -> list[Concept]:
    held = (item for m in modules_of("core", "concepts", "mechanics") for item in vars(m).values())
    return unique(filter(None, map(concept_of, held)))
