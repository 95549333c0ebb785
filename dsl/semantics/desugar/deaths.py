"""Destruction and death, in a game where the dying stay in play until the effect ends."""

from __future__ import annotations

from typing import Any

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make, rewrite

from ..phrases import has_trait, holds_any, subject_of, unquoted


def _is_death(event: nodes.Pattern) -> bool:
    """With nothing said of it but whose, and perhaps that this effect brought it about."""
    said = {role for role, term in event.args[1:] if not is_call(term, "ThisEffect", "ThisUse")}
    return is_call(event, "die", "destroy") and subject_of(event) is not None and not said


def _is_dying(event: nodes.Pattern) -> Any:
    card: Any = subject_of(event)
    return make("is_dying", event, card=card)


def destruction_as_death(item: Any) -> Any:
    """「破壊された時」 takes in lethal damage, unless it says by whom or by what."""
    if isinstance(item, nodes.Happened):
        return replace(item, event=_as_death(item.event))
    if not isinstance(item, nodes.When) or holds_any(item.body[:1], nodes.Instead):
        return item
    if any(has_trait(each, "amends") for each in unquoted(item.body[:1])):
        return item
    return replace(item, events=tuple(map(_as_death, item.events)))


def _as_death(event: nodes.Pattern) -> nodes.Pattern:
    is_plain = is_call(event, "destroy") and dict(event.args).keys() <= {"card", "during"}
    return replace(event, concept="die") if is_plain else event


def deaths_so_far(condition: nodes.Condition) -> nodes.Condition:
    """「死ななかった場合」: no card has died yet, so this is about those that are going to."""

    def change(item: Any) -> Any:
        if isinstance(item, nodes.Was) and any(is_call(each, "is_dying") for each in item.walk()):
            return item.condition  # 「生き残った」 is about the outcome, and no former state.
        is_asked = isinstance(item, nodes.Happened) and _is_death(item.event)
        return _is_dying(item.event) if is_asked else item

    return rewrite(condition, change)


def if_fatal(node: nodes.When) -> nodes.If | None:
    """「死亡した場合」 asks now, and awaits no later death."""
    asked, *others = node.events
    if others or node.every or not _is_death(asked):
        return None
    return nodes.If(_is_dying(asked), body=node.body, span=node.span)
