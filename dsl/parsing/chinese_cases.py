"""Chinese that takes one of two courses: 否则, 除非 and 若…改为."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import nodes
from ..diagnostics import Fault
from ..messages import tr
from ..structs import replace, struct
from .chinese_doubts import doubt
from .forms import again
from .idioms.rewriting import is_call, make, rewrite

if TYPE_CHECKING:
    from .parser import Reading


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


def _split(effects: nodes.Effects) -> tuple[nodes.Effects, Otherwise | None]:
    last = effects[-1] if effects else None
    return (effects[:-1], last) if isinstance(last, Otherwise) else (effects, None)


def _is_option(effects: nodes.Effects) -> bool:
    last = effects[-1] if effects else None
    return isinstance(last, nodes.May) or (isinstance(last, nodes.As) and _is_option(last.body))


def _otherwise(item: Any) -> Any:
    if isinstance(item, tuple):
        before, other = _split(item)
        if other and _is_option(before):
            span = before[-1].span.to(other.span)
            return (*before[:-1], nodes.IfDone(before[-1:], (), other.body, span=span))
    elif isinstance(item, nodes.IfDone) and not item.otherwise:
        then, other = _split(item.then)
        if other:
            return replace(item, then=then, otherwise=other.body)
    elif isinstance(item, nodes.If):
        then, other = _split(item.body)
        if other and not other.declined:
            return Cases(item.condition, then, other.body, span=item.span.to(other.span))
    return item


def _check_otherwise(ability: nodes.Ability) -> None:
    """In 「若A，你可以B。否则C」 either the condition or the option may have failed."""
    for node in ability.walk():
        before, other = _split(node.body) if isinstance(node, nodes.If) else ((), None)
        if other and not other.declined and _is_option(before):
            raise doubt(other.span, tr("write 若不如此做, or give the second case its own 若"))


def _unless_done(item: Any, reading: Reading) -> Any:
    """「除非对手丢弃1张手牌」 offers that player the choice."""
    test = item.condition if isinstance(item, nodes.If) else None
    if not (isinstance(test, nodes.Not) and isinstance(test.condition, nodes.Happened)):
        return item
    event, text = test.condition.event, reading.text
    opening = text.rfind("除非", 0, event.span.start)
    clause = text[opening : event.span.end]
    if opening < 0 or any(mark in clause for mark in (*",。;过了已", "回合")):
        return item
    actor = event.get("actor")
    if actor is None:
        raise Fault("unsupported", event.span, tr("this does not say since when"), tr("add 本回合"))
    args = tuple(arg for arg in event.args if arg[0] != "actor")
    offer: nodes.Effect = nodes.May(
        body=(nodes.Do(event.concept, args, span=event.span),), span=event.span
    )
    if not is_call(actor, "you", "oneself"):
        if isinstance(actor, nodes.Select):
            raise doubt(event.span, tr("name one player"))
        offer = nodes.As(actor, body=(offer,), span=event.span)
    return nodes.IfDone((offer,), (), item.body, span=item.span)


def _upgraded(item: Any) -> Any:
    """「抽2张牌。若…，改为抽3张牌」: the second is done in place of the first."""
    if not (isinstance(item, tuple) and len(item) > 1 and isinstance(item[1], nodes.If)):
        return item
    usual, case, *rest = item
    instead = case.body[0]
    if not (isinstance(usual, nodes.Do) and isinstance(instead, nodes.Instead) and usual.args):
        return item
    if instead.event or len(case.body) > 1:
        return item
    (role, subject), *others = usual.args
    picks: nodes.Effects = ()
    if any(isinstance(each, nodes.Ref | nodes.Same) for each in case.walk()):
        if not (isinstance(subject, nodes.Select) and subject.quantity):
            return item
        picks = (make("designate", subject, thing=subject),)
        usual = replace(usual, args=((role, again(subject)), *others))
    span = usual.span.to(case.span)
    return (*picks, Cases(case.condition, instead.body, (usual,), span=span), *rest)


def join_cases(ability: nodes.Ability, reading: Reading) -> nodes.Ability:
    text = reading.text[ability.span.start : ability.span.end]
    if "除非" in text:
        ability = rewrite(ability, lambda item: _unless_done(item, reading))
    if "改为" in text:
        ability = rewrite(ability, _upgraded)
    if any(isinstance(each, Otherwise) for each in ability.walk()):
        _check_otherwise(ability)
        ability = rewrite(ability, _otherwise)
        for stray in (each for each in ability.walk() if isinstance(each, Otherwise)):
            message = tr("there is no earlier sentence for this one to continue")
            raise Fault("unbound", stray.span, message)
    return ability
