"""How a card stands to the players' classes, and to the cards beside it in a pile."""

from __future__ import annotations

from ...core.cache import PILES
from ...core.concept import predicate
from ...core.context import Context
from ...core.game import Game
from ...core.printed import Printed
from ...core.things import Card, Field, Player
from .settings import settings_of


def shares_class(game: Game, card: Printed, player: Player) -> bool:
    affinity = settings_of(game).affinity
    if affinity is None:
        return False
    own = (each.printed.fields.get(affinity.field) for each in player.zones[affinity.zone].cards)
    return card.fields.get(affinity.field) in own


def suits(game: Game, card: Printed, player: Player) -> bool:
    """It is of the player's class or common to all, or the game has no classes."""
    affinity = settings_of(game).affinity
    if affinity is None or card.fields.get(affinity.field) in affinity.common:
        return True
    return shares_class(game, card, player)


@predicate()
def is_in_class_of(ctx: Context, card: Card, player: Player) -> bool:
    """It has the player's value of the `affinity` field."""
    return shares_class(ctx.state.game, card.printed, player)


@predicate()
def is_of_another_class(ctx: Context, card: Card) -> bool:
    """It is neither of this text's player's class nor common to all."""
    return not suits(ctx.state.game, card.printed, ctx.you)


@predicate(reads=PILES)
def has_twin(ctx: Context, card: Card) -> bool:
    """Its zone has another copy of it."""
    return sum(each.printed.id == card.printed.id for each in card.zone.cards) > 1


@predicate()
def is_odd(ctx: Context, card: Card, field: Field) -> bool:
    return bool((ctx.number(card, field) or 0) % 2)
