"""Zones and areas, as sources and destinations, and what only some effects reach."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NewType

from ..core.abilities import Keyword, Layer
from ..core.cache import ANYTHING
from ..core.changes import change
from ..core.concept import listed, note, noun, predicate, unique, value
from ..core.context import Context
from ..core.events import PREVENTION, Event, Reason
from ..core.state import NOWHERE
from ..core.things import Area, Card, Place, Player, Thing, Zone
from .cards import CardType

ZoneName = NewType("ZoneName", str)
Edge = NewType("Edge", str)
Handful = NewType("Handful", Thing)
"""Things already named, as something to choose from."""


@value
@dataclass(frozen=True)
class Owner:
    """The owner of whichever card is moved."""


@value
@dataclass(frozen=True)
class LastHolder(Owner):
    """Whoever last controlled the card that is moved."""


@value
@dataclass(frozen=True)
class Anyone:
    """Either player, even for a zone that is the acting player's when named bare."""


class Owned(Area):
    """Of two players' zones, the one of each moved card's owner."""


class Returning(Owned):
    """Of two players' zones, the one on the side where each moved card last was in play."""


class End(Place):
    """The `top` or `bottom` of a place, or `either`, as the player likes."""

    ordered = True

    def __init__(self, place: Place, edge: str, any_order: bool = False) -> None:
        self.name = place.name
        self.place = place
        self.edge = edge
        self.any_order = any_order

    @property
    def zones(self) -> list[Zone]:
        return self.place.zones

    @property
    def key(self) -> str:
        return self.place.key


@noun(names_zone=True)
def zone(ctx: Context, name: ZoneName, whose: Player | Owner | Anyone | None = None) -> list[Place]:
    state = ctx.state
    if type(whose) is Player and name in whose.zones and name not in state.spec.zone_groups:
        return [whose.zones[name]]
    places: list[Place] = []
    for each in state.spec.zone_groups.get(name, [name]):
        sides = [player.zones[each] for player in state.players]
        if isinstance(whose, Player):
            places.append(whose.zones[each])
        elif isinstance(whose, Owner):
            places.append((Returning if isinstance(whose, LastHolder) else Owned)(each, sides))
        elif each in state.areas:
            places.append(state.areas[each])
        else:
            places += [ctx.actor.zones[each]] if state.spec.zones[each].own and not whose else sides
    return places


@noun()
def end_of(ctx: Context, place: Place, edge: Edge) -> list[End]:
    return [End(place, edge)]


@noun()
def in_any_order(ctx: Context, end: End) -> list[End]:
    return [End(end.place, end.edge, any_order=True)]


@noun()
def place_of(ctx: Context, card: Card) -> list[Place]:
    """The area that a card is in: both sides of it, if it is shared."""
    where = ctx.zone_of(card)
    return [ctx.state.areas.get(where.name, where)]


@noun()
def elsewhere(ctx: Context, places: list[Place]) -> list[Place]:
    """Every zone of either player but these."""
    taken = {each for place in places for each in place.zones}
    every = (each for player in ctx.state.players for each in player.zones.values())
    return [each for each in every if each not in taken and each.name != NOWHERE]


@noun()
def other_places(ctx: Context, places: list[Place], but: list[Place]) -> list[Place]:
    taken = {each for place in but for each in place.zones}
    return [place for place in places if taken.isdisjoint(place.zones)]


@noun(contents=True)
def cards_in(ctx: Context, place: Place) -> list[Card]:
    cards = [card for each in unique(place.zones) for card in ctx.contents(each)]
    return cards[::-1] if isinstance(place, End) and place.edge == "bottom" else cards


@predicate(scope=cards_in, presence=True)
def is_in(ctx: Context, card: Card, place: Place) -> bool:
    past = ctx.recall(card) if "watching" in ctx.extra else None
    if past and past.zone in place.zones:
        return True  # To a trigger, a card that has just left play is still where it was.
    return card.zone in place.zones and not ctx.has_lost(card)


@noun(transparent=True, unseen=True)
def among(ctx: Context, things: list[Thing]) -> list[Handful]:
    return [Handful(thing) for thing in things]


@predicate(scope=among, presence=True)
def is_one_of(ctx: Context, thing: Thing, things: list[Handful]) -> bool:
    """Narrows a selection to things already named, wherever they are."""
    return thing in things


NAMES = "names"
"""Among an ability's notes: those of the pack's `reached_by_name` that its text picks by."""


@value
@dataclass(frozen=True)
class OutOfReach(Reason):
    """A card's effect that names none of these, and is not from such a place or keyword."""

    scope: list[Place | Keyword | CardType]

    def explains(self, ctx: Context, event: Event) -> bool:
        source, named = event.cause.source, event.cause.notes.get(NAMES, ())
        if source is None:
            return False
        for each in listed(self.scope):
            if (each if isinstance(each, str) else each.name) in named:
                return False
            if isinstance(each, Place) and source.zone in each.zones:
                return False
            if isinstance(each, Keyword) and each.holds(ctx, source):
                return False
        return True


@change(Layer.RULES, topic=PREVENTION, reads=ANYTHING)
def overrule(ctx: Context, card: Card, but: Keyword, kind: CardType) -> None:
    """No other card prevents its effects, unless that has or names a keyword, or is of a type."""

    def can_prevent(other: Context) -> bool:
        assert other.source is not None
        reaches = not OutOfReach([but]).explains(other, Event("prevent", other, {}))
        return reaches or kind in other.view(other.source).types

    ctx.state.derived.mark(card)[PREVENTION] = can_prevent


@note(on=("Activated", "Triggered"))
def reaches_into(name: str) -> dict[str, Any]:
    return {"notes": {NAMES: [name]}}


@noun()
def including(ctx: Context, places: list[Place], part: list[Place]) -> list[Place]:
    return unique([*places, *part])
