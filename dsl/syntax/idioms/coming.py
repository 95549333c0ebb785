"""「次のリロールフェイズの規定の効果で…ない」 lasts until that phase is over."""

from __future__ import annotations

from typing import Any

from cardlang.structs import struct

from .. import nodes
from .rewriting import literal, make, rewrite

ABOUT = ("Coming",)


@struct
class Coming(nodes.Term):
    """What the rules do in the next such period."""

    period: nodes.Term


def _until_then(ban: Any) -> Any:
    coming = ban.event.get("cause") if isinstance(ban, nodes.Forbid) else None
    if not isinstance(coming, Coming):
        return ban
    end = make("Moment", coming, edge=literal("end"), period=coming.period)
    action = make("RuleAction", coming, period=coming.period)
    body = (rewrite(ban, lambda each: action if each == coming else each),)
    return nodes.Lasting(make("until_next", coming, moment=end), body=body, span=ban.span)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    return rewrite(ability, _until_then)
