"""Labels: where each is named and used, and their one numbering."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeVar

from cardlang.structs import branches, replace
from cardlang.syntax.signatures import is_thing, signatures

from . import meaning as m
from .normal_forms import YOU, is_call, own_nodes

A = TypeVar("A", bound=m.Line)
_NAMING = ("label", "outcome")
_ORDER: tuple[str, ...] = (
    "timing",
    "players",
    "events",
    "given",
    "requires",
    "declares",
    "payable",
    "cost",
)
_ORDER += ("extra_cost", "gate", "condition", "first", "among", "term", "args")
"""Fields in the order in which they take effect. Any other follows these."""


def in_order(node: m.Node) -> list[tuple[str, Any]]:
    return sorted(branches(node), key=lambda part: _RANKS.get(part[0], len(_ORDER)))


_RANKS = {name: rank for rank, name in enumerate(_ORDER)} | {"label": 50, "outcome": 50}


def label_of(node: m.Node) -> m.Label | None:
    """The label that this node names."""
    return getattr(node, "label", None) or getattr(node, "outcome", None)


def named_in(item: object) -> set[m.Label]:
    return set(filter(None, map(label_of, own_nodes(item))))


def used_in(item: object) -> Iterator[m.Label]:
    """Once for each use."""
    if type(item) is m.Label:
        yield item
    elif type(item) is tuple:
        for each in item:
            yield from used_in(each)
    elif isinstance(item, m.Node) and not isinstance(item, m.Quote):
        for name, part in branches(item):
            yield from used_in(part) if name not in (*_NAMING, "frame") else ()


def settled(ability: A) -> A:
    """Without the names that nothing uses, and with the others numbered in order."""
    used: set[m.Label] = set()
    while True:  # A name may be used only by another that is not.
        live = {each for node in own_nodes(ability) for each in _reads(node, used)}
        if live == used:
            made: A = _Numbering(used).of(ability, (), False)
            return made
        used = live


def _reads(node: m.Node, used: set[m.Label]) -> Iterator[m.Label]:
    if isinstance(node, m.Let) and _is_spare(node, used):
        return
    if isinstance(node, m.Effect | m.Ability | m.Option):
        for name, part in branches(node):
            first = part[0] if type(part) is tuple else part
            if name not in _NAMING and not isinstance(first, m.Effect | m.Ability | m.Option):
                yield from used_in(part)


def _is_spare(node: m.Let, used: set[m.Label]) -> bool:
    return node.label not in used and node.label.name != "X"


class _Numbering:
    def __init__(self, used: set[m.Label]) -> None:
        self.used = used
        self.labels: dict[m.Label, m.Label] = {}
        self.sorts: list[str] = []
        """Of the selections around the node."""

    def of(self, item: Any, keys: tuple[int, ...], acting: bool) -> Any:
        """`keys` are those of the selections around it; `acting` says that an `As` is."""
        if type(item) is tuple:
            return tuple(new for each in item for new in self._spliced(each, keys, acting))
        if not isinstance(item, m.Node) or isinstance(item, m.Quote | m.Value):
            return item
        if isinstance(item, m.It):
            outer = keys[::-1].index(item.outer) if item.outer < 0 else item.outer
            sorts = self.sorts[::-1][outer:]
            return replace(item, outer=outer, sort=item.sort or "".join(sorts[:1]))
        if isinstance(item, m.Label):
            sort = item.sort or ("int" if item.name == "X" else "")
            return replace(self.labels.get(item) or replace(item, sort=sort), span=item.span)
        if isinstance(item, m.Named) and item.label not in self.used:
            return self.of(item.term, keys, acting)
        parts: dict[str, Any] = {}
        for name, part in in_order(item):
            if name in _NAMING:
                parts[name] = self._name(replace(item, **parts), part)
            elif name != "frame":
                is_test = name in ("tests", "test")
                inner = (*keys, getattr(item, "key", 0)) if is_test else keys
                self.sorts += [(parts.get("source") or parts["things"]).sort] if is_test else []
                parts[name] = self.of(part, inner, acting or is_acting(item))
                del self.sorts[len(keys) :]
            if name == "among" and isinstance(item, m.ForEach):
                self._name(replace(item, **parts), item.label)
        if isinstance(item, m.Select) and not item.sort:
            parts["sort"] = parts["source"].sort
        if isinstance(item, m.Listing) and not item.sort:
            first, *others = (each.sort for each in parts["items"])
            is_mixed = is_thing(first) and any(each != first for each in others)
            parts["sort"] = "Thing" if is_mixed else first
        if isinstance(item, m.Named):
            parts["sort"] = parts["term"].sort
        if is_call(item, "first", "extremes"):
            parts["sort"] = parts["args"][0][1].sort
        if isinstance(item, m.Event):  # Whatever fills a role is of that role's sort.
            roles = signatures()[item.concept].roles
            idle = {(name, m.Anything(role.sorts[0])) for name, role in roles.items()}
            args = parts.get("args", ())
            parts["args"] = tuple(a for a in args if a not in idle or len(roles[a[0]].sorts) > 1)
        return _simplest(replace(item, **parts))

    def _spliced(self, item: Any, keys: tuple[int, ...], acting: bool) -> tuple[Any, ...]:
        if isinstance(item, m.Let) and _is_spare(item, self.used):
            return ()
        if isinstance(item, m.As) and item.players == YOU and not (acting or item.as_own):
            return tuple(self.of(item.body, keys, acting))
        return (self.of(item, keys, acting),)

    def _name(self, node: Any, label: m.Label) -> m.Label | None:
        if isinstance(node, m.Call) and label not in self.used:
            return None
        if label not in self.labels:
            number = 1 + sum(type(each.name) is int for each in self.labels)
            name = label.name if type(label.name) is str else number
            self.labels[label] = m.Label(name, sort=_sort_named_by(node))
        return replace(self.labels[label])


def _simplest(node: Any) -> Any:
    if is_call(node, "negative") and isinstance(node.subject, m.Value):
        return replace(node.subject, value=-int(node.subject.value or 0), span=node.span)
    if type(node) is m.Select is type(node.source) and not (node.types or node.side):
        return replace(node.source, tests=node.source.tests + node.tests, span=node.span)
    return node


def _sort_named_by(node: Any) -> str:
    if isinstance(node, m.Call):
        made = signatures()[node.concept].trait("yields")
        return str(made.__name__ if made else node.subject.sort if node.args else "")
    named = getattr(node, "term", None) or getattr(node, "among", None)
    return named.sort if named else "int"


def is_acting(node: m.Node) -> bool:
    """Whether another player than the text's own may carry out what is within it."""
    return isinstance(node, m.As) or bool(getattr(node, "players", None))
