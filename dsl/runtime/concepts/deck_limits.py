"""Deck building: what may go into each part of a deck. `match/decks.py` applies it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NewType

from ..core.abilities import Activated, Layer, Quality
from ..core.cache import PILES, RECORDS
from ..core.changes import change
from ..core.concept import noun, unique, value
from ..core.context import Context
from ..core.printed import fold
from ..core.things import Card, Place, Thing, Zone
from .amounts import Bound

Aspect = NewType("Aspect", str)
"""`name`, or a field in which cards can be alike."""
NAME = Aspect("name")
LIMITS = "deck limits"


@value
@dataclass(frozen=True)
class MainDeck:
    """The part of a deck that is drawn from."""


@dataclass(frozen=True)
class Grouped:
    """Cards, to be counted in groups that agree in some aspects."""

    cards: list[Card]
    aspects: tuple[Aspect, ...]

    def groups(self, ctx: Context, zone: Zone) -> list[list[Card]]:
        """A card with two names, or two tags, is in the group of each."""
        groups: dict[Hashable, list[Card]] = {}
        for card in self.cards:
            if card.zone is zone:
                for key in product(*(_values(ctx, card, each) for each in self.aspects)):
                    groups.setdefault(key, []).append(card)
        return list(groups.values())


@dataclass(frozen=True)
class Outliers:
    """Cards, of which those that do not go with most of the others are meant."""

    cards: list[Card]
    aspect: Aspect


@dataclass(frozen=True)
class Tallied:
    """Cards whose number must lie within a bound."""

    ctx: Context
    zone: Zone
    cards: list[Card]
    bound: Bound
    copies: bool = False
    """It is the game's limit on copies, from which cards can be exempt."""


@dataclass
class Limits:
    tallies: list[Tallied] = field(default_factory=list)
    exempt: list[Card] = field(default_factory=list)
    parts: list[Zone] = field(default_factory=list)
    """The parts that the game's rules speak of. A deck has no others."""


def _values(ctx: Context, card: Card, aspect: Aspect) -> list[Hashable]:
    view = ctx.view(card)
    if aspect == NAME:
        return unique(view.names) or [card.printed]
    if view.tags.get(aspect):
        return [*sorted(view.tags[aspect])]
    return [view.numbers.get(aspect, fold(card.printed.fields.get(aspect, "")))]


def _zone(ctx: Context, part: MainDeck | Place) -> Zone:
    """The deck that is being checked is the first player's."""
    name = ctx.state.spec.roles["deck"] if isinstance(part, MainDeck) else part.name
    zone = ctx.state.players[0].zones[name]
    if ctx.source is None:
        ctx.state.data[LIMITS].parts.append(zone)
    return zone


def _tally(
    ctx: Context, zone: Zone, cards: list[Card], bound: Bound | int, copies: bool = False
) -> None:
    bound = bound if isinstance(bound, Bound) else Bound(bound, bound)
    inside = [card for card in cards if card.zone is zone]
    ctx.state.data[LIMITS].tallies.append(Tallied(ctx, zone, inside, bound, copies))


@noun(selects_from="every_card")
def alike(ctx: Context, cards: list[Card], aspect: Aspect) -> Grouped:
    return Grouped(cards, (aspect,))


@noun()
def also_alike(ctx: Context, group: Grouped, aspect: Aspect) -> Grouped:
    return replace(group, aspects=(*group.aspects, aspect))


@noun(selects_from="every_card")
def unlike(ctx: Context, cards: list[Card], aspect: Aspect) -> Outliers:
    return Outliers(cards, aspect)


@change(Layer.DECK, reads=RECORDS | PILES)
def part_must_number(ctx: Context, part: MainDeck | Place, bound: Bound | int) -> None:
    zone = _zone(ctx, part)
    _tally(ctx, zone, zone.cards, bound)


@change(Layer.DECK, selects_from="every_card", reads=RECORDS)
def limit_total(
    ctx: Context, cards: list[Card], part: MainDeck | Place, bound: Bound | int
) -> None:
    _tally(ctx, _zone(ctx, part), cards, bound)


@change(Layer.DECK, reads=RECORDS | PILES)
def limit_each(ctx: Context, group: Grouped, part: MainDeck | Place, bound: Bound | int) -> None:
    zone = _zone(ctx, part)
    for cards in group.groups(ctx, zone):
        _tally(ctx, zone, cards, bound, copies=ctx.source is None)


@change(Layer.DECK, reads=RECORDS | PILES)
def limit_copies(ctx: Context, card: Card, part: MainDeck | Place, bound: Bound | int) -> None:
    """A card's own limit on cards of its name, in place of the game's."""
    zone = _zone(ctx, part)
    if card.zone is zone:
        lift_limit(ctx, card, part)
        for cards in Grouped(zone.cards, (NAME,)).groups(ctx, zone):
            if card in cards:
                _tally(ctx, zone, cards, bound)


@change(Layer.DECK, selects_from="every_card", reads=RECORDS)
def lift_limit(ctx: Context, card: Card, part: MainDeck | Place) -> None:
    """The game's limit on copies is waived where every one of them is exempt."""
    if card.zone is _zone(ctx, part):
        ctx.state.data[LIMITS].exempt.append(card)


@change(Layer.DECK, selects_from="every_card", reads=RECORDS)
def bar(ctx: Context, cards: list[Card], part: MainDeck | Place) -> None:
    _tally(ctx, _zone(ctx, part), cards, Bound(most=0))


@change(Layer.DECK, reads=RECORDS | PILES)
def bar_mixing(ctx: Context, mixed: Outliers, part: MainDeck | Place) -> None:
    zone = _zone(ctx, part)
    values = {card: _values(ctx, card, mixed.aspect) for card in mixed.cards if card.zone is zone}
    for usual, _ in Counter(one for each in values.values() for one in each).most_common(1):
        bar(ctx, [card for card, own in values.items() if usual not in own], part)


@change(Layer.DECK, selects_from="every_card", reads=RECORDS | PILES)
def bar_others(ctx: Context, cards: list[Card], part: MainDeck | Place) -> None:
    allowed = set(cards)
    bar(ctx, [card for card in ctx.state.cards if card not in allowed], part)


@value
@dataclass(frozen=True)
class AbilityCount(Quality):
    """Having exactly so many lines of text that a player activates, or that work by themselves."""

    count: int
    activated: bool

    def holds(self, ctx: Context, thing: Thing) -> bool:
        own = [text.ability for text in ctx.view(thing).texts if text.keyword is None]
        if self.activated:
            return sum(isinstance(each, Activated) for each in own) == self.count
        return len({each.printed for each in own if not isinstance(each, Activated)}) == self.count
