"""Playing cards: when, from where, for what cost, and what becomes of them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ...abilities import Activated, Keyword, Layer, Text
from ...actions import action
from ...changes import change
from ...concepts import noun, predicate, unique, value
from ...context import Context
from ...declaring import Declaration, PickNumber, can_declare, declare
from ...events import Event, Reason
from ...flow import Offer, Window, submit
from ...mechanic import Mechanic
from ...periods import Period
from ...questions import Asking, Effect, Fizzle
from ...resolving import Pending
from ...state import PLAYED, State
from ...things import Card, Place, Player, View
from ...words.basics import CardType
from ...words.modifying import Adjustment
from ...words.moving import enter, move, relocate
from ..activation import is_affordable, is_timely, pay
from .terms import (
    TAKEN,
    TakeTerms,
    Terms,
    asks_for_x,
    can_meet,
    follow,
    is_variable,
    meet,
    taken,
    terms_of,
)

Limits = list[tuple[Hashable, int | None]]
"""Counts of this turn's plays that one play adds to, each with the most that it allows."""


class Played(Card):
    """The sort of a card's play, as text names it to negate it."""


def _describe_play(ctx: Context, event: Event) -> None:
    event.roles["origin"] = event.origin or event.subject.zone


@action(event_only=True, describe=_describe_play)
def play(ctx: Context, card: Card, origin: Place | None = None) -> None:
    """A card is played: declared and paid for."""


@action(event_only=True)
def resolve(ctx: Context, card: Card, origin: Place | None = None) -> None:
    """A played card has resolved. One that is banned from resolving is negated."""


def _rules(state: State) -> CardPlay:
    return state.game.mechanic(CardPlay)


def _within_reach(state: State, player: Player) -> list[Card]:
    usual = [card for name in _rules(state).settings.zones for card in player.zones[name].cards]
    more = state.view(player).marks.get("also playable")
    return unique([*usual, *more]) if more else usual


@noun()
def playable_cards(ctx: Context) -> list[Card]:
    """The cards in the zones that cards are played from, and those that text adds to them."""
    return [card for player in ctx.state.players for card in _within_reach(ctx.state, player)]


@change(Layer.SET)
def playable_from_there(ctx: Context, card: Card) -> None:
    if not card.zone.in_play and card.zone.name != PLAYED:
        marks = ctx.state.derived.edit(ctx.you).marks
        marks["also playable"] = (*marks.get("also playable", ()), card)


@change(Layer.RULES, selects_from="playable_cards")
def playable_during(ctx: Context, card: Card, period: Period) -> None:
    marks = ctx.state.derived.edit(card).marks
    marks["playable during"] = (*marks.get("playable during", ()), period)


@change(Layer.RULES, selects_from="playable_cards")
def limited_apart(ctx: Context, card: Card, limit: str) -> None:
    """Its play counts toward this limit of the turn, in place of its type's."""
    ctx.state.derived.edit(card).marks["limit"] = limit


@change(Layer.RULES)
def cap_plays(ctx: Context, player: Player, kind: CardType, most: int) -> None:
    marks, key = ctx.state.derived.edit(player).marks, f"plays {kind}"
    marks[key] = min(most, marks.get(key, _rules(ctx.state).settings.limits.get(kind, most)))


@noun()
def played_zones(ctx: Context) -> list[Place]:
    return [player.zones[PLAYED] for player in ctx.state.players]


@noun()
def being_played(ctx: Context) -> list[Card]:
    return [card for player in ctx.state.players for card in player.zones[PLAYED].cards]


@predicate()
def is_pending(ctx: Context, card: Card) -> bool:
    return card.zone.name == PLAYED


@predicate()
def namesake_was_played(ctx: Context, card: Card) -> bool:
    """Its player has played a card of its name this turn, and that play was not negated."""
    counts = ctx.state.counts
    return any(counts.get(("played", card.controller, name)) for name in ctx.view(card).names)


@value
@dataclass(frozen=True)
class PlayedBy(Reason):
    """The card was played in the way that this keyword offers."""

    way: Keyword

    def explains(self, ctx: Context, event: Event) -> bool:
        life, ways = ctx.state.data.get("played by", {}).get(event.subject, (None, ()))
        return life == event.subject.life and self.way.name in ways


def _open_play(ctx: Context, card: Card) -> Playing | None:
    plays = (each for each in ctx.state.stack if isinstance(each, Playing) and each.card is card)
    return next((each for each in plays if not each.negated and card.zone.name == PLAYED), None)


@action(can=lambda ctx, card: _open_play(ctx, card) is not None, selects_from="being_played")
def negate_play(ctx: Context, card: Played) -> None:
    """It will not resolve, and no longer counts as a play of the turn. Costs stay paid."""
    playing = _open_play(ctx, card)
    assert playing is not None
    playing.negated = True
    for key in playing.counted:
        ctx.state.count(key, -1)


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
    setattr(own.the, TAKEN, [Terms(changes=(less.cost,))] if less else [])
    return own


def _can_pay_for(ctx: Context, card: Card, less: Discount | None) -> bool:
    own = _paying(ctx, card, less)
    return all(each.can_pay(own, card) for each in ctx.state.game.mechanics)


@action(can=_can_pay_for)
def pay_usual_cost(ctx: Context, card: Card, less: Discount | None = None) -> Effect:
    """Meet and pay what the card would cost to play, without playing it."""
    if not _can_pay_for(ctx, card, less):
        raise Fizzle
    for mechanic in ctx.state.game.mechanics:
        yield from mechanic.pay(_paying(ctx, card, less), card)


def _convert(state: State, card: Card, kind: str) -> None:
    settings, printed = _rules(state).settings, card.printed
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
    card.status = {k: v for k, v in card.status.items() if k not in ("damage", "hurt by")}
    _convert(ctx.state, card, kind)


@predicate()
def has_just_resolved(ctx: Context, card: Card, origin: Place | None = None) -> bool:
    """It is about to go where cards go once they have resolved."""
    zone = card.status.get("resolved from")
    return zone is not None and (origin is None or origin.covers(zone))


class Playing(Pending):
    """A played card, until it resolves."""

    def __init__(
        self, ctx: Context, ability: Activated | None, declared: list[Declaration]
    ) -> None:
        super().__init__(ctx, ability)
        self.declared = declared

    def resolve(self) -> Asking[bool]:
        ctx, card = self.ctx, self.ctx.source
        assert card is not None
        self.negated = self.negated or card.zone.name != PLAYED or not resolve.allowed(ctx, card)
        resolved = yield from super().resolve()
        if resolved and self.ability is None:
            host = ctx.the.host[0] if ctx.the.host else None
            resolved = bool((yield from enter(ctx, card, ctx.role("home"), True, host=host)))
        origin = ctx.extra.get("played from")
        if card.zone.name == PLAYED:
            card.status["resolved from"] = origin if resolved else None
            yield from move(ctx.because(kind="rule"), card, ctx.role("discard"))
        if resolved:
            yield from resolve(ctx, card, origin)
        return resolved


class Play(Offer):
    verb = "play"
    card: Card

    def __init__(
        self, card: Card, text: Text | None, number: int | None = None, way: Terms | None = None
    ) -> None:
        self.card = card
        self.text = text
        self.ability = str(number) if number else None
        self.way = way
        self.via = way.via if way else None

    @property
    def spell(self) -> Activated | None:
        ability = self.text.ability if self.text else None
        return ability if isinstance(ability, Activated) else None

    @property
    def as_type(self) -> str | None:
        return self.way.as_type if self.way else None

    def declarations(self, ctx: Context) -> list[Declaration]:
        if self.way and self.as_type:
            return [TakeTerms(TAKEN, self.way, False)]
        card, state = self.card, ctx.state
        steps = list(self.spell.declares) if self.spell else []
        variable = any(is_variable(card, field) for field in _rules(state).settings.cost_fields)
        offered = [each for each in terms_of(ctx, card) if each.via is None]
        variable = variable or any(map(asks_for_x, [*offered, *filter(None, [self.way])]))
        if variable and all(step.name != "X" for step in steps):
            steps.insert(0, PickNumber("X"))
        extra = [step for each in state.game.mechanics for step in each.declarations(ctx, card)]
        terms = [TakeTerms(f"{TAKEN}{n}", t, not t.required) for n, t in enumerate(offered)]
        way = [TakeTerms(TAKEN, self.way, False)] if self.way else []
        return [*extra, *way, *terms, *steps]

    def is_affordable(self, ctx: Context) -> bool:
        if self.spell and not is_affordable(ctx, self.spell):
            return False
        if not all(can_meet(ctx, each) for each in taken(ctx)):
            return False
        mechanics = () if self.as_type else ctx.state.game.mechanics
        return all(each.can_pay(ctx, self.card) for each in mechanics)

    def limits(self, state: State, player: Player) -> Limits:
        view = state.view(self.card)
        limits: Limits = [(("played", player, name), None) for name in view.names]
        if self.way and self.way.unlimited_times:
            return [*limits, (("plays", player, self.via), self.way.unlimited_times)]
        name = self.as_type or view.marks.get("limit", self.card.printed.type)
        most = state.view(player).marks.get(
            f"plays {name}", _rules(state).settings.limits.get(name)
        )
        return [*limits, (("plays", player, name), most)]

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card, self.text)
        steps, limits = self.declarations(ctx), self.limits(state, player)
        yield from declare(ctx, steps, self.is_affordable)
        origin = ctx.extra["played from"] = self.card.zone
        relocate(ctx, self.card, player.zones[PLAYED])
        ctx.seal()
        if self.as_type:
            self._take_second_face(state, self.as_type)
        else:
            for mechanic in state.game.mechanics:
                yield from mechanic.pay(ctx.because(kind="cost"), self.card)
        if self.spell:
            yield from pay(ctx, self.spell)
        for terms in taken(ctx):
            yield from meet(ctx, terms)
        playing = Playing(ctx, self.spell, steps)
        playing.counted = [key for key, _ in limits]
        for key in playing.counted:
            state.count(key)
        ways = tuple(terms.via for terms in taken(ctx) if terms.via)
        state.data.setdefault("played by", {})[self.card] = (self.card.life, ways)
        yield from play(ctx, self.card, origin)
        for terms in taken(ctx):
            yield from follow(ctx, terms)
        if self.as_type:
            yield from playing.resolve()
        else:
            yield from submit(playing)

    def _take_second_face(self, state: State, kind: str) -> None:
        settings, card = _rules(state).settings, self.card
        _convert(state, card, kind)
        card.base.tags |= {field: frozenset([tag]) for field, tag in settings.second_tags.items()}
        state.game.write(card.base, card.printed.lines.get(settings.second_text, ()))


class CardPlay(Mechanic):
    """A card with no timing of its own is playable when a clause says so."""

    class Settings(Mechanic.Settings):
        zones: list[str]
        cost_fields: list[str] = []
        """Fields in which an X is the player's to pick."""
        any_time: bool = False
        """A card with no timing needs no clause to be playable."""
        limits: dict[str, int] = {}
        """Plays a turn for each player: by card type, or by a name that a clause gives."""
        converted_keeps: list[str] = []
        """The tag fields that a card keeps when it becomes another type."""
        second_text: str = ""
        """The field with the text of a card that is played as another type."""
        second_tags: dict[str, str] = {}
        """The tag that such a card has in each field."""

    actions = {"play": False}

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if window.free:
            yield from self.plays(state, window.player, _within_reach(state, window.player))

    def plays(self, state: State, player: Player, cards: list[Card]) -> Iterator[Offer]:
        """Every way in which the player can play one of these cards now."""
        for card in cards:
            for offer in self._ways(state, card):
                ctx = Context(state, player, card, offer.text)
                if (
                    self._is_timely(ctx, offer)
                    and all(
                        most is None or state.counts.get(key, 0) < most
                        for key, most in offer.limits(state, player)
                    )
                    and (offer.as_type or play.allowed(ctx, card))
                    and can_declare(ctx, offer.declarations(ctx), offer.is_affordable)
                ):
                    yield offer

    def _ways(self, state: State, card: Card) -> list[Play]:
        kind, view = self.spec.types.get(card.printed.type), state.view(card)
        if kind is None:
            return []
        usual: list[tuple[Text | None, int | None]] = [(None, None)]
        if not kind.stays:
            texts = [t for t in view.texts if not (t.ability.kept or t.keyword)]
            spells = [
                t for t in texts if isinstance(t.ability, Activated) and not t.ability.anywhere
            ]
            usual = [(text, n if len(spells) > 1 else None) for n, text in enumerate(spells, 1)]
        plays = [Play(card, text, number) for text, number in usual]
        for way in {terms.via: terms for terms in view.marks.get("terms", {}).values()}.values():
            if way.via:
                plays += [
                    Play(card, *each, way) for each in ([(None, None)] if way.as_type else usual)
                ]
        return plays

    def _is_timely(self, ctx: Context, offer: Play) -> bool:
        if offer.way and offer.way.period:
            return offer.way.period.is_now(ctx.state)
        if offer.spell and not is_timely(ctx, offer.spell):
            return False
        if self.settings.any_time or (offer.spell and offer.spell.timing):
            return True
        periods = ctx.view(offer.card).marks.get("playable during", ())
        return any(period.is_now(ctx.state) for period in periods)
