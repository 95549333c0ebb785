"""「この効果の対象部分は、…場合、『…』に変更される」: a condition changes what may be targeted."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.spec import Spec
from cardlang.syntax import nodes


def retargeted(ability: nodes.Ability, spec: Spec) -> nodes.Ability:
    """The ability with its last sentence folded into its target, if that sentence alters it."""
    last = ability.effects[-1] if ability.effects else None
    if not isinstance(last, nodes.If) or len(last.body) != 1:
        return ability
    optional = isinstance(last.body[0], nodes.May)
    change, *more = last.body[0].body if isinstance(last.body[0], nodes.May) else last.body
    if more or not isinstance(change, nodes.Do) or change.concept != "retarget":
        return ability
    rest, new = ability.effects[:-1], change.get("to")
    counted = {
        node.span: node
        for effect in rest
        for node in effect.walk()
        if isinstance(node, nodes.Select) and node.quantity
    }
    old = next(iter(counted.values()), None)
    if not (len(counted) == 1 and old and isinstance(new, nodes.Select) and _alike(old, new, spec)):
        message = tr("a target can be changed only if it is the only one, and keeps its count")
        raise Fault("unsupported", change.span, message)
    unless = () if optional else (nodes.Not(last.condition),)
    either = (nodes.AllOf((last.condition, *_tests(new))), nodes.AllOf((*unless, *_tests(old))))
    merged = replace(old, kind=(nodes.AnyOf(either),), where=())
    return replace(ability, effects=_substitute(rest, old, merged))


def _alike(old: nodes.Select, new: nodes.Select, spec: Spec) -> bool:
    """Both look among the same things, and pick as many."""
    places = (node for each in (old, new) for node in each.walk() if isinstance(node, nodes.Apply))
    names = [each.get("name") for each in places if each.concept == "zone"]
    zones = [
        spec.zone_groups.get(n.value, [n.value]) for n in names if isinstance(n, nodes.Literal)
    ]
    in_play = all(spec.zones[name].in_play for group in zones for name in group)
    return in_play and (old.source, old.quantity, old.sort) == (new.source, new.quantity, new.sort)


def _tests(select: nodes.Select) -> tuple[nodes.Condition, ...]:
    return (*select.kind, *select.where)


def _substitute(item: Any, old: nodes.Node, new: nodes.Node) -> Any:
    if isinstance(item, tuple):
        return tuple(_substitute(each, old, new) for each in item)
    if not isinstance(item, nodes.Node):
        return item
    if item == old and item.span == old.span:
        return new
    parts = {each.name: getattr(item, each.name) for each in fields(item) if each.name != "span"}
    return replace(item, **{name: _substitute(part, old, new) for name, part in parts.items()})
