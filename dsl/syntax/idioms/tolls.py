"""「(2)を支払わなければ出撃できない」: the card's controller may pay, each time."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from .. import nodes
from ..forms.terms import again
from ..signatures import signatures
from .rewriting import is_call, make, plain, rewrite


def _refusal(at: nodes.Node) -> Fault:
    return Fault("unsupported", at.span, tr("an exception of this kind is not supported"))


def lifted_by(payment: nodes.Pattern, unless: nodes.Scope) -> nodes.Effect:
    """The ban under `unless` becomes a question before each event that it is about."""
    ban, *others = unless.body
    if isinstance(ban, nodes.Lasting) and not others:
        return replace(ban, body=(lifted_by(payment, ban),))
    if others or not isinstance(ban, nodes.Forbid) or not ban.event.args:
        raise _refusal(unless)
    signature, card = signatures()[ban.event.concept], ban.event.args[0][1]
    is_proposed = signature.trait("event_only") is not True or signature.trait("proposed")
    named = payment.get("actor")
    if card.sort != "Card" or not is_proposed or (named and not is_call(named, "oneself")):
        raise _refusal(unless)
    args = tuple(arg for arg in payment.args if arg[0] != "actor")
    offer = nodes.May(body=(nodes.Do(payment.concept, args, span=payment.span),), span=payment.span)
    asked = nodes.IfDone((offer,), (), (make("stop_event", ban),), span=unless.span)
    payer = make("controller_of", card, card=again(plain(card) or card))
    body = (nodes.As(payer, body=(asked,), span=unless.span),)
    return nodes.When((ban.event,), body=body, span=unless.span)


def for_its_payer(item: Any) -> Any:
    """In 「敵軍は、…を支払わない限り、…できない」 only that player's attempts are asked about."""
    stops = isinstance(item, nodes.As) and any(is_call(e, "stop_event") for e in item.walk())
    if not stops or not any(isinstance(each, nodes.When) for each in item.walk()):
        return item
    if len(item.body) > 1 or not is_call(item.players, "opponent"):
        raise _refusal(item)

    def theirs(each: Any) -> Any:
        if isinstance(each, nodes.As):
            return replace(each, players=item.players)
        return replace(each, args=rewrite(each.args, said)) if type(each) is nodes.Pattern else each

    def said(each: Any) -> Any:
        return item.players if is_call(each, "oneself") else each

    return rewrite(item.body[0], theirs)
