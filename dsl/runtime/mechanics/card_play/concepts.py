"""What text can say about playing cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ...concepts.cards import CardType
from ...concepts.modifiers import Adjustment, adjust, set_number
from ...core.abilities import Keyword, Layer
from ...core.actions import action
from ...core.cache import NUMBERS, PILES, RECORDS, STATUS
from ...core.changes import change
from ...core.concept import noun, predicate, unique, value
from ...core.context import Context
from ...core.corrections import Correction
from ...core.events import Event, Reason
from ...core.history import stops
from ...core.periods import Period
from ...core.questions import Effect, Fizzle
from ...core.state import PLAYED, State
from ...core.things import Card, Field, Place, Player, View
from .settings import settings_of
from .terms import TAKEN, Terms

PLAYED_BY = "played by"
"""In `state.data`: a `PlayRecord` for each card."""


def _describe_play(ctx: Context, event: Event) -> None:
    event.roles["origin"] = event.origin or event.subject.zone


@action(
    event_only=True, describe=_describe_play, from_anywhere=True, leaves="played", then="resolve"
)
def play(ctx: Context, card: Card, origin: Place | None = None) -> None:
    """A card is played: declared and paid for."""


@action(event_only=True, from_anywhere=True)
def resolve(ctx: Context, card: Card, origin: Place | None = None) -> None:
    """A played card has resolved. One that is banned from resolving is negated."""


def may_be_played(ctx: Context, card: Card) -> bool:
    """As `play.allowed`, which is asked of every card in every hand."""
    derived = ctx.state.derived
    bans = derived.watches("play")[0] + derived.own_bans("play", card)
    return not (bans and stops(bans, Event("play", ctx, {"card": card, "origin": card.zone})))


def within_reach(state: State, player: Player) -> list[Card]:
    usual = [card for name in settings_of(state).zones for card in player.zones[name].cards]
    more = state.view(player).marks.get("also playable")
    return unique([*usual, *more]) if more else usual


@noun(reads=PILES)
def playable_cards(ctx: Context) -> list[Card]:
    """The cards in the zones that cards are played from, and those that text adds to them."""
    return [card for player in ctx.state.players for card in within_reach(ctx.state, player)]


@change(Layer.SET)
def playable_from_there(ctx: Context, card: Card) -> None:
    if not card.zone.in_play and card.zone.name != PLAYED:
        marks = ctx.state.derived.edit(ctx.you).marks
        marks["also playable"] = (*marks.get("also playable", ()), card)


@change(Layer.RULES, topic="timing", selects_from="playable_cards")
def playable_during(ctx: Context, card: Card, period: Period) -> None:
    marks = ctx.state.derived.mark(card)
    marks["playable during"] = (*marks.get("playable during", ()), period)


@change(Layer.RULES, topic="limits", selects_from="playable_cards")
def limited_apart(ctx: Context, card: Card, limit: str) -> None:
    """Its play counts toward this limit of the turn, in place of its type's."""
    ctx.state.derived.mark(card)["limit"] = limit


@change(Layer.RULES, topic="limits", reads=RECORDS)
def cap_plays(ctx: Context, player: Player, kind: CardType, most: int) -> None:
    marks, key = ctx.state.derived.mark(player), f"plays {kind}"
    marks[key] = min(most, marks.get(key, settings_of(ctx.state).limits.get(kind, most)))


@change(Layer.ADD, selects_from="playable_cards", prices=True)
def change_cost(ctx: Context, card: Card, cost: Adjustment) -> None:
    """As `adjust`, of the cards that can be played unless the text says which."""
    adjust.function(ctx, card, cost)


@change(Layer.SET, selects_from="playable_cards", prices=True)
def set_cost(ctx: Context, card: Card, field: Field, to: int) -> None:
    set_number.function(ctx, card, field, to)


@noun(reads=RECORDS)
def other_plays(ctx: Context, player: Player) -> int:
    """How many cards the player has played this turn, besides this one."""
    plays = ctx.state.events_of("play")
    return sum(each.actor is player and each.subject is not ctx.source for each in plays)


@noun()
def played_zones(ctx: Context) -> list[Place]:
    return [player.zones[PLAYED] for player in ctx.state.players]


@noun(reads=PILES)
def being_played(ctx: Context) -> list[Card]:
    return [card for player in ctx.state.players for card in player.zones[PLAYED].cards]


@predicate()
def is_pending(ctx: Context, card: Card) -> bool:
    return card.zone.name == PLAYED


@predicate(reads=RECORDS)
def namesake_was_played(ctx: Context, card: Card) -> bool:
    """Its player has played a card of its name this turn, and that play was not negated."""
    counts = ctx.state.counts
    return any(counts.get(("played", card.controller, name)) for name in ctx.view(card).names)


class PlayRecord(NamedTuple):
    """How a card was last played."""

    life: int | None = None
    ways: tuple[str, ...] = ()
    """The keywords whose terms were taken."""
    is_usual_cost: bool = False


def _last_play(ctx: Context, card: Card) -> PlayRecord:
    record: PlayRecord = ctx.state.data.get(PLAYED_BY, {}).get(card, PlayRecord())
    return record


@value
@dataclass(frozen=True)
class PlayedBy(Reason):
    """The card was played in the way that this keyword offers."""

    way: Keyword

    def explains(self, ctx: Context, event: Event) -> bool:
        last = _last_play(ctx, event.subject)
        return last.life == event.subject.life and self.way.name in last.ways


@predicate(reads=RECORDS)
def was_played_by(ctx: Context, card: Card, way: Keyword) -> bool:
    """It is being played, or is in play from a play, in the way that this keyword offers."""
    last = _last_play(ctx, card)
    return way.name in last.ways and ctx.known.get(card, card.life) == last.life


@predicate(reads=RECORDS)
def was_paid_as_usual(ctx: Context, card: Card) -> bool:
    """It is being played, or is in play from a play, on no terms that changed what was paid."""
    last = _last_play(ctx, card)
    return last.is_usual_cost and ctx.known.get(card, card.life) == last.life


@value
@dataclass(frozen=True)
class Discount:
    """「合計国力-2した状態」."""

    cost: Adjustment


@value
@dataclass(frozen=True)
class OwnCost:
    """The cost of the ability whose text this is."""


def _paying(ctx: Context, card: Card, less: Discount | None) -> Context:
    own = Context(ctx.state, ctx.actor, card).because(kind="cost")
    if less:
        setattr(own.the, TAKEN, [Terms(changes=(less.cost,))])
    return own


def _can_pay_for(ctx: Context, card: Card, less: Discount | None) -> bool:
    own = _paying(ctx, card, less)
    return all(can_pay(own, card) for can_pay in ctx.state.game.hooks("can_pay"))


@action(can=_can_pay_for, reads=RECORDS | STATUS | PILES | NUMBERS, payment=True, changes=0)
def pay_usual_cost(ctx: Context, card: Card, less: Discount | None = None) -> Effect:
    """Meet and pay what the card would cost to play, without playing it."""
    if not _can_pay_for(ctx, card, less):
        raise Fizzle
    for pay in ctx.state.game.hooks("pay"):
        yield from pay(_paying(ctx, card, less), card)


def recast(state: State, card: Card, kind: str) -> None:
    settings, printed = settings_of(state), card.printed
    card.base = View(frozenset([kind]))
    card.base.tags = {k: v for k, v in printed.view.tags.items() if k in settings.converted_keeps}
    state.tick()


@action(can=lambda ctx, card, kind: card.zone.in_play and kind not in card.base.types)
def convert(ctx: Context, card: Card, kind: CardType) -> None:
    """It becomes a bare card of another type, and a new card to every effect."""
    card.life += 1
    if card in ctx.known:
        ctx.known[card] = card.life
    card.coins = {}
    harm = ["damage", "hurt by"]
    if Correction.DESTRUCTION_FOLLOWS_THE_CARD not in ctx.state.game.uncorrected:
        harm += ["destroyed", "destroyed by"]
    card.status = {k: v for k, v in card.status.items() if k not in harm}
    recast(ctx.state, card, kind)


@predicate(reads=STATUS)
def has_just_resolved(ctx: Context, card: Card, origin: Place | None = None) -> bool:
    """It is about to go where cards go once they have resolved."""
    zone = card.status.get("resolved from")
    return zone is not None and (origin is None or origin.covers(zone))
