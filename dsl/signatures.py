"""The runtime's concepts as the compiler sees them: roles, and the sorts that fill them."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import types
import typing
from dataclasses import dataclass
from functools import cache
from typing import Any

from .runtime import mechanics, words
from .runtime.concepts import CONCEPTS, Concept

SORTS: dict[str, Any] = {}


@dataclass(frozen=True)
class Role:
    name: str
    sorts: tuple[str, ...]
    many: bool
    optional: bool


@dataclass(frozen=True)
class Signature:
    concept: Concept
    roles: dict[str, Role]
    sort: str
    many: bool

    @property
    def kind(self) -> str:
        return self.concept.kind

    def trait(self, name: str) -> Any:
        return self.concept.traits.get(name)


def _sorts(hint: Any) -> tuple[tuple[str, ...], bool]:
    """The sorts that a type hint admits, and whether it is a list of them."""
    origin = typing.get_origin(hint)
    if origin in (typing.Union, types.UnionType, list):
        parts = [_sorts(part) for part in typing.get_args(hint) if part is not type(None)]
        many = origin is list or any(many for _, many in parts)
        return tuple(name for names, _ in parts for name in names), many
    hint = origin or hint
    SORTS[hint.__name__] = hint
    return (hint.__name__,), False


def _signature(concept: Concept) -> Signature:
    function = concept.function
    hints = typing.get_type_hints(function)
    roles = {
        name: Role(name, *_sorts(hints[name]), parameter.default is not parameter.empty)
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "ctx"
    }
    if concept.kind not in ("value", "noun"):
        return Signature(concept, roles, "", False)
    (sort, *_), many = _sorts(function if concept.kind == "value" else hints["return"])
    return Signature(concept, roles, sort, many)


@cache
def signatures() -> dict[str, Signature]:
    for package in (words, mechanics):
        for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
            importlib.import_module(module.name)
    return {name: _signature(concept) for name, concept in CONCEPTS.items()}


@cache
def is_a(sort: str, wanted: str) -> bool:
    """Whether one sort will do for another. A NewType stands alone."""
    signatures()
    one, other = SORTS.get(sort), SORTS.get(wanted)
    if sort == wanted or wanted == "Any":
        return True
    return isinstance(one, type) and isinstance(other, type) and issubclass(one, other)


def is_thing(sort: str) -> bool:
    return is_a(sort, "Thing")
