"""Places within a squad, and changing its order."""

from __future__ import annotations

from dataclasses import dataclass

from ...concepts.amounts import Rank
from ...concepts.cards import Status
from ...concepts.movement import move
from ...core.actions import action
from ...core.concept import noun, predicate
from ...core.context import Context
from ...core.questions import Asking, Effect, ask_one, ask_order
from ...core.things import Card, Place
from .settings import settings_of
from .squads import Squad, formed


@dataclass(frozen=True)
class Position:
    """A rank in a squad, or without one, wherever the player likes."""

    place: Place
    rank: int | None


@noun(opaque="Squad")
def position_in(ctx: Context, place: Place, rank: Rank | None = None) -> list[Position]:
    return [Position(place, rank)]


def _line_of(ctx: Context, card: Card) -> tuple[Squad | None, int, int]:
    """Its squad, its rank there, and the last rank. A lost front still takes up the first."""
    squad = formed(ctx.state).get(card.zone)
    if squad is None or card.root() not in squad.units:
        return None, 0, 0
    gap = squad.front is None
    return squad, squad.units.index(card.root()) + 1 + gap, len(squad.units) + gap


@noun()
def position_beside(ctx: Context, card: Card, behind: int) -> list[Position]:
    """So many ranks behind a card, or ahead of it if that is negative."""
    squad, rank, last = _line_of(ctx, card)
    return [Position(squad, rank + behind)] if squad and 1 <= rank + behind <= last else []


@noun()
def positions_past(ctx: Context, card: Card, behind: bool) -> list[Position]:
    squad, rank, last = _line_of(ctx, card)
    ranks = range(rank + 1, last + 1) if behind else range(1, rank)
    return [Position(squad, each) for each in ranks] if squad else []


@noun()
def same_position(ctx: Context, card: Card) -> list[Position]:
    """Its rank, on either side of its area."""
    squad, rank, _ = _line_of(ctx, card)
    return [Position(ctx.state.areas[card.zone.name], rank)] if squad else []


@predicate(identifies=True, presence=True)
def stands_at(ctx: Context, card: Card, position: Position) -> bool:
    squad, rank = formed(ctx.state).get(card.zone), position.rank
    if squad is None or card.zone not in position.place.zones:
        return False
    if rank is None or rank == 1:
        return rank is None or card.root() is squad.front
    line = [*([None] if squad.front is None else []), *squad.units]
    return [card.root()] == (line[-1:] if rank < 0 else line[rank - 1 : rank])


@predicate()
def squad_has_at(ctx: Context, squad: Squad, card: Card, rank: Rank) -> bool:
    return stands_at(ctx, card, Position(squad, rank))


def _arrange(squad: Squad, units: list[Card]) -> None:
    squad.zone.cards[:] = [card for unit in units for card in unit.group()]


def _can_place(ctx: Context, card: Card, to: list[Position], status: Status | None = None) -> bool:
    return bool(_places_for(ctx, card, to))


def _places_for(ctx: Context, card: Card, to: list[Position]) -> list[Place]:
    """In a battle area a card may only change its rank. Elsewhere there are no ranks."""
    areas = settings_of(ctx.state).areas
    places = {each.place.key: each.place for each in to}.values()
    return [
        place
        for place in places
        if (place.name in areas and card.zone in place.zones) or move.possible(ctx, card, place)
    ]


@action(can=_can_place)
def put_in_line(
    ctx: Context, card: Card, to: list[Position], status: Status | None = None
) -> Asking[bool]:
    places = _places_for(ctx, card, to)
    place = places[0]
    if len(places) > 1:
        place = yield from ask_one(ctx.actor, "choose", places, ctx.source)
    if card.zone not in place.zones:
        yield from move(ctx, card, place, status)
    squad, unit = formed(ctx.state).get(card.zone), card.root()
    if squad is None or card.zone not in place.zones:
        return card.zone in place.zones
    others = [each for each in squad.units if each is not unit]
    rank = next(each.rank for each in to if each.place.key == place.key)
    if rank is None:
        ranks = list(range(1, len(others) + 2))
        rank = yield from ask_one(ctx.actor, "number", ranks, ctx.source)
    index = len(others) if rank < 0 else rank - 1
    _arrange(squad, [*others[:index], unit, *others[index:]])
    if squad.front is not None or rank == 1:
        squad.front = squad.units[0]
    if status:
        for each in unit.group():
            each.status[status.name] = status.value
    return True


@action()
def reverse_squad(ctx: Context, squad: Squad) -> None:
    _arrange(squad, squad.units[::-1])
    squad.front = next(iter(squad.units), None)


@action()
def reorder_squad(ctx: Context, squad: Squad) -> Effect:
    _arrange(squad, (yield from ask_order(ctx.actor, squad.units, ctx.source)))
    squad.front = next(iter(squad.units), None)
