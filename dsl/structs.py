"""Dataclasses for the compiler's trees, which are made by the million and never changed.

A frozen dataclass compiles six methods when it is defined, and is three times as slow to make. So
these are frozen only to the type checker, and compile nothing but `__init__`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, ClassVar, TypeVar, dataclass_transform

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


class Tree:
    """A node that remembers what is within it, outside `__dict__`: a copy does not take that."""

    __slots__ = ("_below", "_own")
    _below: list[Any]
    _own: list[Any]
    _branches: ClassVar[tuple[str, ...]]
    _own_branches: ClassVar[tuple[str, ...] | None] = None
    """Those that `own_parts` enters, if not all."""
    _is_own: ClassVar[bool] = True
    """False for what `own_parts` leaves out whole."""

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__

    def _walk(self, kind: type[Any]) -> list[Any]:
        if (below := getattr(self, "_below", None)) is None:
            below = self._below = walk(self, kind)[1:]
        return [self, *below]


def own_parts(item: Any, kind: type[T]) -> list[T]:
    """As `walk`, of a `Tree` or of a tuple, through each node's own branches only."""
    found: list[Any] = []
    for each in item if type(item) is tuple else (item,):
        if type(each) is tuple:
            found += own_parts(each, kind)
        elif isinstance(each, kind) and each._is_own:  # type: ignore[attr-defined]
            found.append(each)
            below = getattr(each, "_own", None)
            found += _learn_own(each, kind) if below is None else below
    return found


def _learn_own(node: Any, kind: type) -> list[Any]:
    names = node._branches if node._own_branches is None else node._own_branches
    parts = tuple(filter(None, map(node.__dict__.get, names)))
    below = node._own = own_parts(parts, kind) if parts else []
    return below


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
