"""Dataclasses for the compiler's trees, which are made by the million and never changed.

A frozen dataclass compiles six methods when it is defined, and is three times as slow to make. So
these are frozen only to the type checker, and compile nothing but `__init__`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def struct(cls: type[T]) -> type[T]:
    """A dataclass that compares, hashes and prints as a frozen one does."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would work one out, slowly.
    made: Any = dataclass(cls, eq=False, repr=False)
    made._compared = [each.name for each in fields(made) if each.compare]
    key = _getter(made._compared)
    shown = [each.name for each in fields(made) if each.repr]

    def equal(self: object, other: object) -> Any:
        return key(self) == key(other) if type(other) is type(self) else NotImplemented

    def show(self: object) -> str:
        values = ", ".join([f"{name}={getattr(self, name)!r}" for name in shown])
        return f"{type(self).__qualname__}({values})"

    made.__eq__, made.__hash__, made.__repr__ = equal, lambda self: hash(key(self)), show
    made._branches = tuple(each.name for each in fields(made) if each.type not in _LEAVES)
    return cls


_LEAVES = ("str", "int", "bool", "Span", "str | None", "str | int | bool | None")
"""Annotations of fields that cannot hold part of a tree."""


def _getter(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda _: ()


def replace(item: T, /, **changes: Any) -> T:
    """`dataclasses.replace` for a class with a `__dict__` and a plain `__init__`, but quick."""
    made, values = object.__new__(type(item)), item.__dict__
    made.__dict__ = changed = values | changes
    if len(changed) != len(values):
        raise TypeError(f"{type(item).__name__} has no field {min(changed.keys() - values.keys())}")
    return made


def identity(item: Any) -> str:
    """Text that two trees share only if they are equal. `repr` leaves some fields out."""
    if type(item) is tuple:
        return f"({','.join(map(identity, item))})"
    if (names := getattr(item, "_compared", None)) is None:
        return ascii(item)
    return type(item).__name__ + identity(tuple([getattr(item, name) for name in names]))


def branches(item: Any) -> list[tuple[str, Any]]:
    """The name and value of each field that may hold part of a tree, and is not empty."""
    return [(name, part) for name in item._branches if (part := getattr(item, name))]


def walk(root: T, kind: type[T]) -> list[T]:
    """A tree's structs of one kind, each before those in its fields and in their tuples."""
    found: list[T] = []
    _gather(root, kind, found)
    return found


def _gather(item: Any, kind: type, found: list[Any]) -> None:
    found.append(item)
    for name in item._branches:
        if part := getattr(item, name):
            if type(part) is tuple:
                _gather_all(part, kind, found)
            elif isinstance(part, kind):
                _gather(part, kind, found)


def _gather_all(parts: tuple[Any, ...], kind: type, found: list[Any]) -> None:
    for part in parts:
        if (own := type(part)) is tuple:
            _gather_all(part, kind, found)
        elif own is not str and isinstance(part, kind):
            _gather(part, kind, found)
