"""Any card may become a resource, which is turned to pay costs and comes back each turn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement
from typing import Any, NewType

from ...actions import action
from ...concepts import noun, predicate, unique, value
from ...context import Context
from ...flow import Offer, Window, submit
from ...game import Game, Printed
from ...mechanic import Mechanic
from ...questions import Effect, Question
from ...state import NOWHERE, PLAYED, State
from ...things import Card, Player, Thing, View
from ...words.moving import discard, enter, move, relocate
from ...words.places import Owner
from ...words.status import Status, turn
from ..card_play import Playing, play, playable_cards
from ..deck_life import cost_in
from .prices import ANY, Bill, Worth, bill_for, covers, paid_by, read_pips, settles

Hue = NewType("Hue", str)
PLAYS = "resource plays"


@value
@dataclass(frozen=True)
class Price:
    """Resources to turn, as printed: parts joined by `+`, and alternatives by `/`."""

    printed: str
    x: int = 0


@noun(transparent=True)
def hue(ctx: Context, name: Hue) -> Hue:
    return name


@dataclass(frozen=True)
class Way:
    """One way to pay: a bill for resources to meet, and perhaps the card itself to turn."""

    bill: Bill
    itself: Card | None = None


def _mechanic(ctx: Context) -> ResourceCards:
    return ctx.state.game.mechanic(ResourceCards)


def _can_pay(ctx: Context, price: Price) -> bool:
    return bool(_mechanic(ctx).open_ways(ctx, _mechanic(ctx).ways(ctx, price)))


@action(can=_can_pay)
def pay_price(ctx: Context, price: Price) -> Effect:
    yield from _mechanic(ctx).settle(ctx, _mechanic(ctx).ways(ctx, price))


@predicate()
def is_stack_empty(ctx: Context) -> bool:
    return not ctx.state.stack


def _can_become(ctx: Context, card: Card) -> bool:
    if card.zone.in_play:
        return not card.printed.token
    return card.zone.name != NOWHERE and move.allowed(ctx, card, ctx.role("home"))


@action(can=_can_become)
def make_resource(
    ctx: Context, card: Card, whose: Player | Owner | None = None, status: Status | None = None
) -> Effect:
    """The card becomes a new thing, with nothing on it. From outside play, it enters."""
    mechanic = _mechanic(ctx)
    player = card.owner if isinstance(whose, Owner) else whose or ctx.actor
    home, was_in_play = ctx.role("home", player), card.zone.in_play
    yield from discard(ctx.because(kind="rule"), card.attached())
    card.host, card.status, card.coins = None, {}, {}
    card.life += 1
    if card in ctx.known:
        ctx.known[card] = card.life
    relocate(ctx, card, home if was_in_play else player.zones[PLAYED])
    mechanic.turn_into_resource(ctx.state, card)
    if was_in_play:
        card.status |= {status.name: status.value} if status else {}
    elif not (yield from enter(ctx, card, home, status=[status] if status else [])):
        yield from discard(ctx.because(kind="rule"), card)


class PlayAsResource(Offer):
    verb = "play"
    card: Card

    def __init__(self, card: Card, via: str) -> None:
        self.card = card
        self.via = via

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card)
        relocate(ctx, self.card, player.zones[PLAYED])
        _mechanic(ctx).turn_into_resource(state, self.card)
        state.count((PLAYS, player))
        yield from play(ctx.seal(), self.card)
        yield from submit(Playing(ctx, None, []))


class ResourceCards(Mechanic):
    class Settings(Mechanic.Settings):
        type: str
        """The card type that a resource has, in place of its own."""
        via: str
        """The name of this way to play a card."""
        state: str
        """The scenario key that says that a card is a resource."""
        period: str
        plays_a_turn: int
        keeps: list[str]
        """The fields that a resource still has."""
        colour: str
        """The field that gives its colour. Only a card with one can be played as a resource."""
        spent: str
        """The state of a resource that has been used."""
        supply: str
        """The name of what a player's unspent resources yield."""
        threshold: str
        """The field that the supply must reach for a card to be played."""
        price: str
        """The field that says how many resources to turn: a number, or colours with numbers."""
        itself: str
        """In a price, the symbol for turning the card itself."""
        substitutes: dict[str, int] = {}
        """Colours whose pips can be paid with so many resources of other colours."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._spent = Status(self.settings.spent)
        self._faces: dict[Printed, View] = {}

    def topics(self) -> Iterable[str]:
        return ["pay"]

    def complete(self, game: Game, printed: Printed) -> None:
        field, view = self.settings.price, printed.view
        if field in view.numbers:
            view.numbers[field] = sum(read_pips(printed.fields[field]).values())
            pips = self._printed_pips(printed, x=1)
            view.tags[field] = frozenset(colour for colour, n in pips.items() if colour and n)

    def _printed_pips(self, printed: Printed, x: int) -> dict[str, int]:
        """A bare number is in the card's own colour."""
        own = min(printed.view.tags.get(self.settings.colour) or [ANY])
        pips = read_pips(printed.fields.get(self.settings.price, ""), x)
        return {colour or own: amount for colour, amount in pips.items()}

    def turn_into_resource(self, state: State, card: Card) -> None:
        printed, keeps = card.printed, self.settings.keeps
        if printed not in self._faces:
            face = self._faces[printed] = View(frozenset([self.settings.type]))
            face.numbers = {k: v for k, v in printed.view.numbers.items() if k in keeps}
            face.tags = {k: v for k, v in printed.view.tags.items() if k in keeps}
            kept = [line for line in printed.lines.get("text", ()) if line.kept]
            state.game.write(face, [replace(line, protected=True) for line in kept])
        card.base = self._faces[printed]
        state.tick()

    def is_resource(self, card: Card) -> bool:
        return self.settings.type in card.base.types

    def unspent(self, state: State, player: Player) -> list[Card]:
        home = player.zones[state.spec.roles["home"]]
        spent = self.settings.spent
        return [c for c in home.cards if self.is_resource(c) and not c.status.get(spent)]

    def supply(self, state: State, player: Player) -> int:
        return len(self.unspent(state, player))

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player, settings = window.player, self.settings
        if not window.free or player is not state.active or state.stack:
            return
        if settings.period in state.periods and self.has_play_left(state, player):
            for card in playable_cards(Context(state, player)):
                if card.zone.owner is player and state.view(card).tags.get(settings.colour):
                    yield PlayAsResource(card, settings.via)

    def has_play_left(self, state: State, player: Player) -> bool:
        return bool(state.counts.get((PLAYS, player), 0) < self.settings.plays_a_turn)

    def can_pay(self, ctx: Context, card: Card) -> bool:
        if cost_in(ctx, card, self.settings.threshold) > self.supply(ctx.state, ctx.actor):
            return False
        return bool(self.open_ways(ctx, self._ways_to_play(ctx, card)))

    def pay(self, ctx: Context, card: Card) -> Effect:
        yield from self.settle(ctx, self._ways_to_play(ctx, card))

    def _ways_to_play(self, ctx: Context, card: Card) -> list[Way]:
        """A changed total adds or drops pips of whichever of its colours the player likes."""
        pips = self._printed_pips(card.printed, ctx.the.X or 0) or {ANY: 0}
        change = max(cost_in(ctx, card, self.settings.price), 0) - sum(pips.values())
        step = 1 if change > 0 else -1
        ways = []
        for colours in combinations_with_replacement(pips, abs(change)):
            changed = {colour: n + step * colours.count(colour) for colour, n in pips.items()}
            if min(changed.values()) >= 0:
                ways.append(Way(bill_for(changed, self.settings.substitutes)))
        return ways

    def ways(self, ctx: Context, price: Price) -> list[Way]:
        ways = []
        for printed in price.printed.split("/"):
            parts = printed.split("+")
            itself = self.settings.itself in parts
            if not itself or turn.allowed(ctx, ctx.this, self._spent):
                pips = read_pips("+".join(p for p in parts if p != self.settings.itself), price.x)
                bill = bill_for(pips, self.settings.substitutes)
                ways.append(Way(bill, ctx.source if itself else None))
        return ways

    def _worths(self, ctx: Context) -> dict[Card, Worth]:
        state, field = ctx.state, self.settings.colour
        return {
            card: tuple((colour, 1) for colour in sorted(state.view(card).tags.get(field) or [ANY]))
            for card in self.unspent(state, ctx.actor)
        }

    def open_ways(self, ctx: Context, ways: list[Way]) -> list[Way]:
        worths = self._worths(ctx) if any(way.bill for way in ways) else {}
        return [
            way
            for way in ways
            if covers((w for card, w in worths.items() if card is not way.itself), way.bill)
        ]

    def settle(self, ctx: Context, ways: list[Way]) -> Effect:
        """Ask which cards to turn, and turn them."""
        ways, worths = self.open_ways(ctx, ways), self._worths(ctx)
        if not all(way.bill or way.itself for way in ways) or not ways:
            return
        dues = [due for way in ways for due in way.bill]
        useful = [card for card, worth in worths.items() if any(paid_by(worth, d) for d in dues)]
        options = unique([*useful, *(way.itself for way in ways if way.itself)])

        def accepts(cards: list[Card]) -> bool:
            return any(_is_payment(cards, way, worths) for way in ways)

        least = min(_size(way, worths) for way in ways)
        most = max(sum(due.owed for due in way.bill) + bool(way.itself) for way in ways)
        question = Question(ctx.actor, "pay", options, least, min(most, len(options)), ctx.source)
        question.accepts, question.routine = accepts, True
        yield from turn(ctx, (yield question), self._spent)

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Player) and key == self.settings.supply:
            return self.supply(state, thing)
        if isinstance(thing, Card) and key == self.settings.state:
            return thing.zone.in_play and self.is_resource(thing)
        return NotImplemented

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        own = isinstance(thing, Card) and key == self.settings.state and isinstance(value, bool)
        if own and value and isinstance(thing, Card):
            self.turn_into_resource(state, thing)
        return own


def _size(way: Way, worths: dict[Card, Worth]) -> int:
    """No payment has fewer cards than this."""
    best = [max(paid_by(worth, due) for worth in worths.values()) for due in way.bill]
    needed = (-(-due.owed // each) for due, each in zip(way.bill, best, strict=True))
    return sum(needed) + bool(way.itself)


def _is_payment(cards: list[Card], way: Way, worths: dict[Card, Worth]) -> bool:
    rest = [card for card in cards if card is not way.itself]
    if (way.itself and way.itself not in cards) or not all(card in worths for card in rest):
        return False
    return settles([worths[card] for card in rest], way.bill)
