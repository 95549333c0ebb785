"""Played cards that are waiting to resolve, and cards known by what playing them does."""

from __future__ import annotations

from typing import NewType

from ..abilities import Activated
from ..actions import action
from ..concepts import noun, predicate
from ..context import Context
from ..mechanics.stack import ResolveNext
from ..state import PLAYED
from ..things import Card

Deed = NewType("Deed", str)
"""The name of an action."""


@noun()
def chain_length(ctx: Context) -> int:
    """The effects on the stack, and the one that is resolving."""
    state = ctx.state
    return len(state.stack) + any(isinstance(task, ResolveNext) for task in state.agenda)


@noun(definite=True)
def answered_card(ctx: Context) -> list[Card]:
    """The card that this effect was played in answer to, if it answered a card."""
    cards = (pending.card for pending in ctx.state.stack[-1:])
    return [card for card in cards if card and card.zone.name == PLAYED]


@action(can=lambda ctx, card: card.zone.name == PLAYED, selects_from="being_played")
def negate_link(ctx: Context, card: Card) -> bool:
    """The card is still played and discarded, but has no effect."""
    waiting = [each for each in ctx.state.stack if each.card is card and not each.negated]
    for pending in waiting:
        pending.negated = True
    return bool(waiting)


@predicate()
def is_played_for(ctx: Context, card: Card, deed: Deed) -> bool:
    """Whether the card does not stay in play, and its text can cause this action."""
    kind = ctx.state.spec.types.get(card.printed.type)
    abilities = (text.ability for text in card.base.texts)
    return bool(kind and not kind.stays) and any(
        isinstance(ability, Activated) and deed in ability.causes for ability in abilities
    )
