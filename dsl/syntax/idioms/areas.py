"""「その戦闘エリア」 after an event that says no more than that it happened in one."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace

from .. import nodes
from ..signatures import is_a
from .rewriting import is_call, make, plain, rewrite

ABOUT = ("When",)
_IN_BATTLE = ("sortie", "become_engaged", "join_battle")


def _where_it_happened(when: Any) -> Any:
    if not isinstance(when, nodes.When) or len(when.events) > 1:
        return when
    event = when.events[0]
    subject, where = plain(event.args[0][1]) if event.args else None, event.get("where")
    goal = event.get("to")
    if subject is None or subject.sort != "Card" or (goal and goal.sort != "Status"):
        return when
    inside = [each for effect in when.body for each in effect.walk()]
    refs = [each for each in inside if isinstance(each, nodes.Ref) and each.sort == "Place"]
    if not refs or any(isinstance(each, nodes.When | nodes.AtNext) for each in inside):
        return when
    ref, like = refs[0], refs[0].like
    earlier = (each for each in inside if each.span.end <= ref.span.start)
    if any(isinstance(each, nodes.Do) or _is_place(each) for each in earlier):
        return when  # It may mean that place, or the card may have moved since.
    any_area = isinstance(like, nodes.Select) and not (like.kind or like.where)
    named = is_call(where, "zone") and (any_area or like == where)
    if not (named or (event.concept in _IN_BATTLE and (any_area or _is_battle_area(like)))):
        return when
    area = make("place_of", ref, card=nodes.Same(subject, sort="Card", span=subject.span))
    return replace(when, body=rewrite(when.body, lambda item: area if _is(item, ref) else item))


def _is(item: Any, ref: nodes.Ref) -> bool:
    return isinstance(item, nodes.Ref) and item == ref and item.span == ref.span


def _is_place(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Term) and node.span.end > 0 and is_a(node.sort, "Place")


def _is_battle_area(like: nodes.Term | None) -> bool:
    name = like.get("name") if isinstance(like, nodes.Apply) and like.concept == "zone" else None
    return isinstance(name, nodes.Literal) and name.value == "戦闘エリア"


def reshape(ability: nodes.Ability) -> nodes.Ability:
    refers = any(isinstance(n, nodes.Ref) and n.sort == "Place" for n in ability.walk())
    return rewrite(ability, _where_it_happened) if refers else ability
