"""Players and cards, and what can be asked of any of them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NewType

from ..abilities import Quality
from ..actions import action
from ..concepts import listed, noun, predicate, value
from ..context import Context
from ..footprints import reads
from ..keeping import BOARD
from ..things import Card, Field, Name, Player, Thing, View

CardType = NewType("CardType", str)


@noun(spelt="ctx.this", definite=True)
def this(ctx: Context) -> list[Card]:
    return ctx.this


@noun(spelt="ctx.you", definite=True)
def you(ctx: Context) -> Player:
    return ctx.you


@noun(spelt="ctx.opponent", definite=True)
def opponent(ctx: Context) -> Player:
    return ctx.opponent


@noun(spelt="ctx.actor", definite=True)
def oneself(ctx: Context) -> Player:
    return ctx.actor


@noun(spelt="ctx.state.active", definite=True)
def turn_player(ctx: Context) -> Player:
    return ctx.state.active


@noun()
def players(ctx: Context) -> list[Player]:
    return [ctx.state.active, ctx.state.active.opponent]


@noun(default_scope=True)
def in_play(ctx: Context) -> list[Card]:
    return ctx.state.in_play()


@reads(BOARD)
def in_play_as(ctx: Context, *kinds: str, side: Player | None = None) -> list[Card]:
    """The cards in play that have one of these types."""
    cards = ctx.state.derived.of_types(kinds)
    return [card for card in cards if card.controller is side] if side else cards.copy()


@noun()
def every_card(ctx: Context) -> list[Card]:
    return ctx.state.cards


@noun()
def owner_of(ctx: Context, card: Card) -> list[Player]:
    return [card.controller if card.printed.token else card.owner]


@noun()
def controller_of(ctx: Context, card: Card) -> list[Player]:
    past = ctx.recall(card)
    return [past.controller if past else card.controller]


@predicate(type_test=True, spreads=True)
def is_type(ctx: Context, card: Card, kind: CardType) -> bool:
    if type(card) is Card and type(kind) is str:
        if kind not in (ctx.view(card) if card.past else ctx.state.views[card]).types:
            return False
        return (
            card.zone.in_play or kind == card.printed.type or _counts_outside_play(ctx, card, kind)
        )
    return any(is_type(ctx, each, one) for each in listed(card) for one in listed(kind))


def _counts_outside_play(ctx: Context, card: Card, kind: str) -> bool:
    spec = ctx.state.spec
    if not spec.options.get("also_only_in_play") or card.printed.type not in spec.types:
        return True
    return kind not in spec.types[card.printed.type].also or bool(ctx.recall(card))


@predicate(side_test=True)
def belongs_to(ctx: Context, thing: Thing, player: Player) -> bool:
    if type(thing) is not Card:
        return thing.side is player
    return (thing.past and ctx.recall(thing) or thing).controller is player


@predicate(identity=True)
def is_among(ctx: Context, thing: Thing, others: list[Thing]) -> bool:
    return any(other.covers(thing) for other in others)


@predicate(existence=True)
def exists(ctx: Context, thing: Thing) -> bool:
    return not ctx.has_lost(thing)


@predicate()
def has(ctx: Context, thing: Thing, quality: Quality) -> bool:
    return quality.holds(ctx, thing)


@predicate(identifies=True)
def is_named(ctx: Context, card: Card, name: Name) -> bool:
    view, plain = ctx.view(card), ctx.state.game.plain_name(name)
    return plain in view.names or plain in view.marks.get("known as", ())


@predicate()
def is_token(ctx: Context, card: Card) -> bool:
    return card.printed.token


@value
@dataclass(frozen=True)
class Tag(Quality):
    """One tag of a field: a trait, a terrain, a colour."""

    field: Field
    tag: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        return self.tag in ctx.view(thing).tags.get(self.field, ())

    def take_from(self, view: View) -> None:
        view.tags[self.field] = view.tags.get(self.field, frozenset()) - {self.tag}


@value
@dataclass(frozen=True)
class NamePart(Quality):
    part: str

    def holds(self, ctx: Context, thing: Thing) -> bool:
        part = ctx.state.game.plain_name(self.part)
        return any(part in name for name in ctx.view(thing).names)


@action()
def designate(ctx: Context, thing: Thing) -> None:
    """Single something out, for later text to refer to."""


@noun(definite=True)
def other_player(ctx: Context, player: Player) -> list[Player]:
    return [player.opponent]
