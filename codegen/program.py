"""The resolved form of an ability: what the checker decided, ready to be laid out as Python."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar

from cardlang.structs import struct, walk


@struct
class Expr:
    flat: ClassVar[str | None] = None
    """Its source on one line, once it has been laid out."""

    def walk(self) -> Sequence[Expr]:
        return walk(self, Expr)

    def rewrite(self, change: Callable[[Expr], Expr | None]) -> Expr:
        """A copy with parts swapped, wherever `change` gives a replacement."""

        def inner(item: Any) -> Any:
            if isinstance(item, Expr):
                return item.rewrite(change)
            return tuple(map(inner, item)) if isinstance(item, tuple) else item

        parts = {each.name: inner(getattr(self, each.name)) for each in fields(self)}
        return change(self) or type(self)(**parts)


@struct
class Name(Expr):
    """Code chosen by the compiler, never by a user. With a `module`, it is imported from there."""

    text: str
    module: str | None = None


@struct
class Referent(Expr):
    """`ctx.the.unit`."""

    name: str


@struct
class Constant(Expr):
    value: str | int | bool | None


@struct
class Invoke(Expr):
    function: Expr
    args: tuple[Expr, ...] = ()
    named: tuple[tuple[str, Expr], ...] = ()


@struct
class Operation(Expr):
    """One operand makes it a prefix."""

    operator: str
    operands: tuple[Expr, ...]


@struct
class Filter(Expr):
    """`[item for variable in source if test]`."""

    variable: str
    source: Expr
    test: Expr | None = None
    item: Expr | None = None


@struct
class Lambda(Expr):
    body: Expr
    parameters: str = "ctx"


@struct
class Wait(Expr):
    """`yield from`: it may ask a player something."""

    call: Expr


@struct
class Group(Expr):
    items: tuple[Expr, ...]
    brackets: str = "[]"


@struct
class Table(Expr):
    entries: tuple[tuple[Expr, Expr], ...]


@dataclass
class Step:
    """A statement. It gets a `target` only if later text refers to its value."""

    value: Expr
    target: str | None = None
    comment: str = ""
    pure: bool = False
    """It does nothing by itself, so without a target it is left out."""
    operator: str = "="
    """Or `+=`, or `return`."""


@dataclass
class Branch:
    test: Expr
    body: list[Statement] = field(default_factory=list)
    otherwise: list[Statement] = field(default_factory=list)
    comment: str = ""


@dataclass
class Loop:
    variable: str
    source: Expr
    body: list[Statement] = field(default_factory=list)
    comment: str = ""


Statement = Step | Branch | Loop


@dataclass
class Function:
    name: str
    body: list[Statement]
    printed: str = ""
    declaration: Invoke | None = None


CTX = Name("ctx")


def runtime(path: str) -> Name:
    """A name in the runtime, such as `declaring.choose`."""
    module, _, name = path.rpartition(".")
    return Name(name, f"cardlang.runtime.{module}")


def call(function: Expr | str, *args: Expr, **named: Expr) -> Invoke:
    target = runtime(function) if isinstance(function, str) else function
    return Invoke(target, args, tuple(named.items()))


def join(operator: str, operands: list[Expr]) -> Expr:
    flat = [
        part
        for each in operands
        for part in (
            each.operands if isinstance(each, Operation) and each.operator == operator else [each]
        )
    ]
    distinct = tuple(flat if operator == "+" else dict.fromkeys(flat))
    if not distinct:
        return Constant(operator == "and")
    return distinct[0] if len(distinct) == 1 else Operation(operator, distinct)


def data(item: Any) -> Expr:
    """Plain data as an expression."""
    if isinstance(item, dict):
        return Table(tuple((Constant(key), data(inner)) for key, inner in item.items()))
    if isinstance(item, list | tuple):
        return Group(tuple(map(data, item)), "[]" if isinstance(item, list) else "()")
    return item if isinstance(item, Expr) else Constant(item)
