"""The registry of concepts: what words can mean, in any language.

A concept is a typed Python function. Its signature is its case frame: lexicons name it, the
checker reads its sorts, and generated code calls it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from .context import Context

Kind = Literal["value", "noun", "predicate", "action", "change", "note"]
C = TypeVar("C", bound=type)

CONCEPTS: dict[str, Concept] = {}


def listed(item: Any) -> list[Any]:
    return item if isinstance(item, list) else [item]


def unique(items: Iterable[Any]) -> list[Any]:
    return list(dict.fromkeys(items))


class Concept:
    kind: Kind

    def __init__(self, function: Callable[..., Any], traits: dict[str, Any]) -> None:
        self.function = function
        self.name: str = function.__name__
        self.module: str = function.__module__
        self.traits = traits
        """Facts for the checker; `docs/extending.md` lists them."""
        self.__doc__ = function.__doc__
        hints = {} if isinstance(function, type) else dict(function.__annotations__)
        self.returns_many = str(hints.pop("return", "")).startswith("list[")
        hints.pop("ctx", None)
        self.roles = list(hints)
        self.takes_many = {role for role, hint in hints.items() if str(hint).startswith("list[")}
        self._lists = tuple(role in self.takes_many for role in self.roles)
        known = CONCEPTS.setdefault(self.name, self)
        if known is not self:
            raise TypeError(f"{self.module} and {known.module} both define {self.name}")

    def __deepcopy__(self, memo: object) -> Concept:
        return self

    def spread(self, args: tuple[Any, ...], named: dict[str, Any]) -> list[dict[str, Any]]:
        """One set of arguments for each combination, where a list fills a role that takes one."""
        given = dict(zip(self.roles, args, strict=False), **named)
        rows = [given]
        for role, item in given.items():
            if role in self.takes_many:
                for row in rows:
                    row[role] = listed(item)
            elif isinstance(item, list) and len(item) == 1:
                for row in rows:
                    row[role] = item[0]
            elif isinstance(item, list):
                rows = [{**row, role: each} for row in rows for each in item]
        return rows

    def is_plain(self, args: tuple[Any, ...], named: dict[str, Any]) -> bool:
        """Whether each role was given just what it takes, so that there is nothing to spread."""
        if named:
            return False
        if self.takes_many:
            return tuple([type(arg) is list for arg in args]) == self._lists[: len(args)]
        for arg in args:  # noqa: SIM110 (a generator here costs more than most concepts do)
            if type(arg) is list:
                return False
        return True


class Value(Concept):
    kind = "value"


class Noun(Concept):
    """Finds things or computes a value. Over a list, things are gathered and numbers summed."""

    kind = "noun"

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Any:
        if self.is_plain(args, named):
            return self.function(ctx, *args)
        found = [self.function(ctx, **row) for row in self.spread(args, named)]
        if self.returns_many:
            return found[0] if len(found) == 1 else unique(item for one in found for item in one)
        if self.function.__annotations__["return"] in ("int", int):
            return sum(found)
        return found[0] if len(found) == 1 else found


class Predicate(Concept):
    """A test. Over lists, it holds if it holds of any combination."""

    kind = "predicate"

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> bool:
        if self.is_plain(args, named):
            return bool(self.function(ctx, *args))
        if len(args) == 2 and not (named or self.takes_many):
            function, others = self.function, listed(args[1])
            return any(function(ctx, one, other) for one in listed(args[0]) for other in others)
        return any(self.function(ctx, **row) for row in self.spread(args, named))


class Note(Concept):
    """Says something about its own ability. It returns the declaration's fields to set."""

    kind = "note"


def value(cls: C) -> C:
    """Make an immutable dataclass something that text can write down."""
    Value(cls, getattr(cls, "traits", {}))
    return cls


def noun(**traits: Any) -> Callable[[Callable[..., Any]], Noun]:
    return lambda function: Noun(function, traits)


def predicate(**traits: Any) -> Callable[[Callable[..., bool]], Predicate]:
    return lambda function: Predicate(function, traits)


def note(**traits: Any) -> Callable[[Callable[..., dict[str, Any]]], Note]:
    return lambda function: Note(function, traits)
