"""Drawing, shuffling, and seeing hidden cards."""

from __future__ import annotations

from functools import partial
from typing import Any, NewType

from ..actions import Action, action, is_banned, record
from ..concepts import listed, noun
from ..context import Context
from ..events import Event
from ..keeping import BOARD, PILES
from ..questions import Asking
from ..things import Card, Place, Player
from .moving import move
from .places import Owned

Tally = NewType("Tally", int)
"""A number of cards, written as cards: カード2枚, 2张牌."""
Shortfall = NewType("Shortfall", int)
"""How many cards a place lacks."""


@action(event_only=True, selects_from="every_card")
def draw_card(ctx: Context, card: Card) -> None:
    """This card is drawn, in a game whose cards are drawn one by one."""


@action(event_only=True)
def fail_to_draw(ctx: Context, player: Player) -> None:
    """A player has to draw from an empty deck, in a game whose cards are drawn one by one."""


class _Drawing(Action):
    """Under the option `draws_one_by_one`, each card is a draw of its own."""

    def __call__(self, ctx: Context, *args: Any, **named: Any) -> Asking[list[Any]]:
        if not ctx.state.spec.options.get("draws_one_by_one"):
            return (yield from super().__call__(ctx, *args, **named))
        (count,), drawn = (*args, *named.values()), []
        for _ in range(count):
            if is_banned(ctx.state, Event("draw", ctx, {"count": 1})):
                break
            if not ctx.role("deck").cards:
                yield from fail_to_draw(ctx, ctx.actor)
            if not ctx.role("deck").cards:  # A rule may have refilled it.
                break
            drawn += yield from super().__call__(ctx, 1)
        return drawn


@partial(
    _Drawing,
    traits={
        "changes": 0,
        "can": lambda ctx, count: count > 0 and bool(ctx.role("deck").cards),
        "yields": Card,
    },
)
def draw(ctx: Context, count: Tally) -> Asking[list[Card]]:
    drawn = yield from move(ctx, ctx.role("deck").cards[:count], ctx.role("hand"))
    if ctx.state.spec.options.get("draws_one_by_one"):
        yield from draw_card(ctx, drawn)
    return drawn


@action(changes=0)
def draw_these(ctx: Context, cards: list[Card]) -> Asking[list[Card]]:
    """Draw from a place other than the top of the deck. To triggers it is still a draw."""
    drawn = yield from move(ctx, cards, ctx.role("hand"))
    if drawn:
        record(ctx.state, Event("draw", ctx, {"count": len(drawn)}))
    return drawn


@action(changes=PILES)
def shuffle(ctx: Context, place: Place, by: Player | None = None) -> None:
    zones = place.zones
    if isinstance(place, Owned):  # 「持ち主の本国」: only where this effect's cards have gone.
        named = (each for held in (ctx.source, *vars(ctx.the).values()) for each in listed(held))
        reached = [each.zone for each in named if isinstance(each, Card)]
        zones = [zone for zone in zones if zone in reached]
    for zone in zones:
        ctx.state.random.shuffle(zone.cards)
        ctx.state.touch(BOARD if zone.in_play else PILES)


@action(opens_choice=True, changes=0)
def look_at(ctx: Context, card: Card) -> None:
    """The event tells the acting player what the card is."""
    ctx.extra.setdefault("seen", {})[card] = card.life


@action(changes=0)
def reveal(ctx: Context, card: Card) -> None:
    """The event tells both players what the card is."""
    ctx.extra.setdefault("seen", {})[card] = card.life


@noun(unseen=True)
def the_rest(ctx: Context, cards: list[Card]) -> list[Card]:
    """Of the cards that were seen, those that have not been moved since."""
    return [card for card in cards if ctx.extra.get("seen", {}).get(card) == card.life]


@noun(on_resolution=True)
def shortfall(ctx: Context, place: Place, size: int) -> Shortfall:
    return Shortfall(size - sum(len(ctx.contents(zone)) for zone in place.zones))
