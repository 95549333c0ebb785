"""The runtime's concepts as the compiler sees them: roles, and the sorts that fill them."""

from __future__ import annotations

import importlib
import inspect
import pickle
import types
import typing
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, NamedTuple

from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached
from cardlang.runtime.core.concept import Concept, concept_of
from cardlang.runtime.core.registry import BUILT_IN, PLAIN, Registry
from cardlang.structs import replace, struct


class Role(NamedTuple):
    name: str
    sorts: tuple[str, ...]
    many: bool
    optional: bool
    default: tuple[object, ...] = ()
    """Holds the value that need not be said, if there is one."""


EVENT_ROLES = {
    "actor": Role("actor", ("Player",), True, True),
    "cause": Role("cause", ("Reason",), True, True),
    "where": Role("where", ("Place",), True, True),
    "during": Role("during", ("Period", "Duration"), False, True),
}
"""What any event can be narrowed by, besides its action's own roles."""


@struct
class Signature:
    name: str
    module: str
    """Empty for a plug-in's, which only its game's registry has."""
    kind: str
    roles: dict[str, Role]
    sort: str
    many: bool
    pickled_traits: dict[str, bytes]
    """Empty for one that cannot be pickled."""

    @cached_property
    def concept(self) -> Concept:
        found = concept_of(getattr(importlib.import_module(self.module), self.name))
        assert found is not None
        return found

    @property
    def mechanic(self) -> str:
        """The one that a game must choose to have it, if there is one."""
        return self.trait("mechanic") or self.module.partition(".mechanics.")[2].partition(".")[0]

    def has(self, name: str) -> bool:
        """Whether a trait is given. To fetch a function would import its module."""
        return name in self.pickled_traits

    def trait(self, name: str) -> Any:
        if (pickled := self.pickled_traits.get(name)) is None:
            return None
        return _unpickled(pickled) if pickled else self.concept.traits[name]


class _Index(NamedTuple):
    """All that importing the whole runtime tells. With it, a text imports only what it uses."""

    signatures: dict[str, Signature]
    sorts: dict[str, bytes]
    """Each class, pickled: that is its module and name."""
    kinds_of: dict[str, frozenset[str]]
    """The sorts that each will do for."""


class _Sorts(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        return _unpickled(_index().sorts[name])

    def __contains__(self, name: object) -> bool:
        return name in _index().sorts

    def __iter__(self) -> Iterator[str]:
        return iter(_index().sorts)

    def __len__(self) -> int:
        return len(_index().sorts)


SORTS = _Sorts()
"""The runtime's classes, by name."""


_unpickled = cache(pickle.loads)


def _sorts(hint: Any, seen: dict[str, Any]) -> tuple[tuple[str, ...], bool]:
    """The sorts that a type hint admits, and whether it is a list of them."""
    origin = typing.get_origin(hint)
    if origin in (typing.Union, types.UnionType, list):
        parts = [_sorts(part, seen) for part in typing.get_args(hint) if part is not type(None)]
        many = origin is list or any(many for _, many in parts)
        return tuple(name for names, _ in parts for name in names), many
    hint = origin or hint
    if seen.setdefault(hint.__name__, hint) is not hint:
        raise TypeError(f"two sorts are called {hint.__name__}")
    return (hint.__name__,), False


def _default(parameter: inspect.Parameter, concept: Concept) -> tuple[bool, tuple[object, ...]]:
    optional = parameter.default is not parameter.empty
    is_said = parameter.name in concept.traits.get("said", ())
    return optional, (parameter.default,) if optional and not is_said else ()


def _signature(concept: Concept, seen: dict[str, Any]) -> Signature:
    function, sort, many = concept.function, "", False
    hints = typing.get_type_hints(function)
    roles = {
        name: Role(name, *_sorts(hints[name], seen), *_default(parameter, concept))
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "ctx"
    }
    if concept.kind in ("value", "noun"):
        (sort, *_), many = _sorts(function if concept.kind == "value" else hints["return"], seen)
    traits = {name: _pickled(each) for name, each in concept.traits.items() if each is not None}
    return Signature(concept.name, concept.module, concept.kind, roles, sort, many, traits)


def _pickled(trait: object) -> bytes:
    try:
        return pickle.dumps(trait)
    except (pickle.PicklingError, AttributeError):  # A function with no name.
        return b""


def _survey() -> _Index:
    sorts: dict[str, Any] = {}
    found = {name: _signature(each, sorts) for name, each in BUILT_IN.concepts().items()}
    classes = {name: each for name, each in sorts.items() if isinstance(each, type)}
    kinds_of = {
        name: frozenset(other for other in classes if issubclass(each, classes[other]))
        for name, each in classes.items()
    }
    return _Index(found, {name: pickle.dumps(each) for name, each in sorts.items()}, kinds_of)


@cache
def _index() -> _Index:
    return cached(b"signatures", _survey)


def _plugin_signature(concept: Concept) -> Signature:
    """A plug-in adds no sorts, so what one sort will do for is the same in every game."""
    sorts: dict[str, Any] = {}
    parameters = list(inspect.signature(concept.function).parameters)
    if parameters != ["ctx", *concept.roles]:
        raise TypeError(tr("a concept takes ctx, and then roles that each have a type"))
    made = _signature(concept, sorts)
    for name in (name for name, each in sorts.items() if SORTS.get(name) is not each):
        raise TypeError(tr("a role cannot have the type {name}", name=name))
    made = replace(made, module="", pickled_traits=dict.fromkeys(made.pickled_traits, b""))
    vars(made)["concept"] = concept
    return made


@cache
def _signatures_of(registry: Registry) -> dict[str, Signature]:
    found = dict(_index().signatures)
    for plugin in registry.plugins:
        for name, concept in plugin.concepts().items():
            try:
                found[name] = _plugin_signature(concept)
            except (TypeError, NameError, KeyError, AttributeError) as error:
                raise plugin.fault(f"{name}: {error}", plugin.places[name]) from None
    return found


_IN_FORCE: ContextVar[tuple[Registry, dict[str, Signature]]] = ContextVar("concepts")


@contextmanager
def concepts_of(registry: Registry) -> Iterator[None]:
    """Trees name concepts by strings. Inside this, those stand for one game's."""
    token = _IN_FORCE.set((registry, _signatures_of(registry)))
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def registry_in_force() -> Registry:
    return found[0] if (found := _IN_FORCE.get(None)) else PLAIN


def signatures() -> dict[str, Signature]:
    """Of the game whose text is in hand, or else those that are built in."""
    return found[1] if (found := _IN_FORCE.get(None)) else _index().signatures


@cache
def is_a(sort: str, wanted: str) -> bool:
    """Whether one sort will do for another. A NewType stands alone."""
    return sort == wanted or wanted == "Any" or wanted in _index().kinds_of.get(sort, ())


@cache
def is_thing(sort: str) -> bool:
    return is_a(sort, "Thing")
