"""Swapping whole zones and numbers. It is no move: nothing enters, leaves or is returned."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..things import Card, Field, Place, Zone


def _rehome(ctx: Context, cards: list[Card], zone: Zone) -> None:
    """Cards that change sides change owners too, so that they are discarded on their new side."""
    for card in cards:
        card.zone.cards.remove(card)
        zone.cards.append(card)
        card.life += not zone.in_play
        card.zone, card.owner, card.controller = zone, zone.owner, zone.owner
    ctx.state.tick()


def _swap(ctx: Context, one: Zone, other: Zone) -> None:
    ones, others = list(one.cards), list(other.cards)
    _rehome(ctx, ones, other)
    _rehome(ctx, others, one)


def _is_out_of_play(*places: Place) -> bool:
    return not any(zone.in_play for place in places for zone in place.zones)


@action(can=lambda ctx, one, other: _is_out_of_play(one, other))
def swap_zones(ctx: Context, one: Place, other: Place) -> None:
    """Two of the acting player's zones, each keeping its order."""
    _swap(ctx, ctx.actor.zones[one.name], ctx.actor.zones[other.name])


@action()
def trade_zones(ctx: Context, places: list[Place]) -> None:
    """The players swap these zones with each other."""
    for name in dict.fromkeys(place.name for place in places):
        _swap(ctx, *(player.zones[name] for player in ctx.state.players))


@action(can=lambda ctx, card: card.zone.in_play, in_play_only=True)
def change_sides(ctx: Context, card: Card) -> None:
    """The card goes, as it is, to the other player's zone of the same name."""
    _rehome(ctx, [card, *card.attached()], card.zone.owner.opponent.zones[card.zone.name])


@action()
def trade_numbers(ctx: Context, field: Field) -> bool:
    one, other = (player.numbers for player in ctx.state.players)
    one[field], other[field] = other[field], one[field]
    return True
