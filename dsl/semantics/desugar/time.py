"""Periods and moments, as durations or as waits."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes
from cardlang.syntax.idioms.courses import While
from cardlang.syntax.idioms.rewriting import is_call, literal, make

from ..context import Context, unsupported
from ..phrases import (
    holds_any,
)


def as_time(node: nodes.If, outer: nodes.Lasting | None, may_wait: bool) -> nodes.Effect | None:
    """In an effect that resolves, a period says how long its changes apply, or when it acts."""
    tests: Any = getattr(node.condition, "conditions", (node.condition,))
    if isinstance(node.condition, nodes.AllOf) or not all(is_call(e, "is_during") for e in tests):
        return None
    periods, span = tuple(each.args[0][1] for each in tests), node.condition.span
    if all(map(_lasts, node.body)):
        within = {"periods": nodes.Listing("or", periods, sort="Period", span=span)}
        lasts = make(
            "only_within", node.condition, **within, **({"lasts": outer.duration} if outer else {})
        )
        return nodes.Lasting(
            lasts, outer.floating if outer else True, body=node.body, span=node.span
        )
    if not (node.dated and may_wait) or holds_any(node.body[:1], nodes.When, nodes.Instead):
        return None
    starts = (make("Moment", each, edge=literal("start"), period=each) for each in periods)
    events = tuple(nodes.Pattern("reach", (("moment", each),), span=span) for each in starts)
    return nodes.When(events, body=node.body, span=node.span)


def as_while(node: nodes.If, outer: nodes.Lasting) -> While | None:
    """In 「このターン、…の場合、…」 the condition is inside the turn, and is read afresh."""
    changes = all(isinstance(each, nodes.Change | nodes.Forbid) for each in node.body)
    is_inside = outer.duration.span.end <= node.condition.span.start and node in outer.body
    if not (outer.floating and changes and is_inside) or holds_any(node.condition, nodes.Happened):
        return None
    return While(node.condition, body=node.body, span=node.span)


def _lasts(effect: nodes.Effect) -> bool:
    if isinstance(effect, nodes.As):
        return all(map(_lasts, effect.body))
    return isinstance(effect, nodes.Change | nodes.Forbid)


def _edge_and_period(moment: Any) -> tuple[Any, Any]:
    period: Any = moment.get("period") if is_call(moment, "Moment") else None
    if period is None:
        return None, None
    name = period.get("name") if isinstance(period, nodes.Call) else None
    return moment.get("edge").value, getattr(name, "value", None)


def as_next_turns(node: nodes.Effect) -> nodes.AtNext | None:
    """This turn has started, so a text that waits for a turn to start means the next."""
    if not isinstance(node, nodes.When) or node.every or len(node.events) > 1:
        return None
    moment = node.events[0].get("moment") if node.events[0].concept == "reach" else None
    if moment is None or _edge_and_period(moment) != ("start", "turn"):
        return None
    return nodes.AtNext(moment, body=node.body, span=node.span)


def awaiting_next(node: nodes.AtNext, sets_aside: bool, context: Context) -> nodes.Lasting:
    """「次のステップ開始時に」 waits for that moment, even past the end of the turn."""
    edge, name = _edge_and_period(node.moment)
    if name != "turn" and edge != "start":
        raise unsupported(node, tr("{text} cannot be used here", text=context.text(node.moment)))
    # A card that is still set aside when the turn ends is out of the game for good.
    turns = literal(1 if sets_aside and name != "turn" else None, "int")
    lasts = make("Duration", node.moment, turns=turns, after=literal(int(name == "turn"), "int"))
    reached = nodes.Pattern("reach", (("moment", node.moment),), span=node.moment.span)
    waiting = nodes.When((reached,), body=node.body, span=node.span)
    return nodes.Lasting(lasts, body=(waiting,), span=node.span)
