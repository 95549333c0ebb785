"""Durations that need more than a scope: that of a loan, and 「次に」."""

from __future__ import annotations

from dataclasses import replace

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from ..context import Context, unsupported


def with_outer(node: nodes.Lasting, outer: nodes.Lasting | None, context: Context) -> nodes.Lasting:
    """「次に…場合」 is the first time within the duration around it, which must be said."""
    once = node.duration
    if not (isinstance(once, nodes.Apply) and once.concept == "only_once"):
        return node
    first, *others = node.body
    waits = isinstance(first, nodes.When | nodes.Instead) and not getattr(first, "every", False)
    if others or not waits:
        raise unsupported(node, tr("{text} cannot be used here", text=context.text(once)))
    if outer is None:
        message = tr("this does not say how long it lasts at most")
        raise unsupported(node, message, tr("add ターン終了時まで"))
    lasts = replace(once, args=(("lasts", outer.duration),))
    return replace(node, duration=lasts, floating=outer.floating)


def with_loans(node: nodes.Lasting, context: Context, others_last: bool) -> nodes.Effects | None:
    """The body, with the duration given to the steps that can take it. None if there are none."""

    def lent(effect: nodes.Effect) -> nodes.Effect:
        if isinstance(effect, nodes.May | nodes.As | nodes.If | nodes.Together):
            return replace(effect, body=tuple(map(lent, effect.body)))
        if not isinstance(effect, nodes.Do) or effect.concept not in ("gain_control", "move"):
            return effect
        if not _starts_now(node.duration):
            return effect
        if effect.concept == "gain_control":
            return replace(effect, args=(*effect.args, ("period", node.duration)))
        if node.floating or not _is_a_home(effect.get("to"), context):
            return effect
        if others_last:
            if effect is node.body[0] and node.duration.span.end <= effect.span.end:
                text = context.text(node.duration)
                message = tr("{text} may or may not be said of the move", text=text)
                raise Fault("ambiguous", effect.span, message, tr("write two sentences"))
            return effect
        return replace(effect, concept="move_for", args=(*effect.args, ("period", node.duration)))

    body = tuple(map(lent, node.body))
    for step in (e for each in body for e in each.walk() if isinstance(e, nodes.Do)):
        if step.concept == "gain_control" and step.get("period") is None:
            raise unsupported(step, tr("{text} cannot be used here", text=context.text(step)))
    return None if body == node.body else body


def _starts_now(duration: nodes.Term) -> bool:
    if not isinstance(duration, nodes.Apply) or duration.get("after") or duration.get("within"):
        return False
    return duration.concept in ("Duration", "until_next", "until_gone", "through_next_turns")


def _is_a_home(place: nodes.Term | None, context: Context) -> bool:
    if not isinstance(place, nodes.Apply) or place.concept != "zone" or not place.get("whose"):
        return False
    return getattr(place.get("name"), "value", None) == context.spec.roles.get("home")
