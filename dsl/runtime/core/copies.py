"""Copying a match: what `copy.deepcopy` would make, several times faster.

It knows no class of the runtime. How to copy each is worked out when it is first met.
"""

from __future__ import annotations

import copy
import random
import types
from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, Any, TypeVar

from .concept import Concept
from .immutable import Constant

if TYPE_CHECKING:
    pass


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
    if items:
        made += [memo.get(id(each)) or duplicate(each, memo) for each in items]
    return made


def _dict(items: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    made: dict[Any, Any] = {}
    memo[id(items)] = made
    for key, each in items.items():
        made[key if type(key) is str else duplicate(key, memo)] = (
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
        return items
    return memo.setdefault(id(items), type(items)([duplicate(each, memo) for each in items]))


def _named(items: tuple[Any, ...], memo: Memo) -> Any:
    made = tuple.__new__(type(items), [duplicate(each, memo) for each in items])
    return memo.setdefault(id(items), made)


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
    """For a class with slots, or one that says what its state is."""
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


def _slotted(names: list[str]) -> Copier:
    def copier(item: Any, memo: Memo) -> Any:
        made = memo[id(item)] = object.__new__(type(item))
        for name in names:
            each = getattr(item, name)
            if type(each) not in _SHARED:
                each = memo.get(id(each)) or duplicate(each, memo)
            object.__setattr__(made, name, each)
        return made

    return copier


def _learn(kind: type) -> Copier:
    copier: Copier
    record = getattr(kind, "__dataclass_fields__", None)
    slotted = any(vars(base).get("__slots__") for base in kind.__mro__)
    if issubclass(kind, _CONSTANT):
        _SHARED.add(kind)
        return lambda item, memo: item
    if issubclass(kind, tuple):
        copier = _named
    elif hasattr(kind, "__deepcopy__") or kind.__new__ is not object.__new__:
        copier = copy.deepcopy
    elif record and slotted and not kind.__dictoffset__:
        copier = _slotted(list(record))
    elif slotted or kind.__getstate__ is not object.__getstate__ or not kind.__dictoffset__:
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
