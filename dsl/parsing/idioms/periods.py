"""A part of the turn before a change says when it applies, and not when it is made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ... import nodes
from .rewriting import is_call, rewrite

ABOUT = ("is_during",)


@dataclass(frozen=True)
class During(nodes.Scope):
    condition: nodes.Condition


def _is_a_time(test: nodes.Condition) -> bool:
    if isinstance(test, nodes.AnyOf):
        return all(map(_is_a_time, test.conditions))
    return is_call(test, "is_during")


def _change(item: Any) -> Any:
    if isinstance(item, nodes.If) and _is_a_time(item.condition):
        if all(isinstance(each, nodes.Change | nodes.Forbid) for each in item.body):
            return During(item.condition, body=item.body, span=item.span)
    return item


def reshape(ability: nodes.Ability) -> nodes.Ability:
    played = ability.frame.timing or ability.frame.costs
    own_play = any(is_call(each, "play", "playable_for") for each in ability.walk())
    return rewrite(ability, _change) if played and not own_play else ability
