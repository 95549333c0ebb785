"""「各ターン最初に…した場合」, 「每回合第一次…时」: none like it came earlier this turn."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from .. import nodes
from ..signatures import signatures
from .rewriting import make, rewrite

ABOUT = ("FirstTime",)


@struct
class FirstTime(nodes.Scope):
    """Around the event that it is said of."""


def _is_first(event: nodes.Pattern) -> nodes.Pattern:
    def anew(node: Any) -> Any:
        """So that it describes any such thing, and not the one in the event."""
        return replace(node, span=Span(0, 0)) if isinstance(node, nodes.Select) else node

    roles = dict(rewrite(event.args, anew))
    earlier = make("Earlier", event)
    said = roles.get("cause")
    roles["cause"] = make("Narrowed", event, reason=said, by=earlier) if said else earlier
    before = nodes.Happened(replace(event, args=tuple(roles.items()), given=()), span=event.span)
    return replace(event, given=(*event.given, nodes.Not(before, span=event.span)))


def _can_be_first(when: nodes.When) -> bool:
    """One event that has happened, and that leaves a record."""
    steps = (each for each in when.walk() if isinstance(each, nodes.Do))
    replaces = any(signatures()[each.concept].trait("amends") for each in steps)
    replaces = replaces or any(isinstance(each, nodes.Instead) for each in when.walk())
    event, *others = when.events
    return not (replaces or others or event.concept in ("reach", "come_true"))


def _change(item: Any) -> Any:
    if not isinstance(item, FirstTime):
        return item
    when, *others = item.body
    if others or not isinstance(when, nodes.When) or not _can_be_first(when):
        raise Fault(
            "unsupported", item.span, tr("only an event that has happened can be the first")
        )
    return replace(when, events=tuple(map(_is_first, when.events)))


def reshape(ability: nodes.Ability) -> nodes.Ability:
    return rewrite(ability, _change)
