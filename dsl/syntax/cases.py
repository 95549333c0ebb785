"""Text that takes one of two courses: それ以外の場合, 否则, and 代わりに after a first course."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace, struct

from . import nodes
from .forms.terms import again
from .idioms.rewriting import is_call, make, rewrite


@struct
class Otherwise(nodes.Scope):
    """「否则…」, until it is joined to the condition or the option before it."""

    declined: bool = False
    """It says 若不如此做, and so is about an option."""


@struct
class Cases(nodes.Effect):
    """「若A，则B，否则C」. The condition is read once."""

    condition: nodes.Condition
    then: nodes.Effects
    otherwise: nodes.Effects


def split(effects: nodes.Effects) -> tuple[nodes.Effects, Otherwise | None]:
    last = effects[-1] if effects else None
    return (effects[:-1], last) if isinstance(last, Otherwise) else (effects, None)


def is_option(effects: nodes.Effects) -> bool:
    last = effects[-1] if effects else None
    return isinstance(last, nodes.May) or (isinstance(last, nodes.As) and is_option(last.body))


def _otherwise(item: Any) -> Any:
    if isinstance(item, tuple):
        before, other = split(item)
        if other and is_option(before):
            span = before[-1].span.to(other.span)
            return (*before[:-1], nodes.IfDone(before[-1:], (), other.body, span=span))
    elif isinstance(item, nodes.IfDone) and not item.otherwise:
        then, other = split(item.then)
        if other:
            return replace(item, then=then, otherwise=other.body)
    elif isinstance(item, nodes.If):
        then, other = split(item.body)
        if other and not other.declined:
            return Cases(item.condition, then, other.body, span=item.span.to(other.span))
    return item


def upgraded(item: Any) -> Any:
    """「抽2张牌。若…，改为抽3张牌」: the second is done in place of the first."""
    if not (isinstance(item, tuple) and len(item) > 1 and isinstance(item[1], nodes.If)):
        return item
    usual, case, *rest = item
    instead = case.body[0]
    if not (
        isinstance(usual, nodes.Do | nodes.Change)
        and isinstance(instead, nodes.Instead)
        and usual.args
    ):
        return item
    if instead.event or len(case.body) > 1:
        return item
    (role, subject), *others = usual.args
    picks: nodes.Effects = ()
    if any(isinstance(each, nodes.Ref | nodes.Same) for each in case.walk()):
        ways = subject.items if getattr(subject, "joiner", "") == "or" else (subject,)  # type: ignore[attr-defined]
        if not any(getattr(each, "quantity", None) for each in ways):
            return item
        picks = (make("designate", subject, thing=subject),)
        usual = replace(usual, args=((role, again(subject)), *others))
    span = usual.span.to(case.span)
    return (*picks, Cases(case.condition, instead.body, (usual,), span=span), *rest)


def join_otherwise(ability: nodes.Ability) -> nodes.Ability:
    ability = rewrite(ability, _otherwise)
    for stray in (each for each in ability.walk() if isinstance(each, Otherwise)):
        message = tr("there is no earlier sentence for this one to continue")
        raise Fault("unbound", stray.span, message)
    return ability


def offer_of(event: nodes.Pattern) -> nodes.Effect:
    """The choice to do what an event describes, given to the player whom it names."""
    actor = event.get("actor")
    args = tuple(arg for arg in event.args if arg[0] != "actor")
    offer = nodes.May(body=(nodes.Do(event.concept, args, span=event.span),), span=event.span)
    if actor is None or is_call(actor, "you", "oneself"):
        return offer
    return nodes.As(actor, body=(offer,), span=event.span)
