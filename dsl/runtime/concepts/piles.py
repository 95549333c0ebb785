"""Drawing, shuffling, searching, and seeing hidden cards."""

from __future__ import annotations

from functools import partial
from typing import Any, NewType

from ..core.abilities import Layer
from ..core.actions import Action, action
from ..core.cache import BOARD, PILES
from ..core.changes import change
from ..core.concept import listed, noun, predicate
from ..core.context import Context
from ..core.declarations import choose
from ..core.events import Event
from ..core.history import is_banned, record
from ..core.questions import Asking, Question
from ..core.state import PLAYED
from ..core.things import Card, Field, Place, Player, Thing
from .movement import discard, move
from .places import End, Owned

Tally = NewType("Tally", int)
"""A number of cards, written as cards: カード2枚, 2张牌."""
Shortfall = NewType("Shortfall", int)
"""How many cards a place lacks."""


@action(event_only=True, selects_from="every_card", from_anywhere=True)
def draw_card(ctx: Context, card: Card) -> None:
    """This card is drawn, in a game whose cards are drawn one by one."""


@action(event_only=True, reads=PILES)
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
                if ctx.state.spec.options.get("every_empty_draw_counts"):
                    continue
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
    for card in drawn if ctx.state.spec.options.get("draws_one_by_one") else ():
        yield from draw_card(ctx, card)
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


@action(opens_choice=True, changes=0, only_shows=True)
def look_at(ctx: Context, card: Card) -> None:
    """The event tells the acting player what the card is."""
    ctx.extra.setdefault("seen", {})[card] = card.life


@action(changes=0, only_shows=True)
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


LibraryName = NewType("LibraryName", str)
"""The name of a card in one of the pack's `library` sets."""


@action(yields=Card)
def search_out(ctx: Context, cards: list[Card], place: Place, count: int) -> Asking[list[Card]]:
    """Take that many of these cards, or all there are, into the hand. Then shuffle the pile."""
    options, count = sorted(cards, key=lambda card: card.number), max(min(count, len(cards)), 0)
    picked = yield Question(ctx.actor, "choose", options, count, count, ctx.source, shows=True)
    found = yield from move(ctx, picked, ctx.role("hand"))
    yield from shuffle(ctx, place)
    return found


@action(
    can=lambda ctx, to: len(to.zones) == 1 and not to.zones[0].in_play,
    yields=Card,
)
def print_cards(
    ctx: Context, name: LibraryName, count: int, to: Place, shuffled: bool = False
) -> Asking[list[Card]]:
    """New cards belong to the player whose zone they are made in."""
    state, (zone,) = ctx.state, to.zones
    printed = state.game.find(name)
    assert printed is not None
    made = [state.create(printed, zone) for _ in range(count)]
    edge = to.edge if isinstance(to, End) else "top" if state.spec.zones[zone.name].pile else ""
    if made and edge == "top":
        zone.cards[:] = made + zone.cards[: -len(made)]
    if shuffled:
        yield from shuffle(ctx, zone)
    return made


@noun(unseen=True)
def every_zone(ctx: Context) -> list[Place]:
    """Both players' zones, and the cards that are played but have not resolved."""
    names = [*ctx.state.spec.zones, PLAYED]
    return [player.zones[name] for player in ctx.state.players for name in names]


@action(can=lambda ctx, size: len(ctx.role("hand").cards) < size, changes=0, reads=PILES)
def draw_up_to(ctx: Context, size: int) -> Asking[bool]:
    return bool((yield from draw(ctx, size - len(ctx.role("hand").cards))))


@action(can=lambda ctx, size: len(ctx.role("hand").cards) > size, changes=0, reads=PILES)
def discard_down_to(ctx: Context, size: int) -> Asking[bool]:
    hand: list[Thing] = list(ctx.role("hand").cards)
    over = len(hand) - max(size, 0)
    return bool((yield from discard(ctx, (yield from choose(ctx, hand, over, over)))))


@change(Layer.SET)
def set_to_highest(ctx: Context, thing: Thing, field: Field, to: int) -> None:
    """Of several such effects on one number, the highest applies."""
    view, mark = ctx.state.derived.edit(thing), f"highest {field}"
    view.numbers[field] = view.marks[mark] = max(to, view.marks.get(mark, to))


@predicate()
def keyword_is_bare(ctx: Context) -> bool:
    """The keyword whose clause this is was printed with no argument."""
    return bool(ctx.text and ctx.text.keyword and not ctx.text.keyword.arguments)


@noun()
def first(ctx: Context, options: list[Card], count: int) -> list[Card]:
    """The first of each pile, if the options come from several."""
    piles: dict[object, list[Card]] = {}
    for option in options:
        piles.setdefault(option.zone, []).append(option)
    return [option for pile in piles.values() for option in pile[: max(count, 0)]]
