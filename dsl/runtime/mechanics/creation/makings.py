"""What text can say of cards that do not exist yet, and the printed cards that fit it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, NewType

from ...concepts.cards import CardType, Tag
from ...concepts.modifiers import Stats
from ...core.abilities import Keyword
from ...core.concept import listed, noun, value
from ...core.context import Context
from ...core.game import Game
from ...core.printed import Printed
from ...core.spec import ZoneSpec
from ...core.state import NOWHERE
from ...core.things import Card, Name, Zone
from .settings import settings_of

Family = NewType("Family", str)
"""The name of one of the pack's lists of cards."""


class Model(NamedTuple):
    """What one new card is to be."""

    printed: Printed
    original: Card | None = None
    stats: Stats | None = None


class Making:
    """So many new cards."""

    count: int

    def options(self, ctx: Context) -> list[Model]:
        """What each could be. Asking changes nothing."""
        raise NotImplementedError

    def models(self, ctx: Context) -> list[Model]:
        options = self.options(ctx)
        count = min(self.count, settings_of(ctx.state.game).most) if options else 0
        chance = ctx.state.random
        return [chance.choice(options) if options[1:] else options[0] for _ in range(count)]


@value
@dataclass(frozen=True)
class Design(Making):
    """The card of this name or id. With stats, it is a card so named that fits the description;
    failing that, as described, with its other fields from any card so named.
    """

    name: Name
    stats: Stats | None = None
    keywords: list[Keyword] | None = None
    kind: CardType | None = None
    tag: Tag | None = None
    count: int = 1

    def options(self, ctx: Context) -> list[Model]:
        game = ctx.state.game
        if self.stats is None:
            found = game.find(self.name)
            return [Model(found)] if found else []
        keywords = tuple(listed(self.keywords or []))
        known = len(game.cards)  # More may be compiled later.
        return [
            Model(_described(game, known, self.name, self.stats, keywords, self.kind, self.tag))
        ]


@lru_cache(maxsize=1024)
def _described(
    game: Game,
    _known: int,
    name: str,
    stats: Stats,
    keywords: tuple[Keyword, ...],
    kind: str | None,
    tag: Tag | None,
) -> Printed:
    spec, settings = game.spec, settings_of(game)
    numbers = dict(zip(spec.stats, (stats.first, stats.second, stats.third), strict=False))
    kind, plain = kind or settings.type, game.plain_name(name)

    def has_stats(card: Printed) -> bool:
        return all(card.view.numbers.get(stat) == n for stat, n in numbers.items())

    def is_meant(card: Printed) -> bool:
        """A description may leave out a card's sentences, but not its plain keywords."""
        plainly = {each for each in card.view.keywords if each.B is None}
        return has_stats(card) and plainly == set(keywords) and not tag

    def is_namesake(card: Printed) -> bool:
        is_part = any(plain in each for each in card.view.names) and not is_collectible(game, card)
        return card.type == kind and (plain in card.view.names or (is_part and has_stats(card)))

    namesakes = sorted(
        filter(is_namesake, game.cards.values()),
        key=lambda c: (
            not is_meant(c),
            is_collectible(game, c),
            len(c.name),
            len(c.view.texts),
            c.id,
        ),
    )
    if namesakes and is_meant(namesakes[0]):
        return namesakes[0]
    fields = dict(namesakes[0].fields) if namesakes else {"name": name, "type": kind}
    words = (game.state_words.get((each.name, True), each.name) for each in keywords)
    fields |= {"id": name, "text": " ".join(words)}
    fields |= {stat: str(max(n or 0, 0)) for stat, n in numbers.items()}
    fields |= {tag.field: tag.tag} if tag else {}
    return Printed(game, fields, {"text": keywords}, token=settings.vanish)


@lru_cache(maxsize=1024)
def _without(game: Game, card: Printed, keyword: str) -> Printed:
    kept = [
        e for e in card.lines.get("text", ()) if not isinstance(e, Keyword) or e.name != keyword
    ]
    return Printed(game, card.fields, {**card.lines, "text": kept}, card.token)


@value
@dataclass(frozen=True)
class Copies(Making):
    """So many of each, with their stats set to `stats`, and printed without `lacking`."""

    cards: list[Card]
    stats: Stats | None = None
    count: int = 1
    lacking: Keyword | None = None

    def options(self, ctx: Context) -> list[Model]:
        if self.lacking:
            game, name = ctx.state.game, self.lacking.name
            return [Model(_without(game, card.printed, name)) for card in listed(self.cards)]
        return [Model(card.printed, card, self.stats) for card in listed(self.cards)]

    def models(self, ctx: Context) -> list[Model]:
        most = settings_of(ctx.state.game).most
        return [each for each in self.options(ctx) for _ in range(min(self.count, most))]


@value
@dataclass(frozen=True)
class Namesake(Making):
    """Another of each, as printed."""

    cards: list[Card]
    count: int = 1

    def options(self, ctx: Context) -> list[Model]:
        return [Model(card.printed) for card in listed(self.cards)]


@value
@dataclass(frozen=True)
class RandomCards(Making):
    """Each is any one of these, whatever the others are."""

    among: list[Card] = field(repr=False)
    count: int = 1
    traits = {"selects_from": "collection", "opaque": "Card"}

    def options(self, ctx: Context) -> list[Model]:
        cards = listed(self.among)
        if _family_for(ctx) is not None:
            present = {card.printed for card in ctx.state.in_play() if card.controller is ctx.you}
            cards = [card for card in cards if card.printed not in present]
        return [Model(card.printed) for card in cards]


@value
@dataclass(frozen=True)
class FromFamily(Making):
    """Each is any one of a list that the pack keeps."""

    family: Family
    count: int = 1

    def options(self, ctx: Context) -> list[Model]:
        return [Model(each) for each in _members(ctx.state.game, self.family)]


def _members(game: Game, family: str) -> list[Printed]:
    ids = settings_of(game).families.get(family, ())
    return [game.cards[each] for each in ids if each in game.cards]


def _family_for(ctx: Context) -> str | None:
    kind = ctx.source.printed.type if ctx.source else ""
    return settings_of(ctx.state.game).confined.get(kind)


def is_collectible(game: Game, card: Printed) -> bool:
    patterns = settings_of(game).uncollectible.items()
    return not any(re.search(pattern, card.fields.get(name, "")) for name, pattern in patterns)


@lru_cache(maxsize=16)
def _collectible(game: Game, _known: int) -> list[Printed]:
    """By id, so that the order of compiling changes no game."""
    return [card for _, card in sorted(game.cards.items()) if is_collectible(game, card)]


def specimens(ctx: Context, cards: list[Printed]) -> list[Card]:
    """Cards to test and to choose among, which are no part of the match."""
    shelf = Zone(NOWHERE, ctx.actor, ZoneSpec(seen_by="none"))
    return [Card(-number, card, ctx.actor, shelf) for number, card in enumerate(cards, 1)]


@noun()
def collection(ctx: Context) -> list[Card]:
    """One of each card that a random pick from all cards can give."""
    game, family = ctx.state.game, _family_for(ctx)
    cards = _collectible(game, len(game.cards)) if family is None else _members(game, family)
    own = ctx.source  # It stands for itself, so that text can except it.
    return [own if own and own.printed is e.printed else e for e in specimens(ctx, cards)]
