"""Paying prices by turning resources, and the supply that they yield."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import NewType

from ...concepts.cards import Status, turn
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import STATUS
from ...core.changes import change
from ...core.concept import noun, predicate, unique, value
from ...core.context import Context
from ...core.printed import Printed
from ...core.questions import Effect, Question
from ...core.things import Card, Player
from ..card_play.terms import cost_in
from .prices import ANY, Bill, Worth, bill_for, covers, paid_by, read_pips, settles
from .settings import ResourceSettings, settings_of

Hue = NewType("Hue", str)
PAY = "pay"
_STANDS_IN = "stands in"
_YIELDS = "yields"
_PAID = "paid with"


@value
@dataclass(frozen=True)
class Price:
    """Resources to turn, as printed: parts joined by `+`, and alternatives by `/`."""

    printed: str
    x: int = 0


@value
@dataclass(frozen=True)
class Paying:
    """Payments: for playing a `card`, for using `text`, for playing given cards, or any."""

    purpose: str | None = None
    cards: list[Card] | None = None
    traits = {"selects_from": "every_card"}

    def includes(self, played: Card | None) -> bool:
        purpose = "card" if played else "text"
        return self.purpose in (None, purpose) and (self.cards is None or played in self.cards)


@dataclass(frozen=True)
class Way:
    """One way to pay: a bill for resources to meet, and perhaps the card itself to turn."""

    bill: Bill
    itself: Card | None = None


@noun(transparent=True)
def hue(ctx: Context, name: Hue) -> Hue:
    return name


@change(Layer.RULES, topic=_STANDS_IN)
def stand_in(
    ctx: Context, card: Card, paying: Paying, count: int = 1, colour: Hue | None = None
) -> None:
    """In these payments it may be turned as so many resources, of this colour or its own."""
    marks = ctx.state.derived.mark(card)
    marks[_STANDS_IN] = (*marks.get(_STANDS_IN, ()), (paying, count, colour))


@change(Layer.RULES, topic=_YIELDS)
def add_to_supply(ctx: Context, card: Card, colour: Hue, amount: int) -> None:
    """It counts towards thresholds, which any colour meets, but pays no price."""
    marks = ctx.state.derived.mark(card)
    marks[_YIELDS] = (*marks.get(_YIELDS, ()), (colour, amount))


@noun(reads=STATUS)
def supply_of(ctx: Context, player: Player) -> int:
    derived, settings, total = ctx.state.derived, settings_of(ctx.state), 0
    for card in derived.of_types((settings.type,)):
        total += card.controller is player and not card.status.get(settings.spent)
    for thing, marks in derived.marked(_YIELDS).items():
        if isinstance(thing, Card) and thing.zone.in_play and thing.controller is player:
            total += sum(amount for _, amount in marks.get(_YIELDS, ()))
    return total


def _worths(ctx: Context, played: Card | None) -> dict[Card, Worth]:
    """What each card that the acting player could turn is worth in this payment."""
    state, settings, worths = ctx.state, settings_of(ctx.state), {}
    marked, views, player = state.derived.marked(_STANDS_IN), state.views, ctx.actor
    kind, spent, field = settings.type, settings.spent, settings.colour
    for card in state.in_play() if marked else state.derived.of_types((kind,)):
        if card.controller is not player or card.status.get(spent):
            continue
        view = views[card]
        worth = _plain_worth(view.tags.get(field)) if kind in view.types else ()
        if card in marked:
            ways = marked[card].get(_STANDS_IN, ())
            if others := [each for each in ways if each[0].includes(played)]:
                colours = [colour for colour, _ in worth] + [c for _, _, c in others if c]
                count = max([count for _, count, _ in others])
                worth = tuple([(colour, count) for colour in colours])
        if worth:
            worths[card] = worth
    return worths


@cache
def _plain_worth(colours: frozenset[str] | None) -> Worth:
    return tuple((colour, 1) for colour in sorted(colours or [ANY]))


def printed_pips(printed: Printed, settings: ResourceSettings, x: int) -> dict[str, int]:
    """A bare number is in the card's own colour."""
    own = min(printed.view.tags.get(settings.colour) or [ANY])
    pips = read_pips(printed.fields.get(settings.price, ""), x)
    return {colour or own: amount for colour, amount in pips.items()}


def ways_to_play(ctx: Context, card: Card) -> list[Way]:
    """A changed total adds or drops pips of whichever of its colours the player likes."""
    settings = settings_of(ctx.state)
    pips = printed_pips(card.printed, settings, ctx.the.X or 0) or {ANY: 0}
    more = max(cost_in(ctx, card, settings.price), 0) - sum(pips.values())
    step = 1 if more > 0 else -1
    changed = (
        {colour: amount + step * colours.count(colour) for colour, amount in pips.items()}
        for colours in combinations_with_replacement(pips, abs(more))
    )
    return [Way(bill_for(c, settings.substitutes)) for c in changed if min(c.values()) >= 0]


def _ways(ctx: Context, price: Price) -> list[Way]:
    settings, ways = settings_of(ctx.state), []
    for printed in price.printed.split("/"):
        parts = printed.split("+")
        itself = settings.itself in parts
        if not itself or turn.allowed(ctx, ctx.this, Status(settings.spent)):
            pips = read_pips("+".join(p for p in parts if p != settings.itself), price.x)
            ways.append(Way(bill_for(pips, settings.substitutes), ctx.source if itself else None))
    return ways


def open_ways(ctx: Context, ways: list[Way], played: Card | None = None) -> list[Way]:
    worths = _worths(ctx, played) if any(way.bill for way in ways) else {}
    return [
        way
        for way in ways
        if covers([worth for card, worth in worths.items() if card is not way.itself], way.bill)
    ]


def settle(ctx: Context, ways: list[Way], played: Card | None = None) -> Effect:
    """Ask which cards to turn, and turn them."""
    ways = open_ways(ctx, ways, played)
    if not ways or not all(way.bill or way.itself for way in ways):
        return
    worths = _worths(ctx, played)
    dues = [due for way in ways for due in way.bill]
    useful = [card for card, worth in worths.items() if any(paid_by(worth, d) for d in dues)]
    options = unique([*useful, *(way.itself for way in ways if way.itself)])
    least = min(_fewest(way, worths) for way in ways)
    most = max(sum(due.owed for due in way.bill) + bool(way.itself) for way in ways)
    question = Question(ctx.actor, PAY, options, least, min(most, len(options)), ctx.source)
    question.accepts = lambda cards: any(_is_payment(cards, way, worths) for way in ways)
    question.routine = True
    cards = ctx.extra[_PAID] = yield question
    yield from turn(ctx, cards, Status(settings_of(ctx.state).spent))


def _fewest(way: Way, worths: dict[Card, Worth]) -> int:
    """No payment has fewer cards than this."""
    best = [max(paid_by(worth, due) for worth in worths.values()) for due in way.bill]
    needed = (-(-due.owed // each) for due, each in zip(way.bill, best, strict=True))
    return sum(needed) + bool(way.itself)


def _is_payment(cards: list[Card], way: Way, worths: dict[Card, Worth]) -> bool:
    rest = [card for card in cards if card is not way.itself]
    if (way.itself and way.itself not in cards) or not all(card in worths for card in rest):
        return False
    return settles([worths[card] for card in rest], way.bill)


@action(
    can=lambda ctx, price: bool(open_ways(ctx, _ways(ctx, price))),
    changes=0,
    reads=STATUS,
    payment=True,
)
def pay_price(ctx: Context, price: Price) -> Effect:
    yield from settle(ctx, _ways(ctx, price))


@predicate(identifies=True, on_resolution=True)
def was_paid_with(ctx: Context, card: Card) -> bool:
    """It was turned to pay this effect's latest price."""
    return card in ctx.extra.get(_PAID, ())
