"""Playing cards: when, from where, for what cost, and what becomes of them."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...abilities import Activated, Keyword, Layer, Text
from ...actions import action, is_banned
from ...changes import change
from ...concepts import noun, predicate, unique, value
from ...context import Context
from ...declaring import Declaration, PickNumber, can_declare, declare
from ...events import Event, Reason
from ...flow import Offer, Window, submit
from ...game import Printed, fold
from ...keeping import PILES, STATUS
from ...mechanic import Mechanic
from ...offering import Candidate, open_offers, timing_of
from ...periods import Period
from ...questions import Asking, Effect, Fizzle
from ...resolving import Pending
from ...spec import Spec
from ...state import PLAYED, State
from ...things import Card, Place, Player, View
from ...words.basics import CardType
from ...words.modifying import Adjustment
from ...words.moving import enter, move, relocate
from ..activation import is_affordable, pay
from ..activation import is_timely as is_timely
from .terms import (
    TAKEN,
    TakeTerms,
    Terms,
    asks_for_x,
    can_meet,
    follow,
    meet,
    taken,
    terms_of,
)
from .terms import is_variable as is_variable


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


def may_be_played(ctx: Context, card: Card) -> bool:
    """As `play.allowed`, which is asked of every card in every hand."""
    state = ctx.state
    if not (state.derived.bans("play") or state.views[card].texts):
        return True
    return not is_banned(state, Event("play", ctx, {"card": card, "origin": card.zone}))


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


@change(Layer.RULES, topic="timing", selects_from="playable_cards")
def playable_during(ctx: Context, card: Card, period: Period) -> None:
    marks = ctx.state.derived.mark(card)
    marks["playable during"] = (*marks.get("playable during", ()), period)


@change(Layer.RULES, topic="limits", selects_from="playable_cards")
def limited_apart(ctx: Context, card: Card, limit: str) -> None:
    """Its play counts toward this limit of the turn, in place of its type's."""
    ctx.state.derived.mark(card)["limit"] = limit


@change(Layer.RULES, topic="limits")
def cap_plays(ctx: Context, player: Player, kind: CardType, most: int) -> None:
    marks, key = ctx.state.derived.mark(player), f"plays {kind}"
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
            ctx.state.touch(STATUS)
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
        self.number = number
        self.ability = str(number) if number else None
        self.way = way
        self.via = way.via if way else None
        self.spell = text.ability if text and type(text.ability) is Activated else None
        self.as_type = way.as_type if way else None

    def is_open(self, state: State, player: Player) -> bool:
        key, most = self._limit(state, player)
        if most is not None and state.counts.get(key, 0) >= most:
            return False
        ctx, spell = Context(state, player, self.card, self.text), self.spell
        if spell and spell.requires and not (self.way and self.way.period):
            if not spell.requires(ctx):
                return False
        if not self.as_type and not may_be_played(ctx, self.card):
            return False
        return can_declare(ctx, self.declarations(ctx), self.is_affordable)

    def declarations(self, ctx: Context) -> list[Declaration]:
        if self.way and self.as_type:
            return [TakeTerms(TAKEN, self.way, False)]
        card, state = self.card, ctx.state
        steps = list(self.spell.declares) if self.spell else []
        offered = [each for each in terms_of(ctx, card) if each.via is None]
        variable = _rules(state).has_variable_cost(card.printed)
        if offered or self.way:
            variable = variable or any(map(asks_for_x, [*offered, *filter(None, [self.way])]))
        if variable and all(step.name != "X" for step in steps):
            steps.insert(0, PickNumber("X"))
        extra: list[Declaration] = []
        for declared in state.game.hooks("declarations"):
            extra += declared(ctx, card)
        if self.way:
            extra.append(TakeTerms(TAKEN, self.way, False))
        for number, terms in enumerate(offered):
            extra.append(TakeTerms(f"{TAKEN}{number}", terms, not terms.required))
        return extra + steps

    def is_affordable(self, ctx: Context) -> bool:
        if self.spell and not is_affordable(ctx, self.spell):
            return False
        for terms in taken(ctx):
            if not can_meet(ctx, terms):
                return False
        for can_pay in () if self.as_type else ctx.state.game.hooks("can_pay"):
            if not can_pay(ctx, self.card):
                return False
        return True

    def _limit(self, state: State, player: Player) -> tuple[Hashable, int | None]:
        """The count of plays that this one adds to, and the most that it may reach."""
        if self.way and self.way.unlimited_times:
            return ("plays", player, self.via), self.way.unlimited_times
        card = self.card
        name = self.as_type or state.marks("limits", card).get("limit", card.printed.type)
        most = _rules(state).settings.limits.get(name)
        return ("plays", player, name), state.marks("limits", player).get(f"plays {name}", most)

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card, self.text)
        steps = self.declarations(ctx)
        counted: list[Hashable] = [("played", player, n) for n in state.views[self.card].names]
        counted.append(self._limit(state, player)[0])
        yield from declare(ctx, steps, self.is_affordable)
        origin = ctx.extra["played from"] = self.card.zone
        relocate(ctx, self.card, player.zones[PLAYED])
        ctx.seal()
        if self.as_type:
            self._take_second_face(state, self.as_type)
        else:
            for pay_part in state.game.hooks("pay"):
                yield from pay_part(ctx.because(kind="cost"), self.card)
        if self.spell:
            yield from pay(ctx, self.spell)
        for terms in taken(ctx):
            yield from meet(ctx, terms)
        playing = Playing(ctx, self.spell, steps)
        playing.counted = counted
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

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        super().__init__(spec, settings)
        self._variable: dict[Printed, bool] = {}

    def has_variable_cost(self, printed: Printed) -> bool:
        if printed not in self._variable:
            costs = (printed.fields.get(field, "") for field in self.settings.cost_fields)
            self._variable[printed] = any("X" in fold(cost) for cost in costs)
        return self._variable[printed]

    def offers(self, state: State, window: Window) -> list[Offer]:
        if not window.free:
            return []
        player = window.player
        return open_offers(state, player, state.kept((Play, player), self._in_reach, player))

    def plays(self, state: State, player: Player, cards: list[Card]) -> list[Offer]:
        """The ways in which the player can play these cards now."""
        return open_offers(state, player, self._candidates(state, player, cards))

    def _in_reach(self, state: State, player: Player) -> list[Candidate]:
        assert state.reads
        state.reads.aspects |= PILES
        return self._candidates(state, player, _within_reach(state, player))

    def _candidates(self, state: State, player: Player, cards: list[Card]) -> list[Candidate]:
        found: list[Candidate] = []
        for card in cards:
            for offer in self._ways(state, card):
                periods = self._periods(state, player, offer)
                if periods is None or periods:
                    found.append(Candidate(offer, periods))
        return found

    def _ways(self, state: State, card: Card) -> list[Play]:
        if card.printed.type not in self.spec.types:
            return []
        texts = state.views[card].texts
        among, usual = state.candidates.get(card, (None, None))
        if among is not texts:
            usual = self._usual_ways(card, texts)
            state.candidates[card] = texts, usual
        plays: list[Play] = usual
        if marks := state.marks("terms", card):
            for way in {terms.via: terms for terms in marks["terms"].values()}.values():
                if way.via:
                    like = [Play(card, None)] if way.as_type else usual
                    plays = plays + [Play(card, each.text, each.number, way) for each in like]
        return plays

    def _usual_ways(self, card: Card, texts: Sequence[Text]) -> list[Play]:
        if self.spec.types[card.printed.type].stays:
            return [Play(card, None)]
        spells = [
            text
            for text in texts
            if type(text.ability) is Activated
            and not (text.keyword or text.ability.kept or text.ability.anywhere)
        ]
        return [
            Play(card, text, n if len(spells) > 1 else None) for n, text in enumerate(spells, 1)
        ]

    def _periods(self, state: State, player: Player, offer: Play) -> Sequence[Period] | None:
        """When it can be played; None for at any time."""
        if offer.way and offer.way.period:
            return [offer.way.period]
        if offer.spell and offer.spell.timing:
            return timing_of(Context(state, player, offer.card, offer.text), offer.spell)
        if self.settings.any_time:
            return None
        periods: Sequence[Period] = state.marks("timing", offer.card).get("playable during", ())
        return periods
