"""Squads: one player's units in one battle area, in order. And who is engaged with whom."""

from __future__ import annotations

from typing import Any, NewType

from ...concepts.amounts import Bound, compares
from ...concepts.cards import Tag, seem, to_this_keyword
from ...concepts.texts import keyword_reach
from ...core.abilities import Keyword, Layer
from ...core.actions import action
from ...core.cache import PILES
from ...core.changes import change
from ...core.concept import note, noun, predicate
from ...core.context import Context
from ...core.events import Event
from ...core.state import State
from ...core.things import Card, Field, Place, Player, Thing, Zone
from .settings import settings_of

Stance = NewType("Stance", str)
ATTACK, DEFENCE = Stance("attack"), Stance("defence")


class Squad(Place):
    """Its front and its engagement change only when `formation.py` says, not as units leave."""

    def __init__(self, zone: Zone, planned: list[Card] | None = None) -> None:
        self.zone = zone
        self.name = zone.name
        self.planned = planned
        """The units of a squad that is only proposed, for bans to look at."""
        self.front: Card | None = None
        self.enemy: Squad | None = None
        self.members: list[Card] = []
        """Its cards when last looked at, so that newcomers can be told."""

    @property
    def units(self) -> list[Card]:
        if self.planned is not None:
            return self.planned
        return [card for card in self.zone.cards if card.host is None]

    @property
    def zones(self) -> list[Zone]:
        return [self.zone]

    @property
    def side(self) -> Player:
        return self.zone.owner

    @property
    def key(self) -> str:
        return self.zone.key

    def covers(self, other: object) -> bool:
        return other is self


def formed(state: State) -> dict[Zone, Squad]:
    found: dict[Zone, Squad] = state.data["squads"]
    return found


def stance_of(state: State, player: Player) -> Stance:
    return ATTACK if player is state.active else DEFENCE


def squad_around(ctx: Context, thing: Thing) -> Squad | None:
    """A card's squad, as last known; or the squad itself."""
    if isinstance(thing, Card):
        return formed(ctx.state).get(ctx.zone_of(thing))
    return thing if isinstance(thing, Squad) else None


@noun(default_scope=True)
def squads(ctx: Context) -> list[Squad]:
    return list(formed(ctx.state).values())


@noun(floats=True, in_battle=True)
def squad_of(ctx: Context, card: Card) -> list[Squad]:
    squad = squad_around(ctx, card)
    return [squad] if squad else []


@noun()
def battle_area_of(ctx: Context, card: Card) -> list[Place]:
    return [ctx.state.areas[squad.name] for squad in squad_of(ctx, card)]


@predicate()
def is_contested(ctx: Context, place: Place) -> bool:
    return any(squad.enemy and squad.zone in place.zones for squad in squads(ctx))


@predicate()
def terrain_count_is(ctx: Context, card: Card, count: int) -> bool:
    return len(terrain_of(ctx, card)) == count


@noun()
def area_of(ctx: Context, squad: Squad) -> list[Place]:
    return [ctx.state.areas[squad.name]]


@predicate(identifies=True)
def squad_includes(ctx: Context, squad: Squad, card: Card) -> bool:
    past = card.past and ctx.recall(card)
    return past.zone is squad.zone if past else card.root() in squad.units


@predicate(reads=PILES)
def consists_of(ctx: Context, place: Place, cards: list[Card]) -> bool:
    """There are units there, and each is one of these."""
    units = [card for zone in place.zones for card in zone.cards if card.host is None]
    return bool(units) and all(unit in cards for unit in units)


@predicate()
def shares_area(ctx: Context, squad: Squad, card: Card) -> bool:
    return squad_includes(ctx, squad, card) or card.zone.name == squad.name


@predicate()
def squad_counts(ctx: Context, squad: Squad, cards: list[Card], bound: Bound) -> bool:
    return bound.covers(sum(card.root() in squad.units for card in cards))


@predicate(presence=True)
def squad_is_in(ctx: Context, squad: Squad, place: Place) -> bool:
    return squad.zone in place.zones


@predicate()
def squad_size_is(ctx: Context, squad: Squad, size: Bound | int) -> bool:
    return compares(ctx, len(squad.units), size)


@predicate(identifies="Squad", in_battle=True)
def is_engaged(ctx: Context, thing: Card | Squad, other: Card | Squad | None = None) -> bool:
    if other is not None and other is ctx.source and (reach := keyword_reach(ctx)) is not None:
        return thing in reach
    if other is None and (view := ctx.state.views[thing]).marks:
        if ctx.source in to_this_keyword(ctx, view, "engaged"):
            return True
    squad = squad_around(ctx, thing)
    enemy = squad.enemy if squad else None
    return enemy is not None and (other is None or enemy is squad_around(ctx, other))


@change(Layer.RULES)
def seem_engaged(ctx: Context, card: Card, keyword: Keyword, users: list[Card]) -> None:
    """To this keyword's effects on these cards, it is engaged."""
    seem(ctx, card, keyword, "engaged", *users)


@predicate(in_battle=True)
def is_fighting(
    ctx: Context, thing: Card | Squad, place: Place | None = None, stance: Stance | None = None
) -> bool:
    """Whether it is out in a battle area, on the attacking or the defending side."""
    squad = squad_around(ctx, thing)
    return (
        squad is not None
        and (place is None or squad.zone in place.zones)
        and stance in (None, stance_of(ctx.state, squad.side))
    )


def suits(ctx: Context, card: Card, area: str) -> bool:
    settings = settings_of(ctx.state)
    terrain = settings.areas[area].terrain if area in settings.areas else None
    return terrain is None or Tag(Field(settings.terrain_field), terrain).holds(ctx, card)


@note(on=("Activated", "Triggered"))
def keeps_to_terrain() -> dict[str, Any]:
    """It moves no unit to an area that the unit does not suit."""
    return {"notes": {"keeps to terrain": True}}


def strays(ctx: Context, event: Event) -> bool:
    bound = "keeps to terrain" in event.cause.notes
    return bound and not any(suits(ctx, event.card.root(), place.name) for place in event.to)


@predicate()
def is_out_of_terrain(ctx: Context, card: Card) -> bool:
    return not suits(ctx, card, card.zone.name)


@noun()
def terrain_of(ctx: Context, card: Card) -> list[Place]:
    """The battle areas that a card's terrain tags name."""
    areas = settings_of(ctx.state).areas
    return [ctx.state.areas[n] for n, area in areas.items() if area.terrain and suits(ctx, card, n)]


@action(event_only=True)
def form_squad(ctx: Context, squad: Squad) -> None:
    """A squad comes to be, by a sortie or by an effect."""


@action(event_only=True)
def join_battle(ctx: Context, card: Card) -> None:
    """Arrive in a battle area, by any means."""


@action(event_only=True, in_battle=True)
def become_engaged(ctx: Context, thing: Card | Squad, enemy: Thing | None = None) -> None:
    """One event for each enemy card, and for the enemy squad."""


@change(Layer.FORM)
def borrow_keyword(ctx: Context, squad: Squad, keyword: Keyword, alone: bool = False) -> None:
    """A set card's keyword counts for its unit: if some unit really has it, or even `alone`."""
    ctx.state.derived.edit(squad).marks[f"borrows {keyword.name}"] = "alone" if alone else "beside"


def _borrowing(ctx: Context, squad: Squad, keyword: Keyword) -> str | None:
    """A squad that is only proposed borrows as those already out do."""
    like = squad if squad.planned is None else next(iter(squads(ctx)), squad)
    return ctx.view(like).marks.get(f"borrows {keyword.name}")


def _holders(ctx: Context, squad: Squad, keyword: Keyword, unit: Card) -> list[Card]:
    borrows = _borrowing(ctx, squad, keyword)
    return [c for c in (unit.group() if borrows else [unit]) if keyword.holds(ctx, c)]


@predicate()
def whole_squad_has(ctx: Context, squad: Squad, keyword: Keyword) -> bool:
    units = squad.units
    alone = _borrowing(ctx, squad, keyword) == "alone"
    return (
        bool(units)
        and all(_holders(ctx, squad, keyword, unit) for unit in units)
        and (alone or any(keyword.holds(ctx, unit) for unit in units))
    )


@noun()
def lowest_in_squad(ctx: Context, squad: Squad, keyword: Keyword) -> int:
    """The keyword's X on the unit where it is least. One unit's instances add."""

    def total(unit: Card) -> int:
        held = (k for c in _holders(ctx, squad, keyword, unit) for k in ctx.view(c).keywords)
        return sum(each.X or 0 for each in held if each.name == keyword.name)

    return min(map(total, squad.units), default=0)
