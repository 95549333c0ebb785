"""Copying a match: what `copy.deepcopy` would make, several times faster.

It knows no class of the runtime. How to copy each is worked out when it is first met.
"""

from __future__ import annotations

import copy
import random
import types
from collections.abc import Callable, Iterable
from dataclasses import is_dataclass
from enum import Enum
from typing import Any, TypeVar

from .concept import Concept
from .immutable import Constant

T = TypeVar("T")
Memo = dict[int, Any]
"""The copy of each object, by the id of the original."""
Copier = Callable[[Any, Memo], Any]

_CONSTANT = (Constant, Concept, Enum, type)
_SHARED: set[type] = {type(None), bool, int, float, str, bytes, range, types.FunctionType}
_UNSET = object()


def duplicate(item: T, memo: Memo) -> T:
    """A deep copy. What `memo` already holds stands in for the original."""
    kind = type(item)
    if kind in _SHARED:
        return item
    made: T = memo.get(id(item), _UNSET)
    if made is _UNSET:
        made = (_COPIERS.get(kind) or _learn(kind))(item, memo)
    return made


def _list(items: list[Any], memo: Memo) -> list[Any]:
    made: list[Any] = []
    memo[id(items)] = made
    for each in items:
        made.append(memo.get(id(each)) or duplicate(each, memo))
    return made


def _dict(items: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    made: dict[Any, Any] = {}
    memo[id(items)] = made
    for key, each in items.items():
        made[key if type(key) is str else memo.get(id(key)) or duplicate(key, memo)] = (
            each if type(each) in _SHARED else memo.get(id(each)) or duplicate(each, memo)
        )
    return made


def _set(items: set[Any], memo: Memo) -> set[Any]:
    made: set[Any] = set()
    memo[id(items)] = made
    made.update([duplicate(each, memo) for each in items])
    return made


def _frozen(items: tuple[Any, ...] | frozenset[Any], memo: Memo) -> Any:
    if _SHARED.issuperset(map(type, items)):
        made = memo[id(items)] = items
        return made
    return memo.setdefault(id(items), type(items)(_each(items, memo)))


def _named(items: tuple[Any, ...], memo: Memo) -> Any:
    return memo.setdefault(id(items), tuple.__new__(type(items), _each(items, memo)))


def _each(items: Iterable[Any], memo: Memo) -> list[Any]:
    return [e if type(e) in _SHARED else memo.get(id(e)) or duplicate(e, memo) for e in items]


def _chance(source: random.Random, memo: Memo) -> random.Random:
    made = memo[id(source)] = random.Random.__new__(random.Random)
    made.setstate(source.getstate())
    return made


def _fill(fields: dict[str, Any], memo: Memo) -> dict[str, Any]:
    made = fields.copy()
    for name, each in fields.items():
        if type(each) not in _SHARED:
            made[name] = memo.get(id(each)) or duplicate(each, memo)
    return made


def _plain(item: Any, memo: Memo) -> Any:
    made = memo[id(item)] = object.__new__(type(item))
    object.__setattr__(made, "__dict__", _fill(item.__dict__, memo))
    return made


def _by_state(item: Any, memo: Memo) -> Any:
    """For a class that says what its state is, or an object with an empty slot."""
    made = memo[id(item)] = object.__new__(type(item))
    state = item.__getstate__()
    memo.setdefault(id(memo), []).append(state)  # Its parts' ids must not be used again.
    if hasattr(type(item), "__setstate__"):
        made.__setstate__(duplicate(state, memo))
        return made
    for fields in state if isinstance(state, tuple) else [state]:
        for name, each in _fill(fields or {}, memo).items():
            object.__setattr__(made, name, each)
    return made


_SLOTTED = """
def copier(item, memo):
    try:
        {reads}
    except AttributeError:
        return _by_state(item, memo)
    made = memo[id(item)] = object.__new__(type(item))
    {writes}
    return made
"""
_COPY = "v if type(v) in _SHARED else memo.get(id(v)) or duplicate(v, memo)"


def _slotted(kind: Any, names: list[str]) -> Copier:
    """Written out slot by slot, since cards and events are most of a match."""
    is_frozen = kind.__setattr__ is not object.__setattr__
    write = "v = v{n}; " + ("put(made, {name!r}, {copy})" if is_frozen else "made.{name} = {copy}")
    writes = [write.format(n=n, name=name, copy=_COPY) for n, name in enumerate(names)]
    if kind.__dictoffset__:
        writes.append("if item.__dict__: put(made, '__dict__', _fill(item.__dict__, memo))")
    reads = "; ".join(f"v{n} = item.{name}" for n, name in enumerate(names))
    made: dict[str, Any] = globals() | {"put": object.__setattr__}
    exec(_SLOTTED.format(reads=reads, writes="\n    ".join(writes)), made)
    copier: Copier = made["copier"]
    return copier


def _learn(kind: Any) -> Copier:
    copier: Copier
    held = (item for base in kind.__mro__ for item in vars(base).items())
    slots = [name for name, each in held if type(each) is types.MemberDescriptorType]
    has_own_state = kind.__getstate__ is not object.__getstate__
    if issubclass(kind, _CONSTANT):
        _SHARED.add(kind)
        return lambda item, memo: item
    if issubclass(kind, tuple):
        copier = _named
    elif hasattr(kind, "__deepcopy__") or kind.__new__ is not object.__new__:
        copier = copy.deepcopy
    elif slots and (is_dataclass(kind) or not has_own_state):
        copier = _slotted(kind, slots)
    elif has_own_state or not kind.__dictoffset__:
        copier = _by_state
    else:
        copier = _plain
    _COPIERS[kind] = copier
    return copier


_COPIERS: dict[type, Copier] = {
    list: _list,
    dict: _dict,
    set: _set,
    tuple: _frozen,
    frozenset: _frozen,
    random.Random: _chance,
}
