"""Named coins on cards and players. A coin named like +1/+1/+1 changes its card's stats."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from ..concepts.amounts import Bound
from ..concepts.modifiers import Stats
from ..core.abilities import Layer
from ..core.actions import action
from ..core.cache import PILES
from ..core.concept import noun, predicate, value
from ..core.context import Context
from ..core.declarations import how_many
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect, ask_one
from ..core.state import State
from ..core.things import Card, Player, Thing

PLAIN = ""
"""The name of a coin that has none."""
_STATS = re.compile(r"[+\-±]\d+(?:/[+\-±]\d+){1,2}")


class Atop(Card):
    """The sort of a card as a place for coins."""


@value
@dataclass(frozen=True)
class Coins:
    """Coins that are to be given. In a pattern, None matches any."""

    name: str | None = None
    count: int | None = None
    most: int | None = None
    """With this, the player picks a count up to it."""

    traits = {"needs": ("count",)}

    def covers(self, other: object) -> bool:
        return (
            isinstance(other, Coins)
            and self.name in (None, other.name)
            and self.count in (None, other.count)
        )


@dataclass(frozen=True, repr=False)
class Coin(Thing):
    """One coin that is out. Those of one name in one place differ only in their number."""

    holder: Card | Player
    name: str
    number: int

    @property
    def side(self) -> Player:
        return self.holder.side

    @property
    def card(self) -> Card | None:
        return self.holder if isinstance(self.holder, Card) else None

    @property
    def aliases(self) -> tuple[str, ...]:
        return (self.name,)

    @property
    def key(self) -> str:
        return f"{self.holder.key} coin {self.name} {self.number}"

    def covers(self, other: object) -> bool:
        return self == other


def _held(holder: Card | Player, coins: dict[str, int]) -> list[Coin]:
    return [Coin(holder, name, n) for name, count in coins.items() for n in range(count)]


@noun(reads=PILES)
def coins_out(ctx: Context) -> list[Coin]:
    """Every coin, with those that were on cards which have left play during this effect."""
    found = [coin for player in ctx.state.players for coin in _held(player, player.coins)]
    for card in ctx.state.cards:
        if card.coins:
            found += _held(card, card.coins)
        elif card.past and card.past.coins and ctx.recall(card):
            if card in ctx.known or "watching" in ctx.extra:
                found += _held(card, card.past.coins)
    return found


@predicate()
def is_coin_named(ctx: Context, coin: Coin, name: str) -> bool:
    return coin.name == name


@predicate(identifies=True, presence=True)
def lies_on(ctx: Context, coin: Coin, card: Card) -> bool:
    return coin.holder is card


def _can_hold(ctx: Context, holder: Card | Player, coins: Coins) -> bool:
    if isinstance(holder, Card):
        fixed = holder.printed.token and ctx.state.spec.options.get("fixed_tokens")
        if fixed or not holder.zone.in_play:
            return False
    return (coins.count or 0) > 0


def _add(holder: Card | Player, name: str, count: int) -> None:
    holder.coins[name] = holder.coins.get(name, 0) + count
    if holder.coins[name] <= 0:
        del holder.coins[name]


@action(can=_can_hold)
def give_coins(ctx: Context, holder: Card | Player, coins: Coins) -> Effect:
    count = coins.count or 0
    if coins.most:
        count = yield from how_many(ctx, count, coins.most)
    _add(holder, coins.name or PLAIN, count)


@action()
def share_out_coins(ctx: Context, cards: list[Card], coins: Coins) -> Asking[list[Card]]:
    """The player deals the coins out among the cards, at least one to each while they last."""
    cards = [c for c in cards if not ctx.has_lost(c) and give_coins.possible(ctx, c, coins)]
    left = coins.count or 0
    for index, card in enumerate(cards):
        later = len(cards) - index - 1
        options = range(min(left, 1), max(left - later, min(left, 1)) + 1) if later else [left]
        share = options[0]
        if len(options) > 1:
            share = yield from ask_one(ctx.actor, "number", options, card)
        left -= share
        yield from give_coins(ctx, card, Coins(coins.name, share))
    return cards


def _is_out(ctx: Context, coin: Coin) -> bool:
    return coin.name in coin.holder.coins and not ctx.has_lost(coin.holder)


@action(can=_is_out)
def remove_coin(ctx: Context, coin: Coin) -> bool:
    if not _is_out(ctx, coin):
        return False
    _add(coin.holder, coin.name, -1)
    return True


@action(can=lambda ctx, coin, to: _is_out(ctx, coin) and _can_hold(ctx, to, Coins(count=1)))
def move_coin(ctx: Context, coin: Coin, to: Atop | Player) -> Asking[bool]:
    if coin.holder is to or not _is_out(ctx, coin):
        return False
    given = yield from give_coins(ctx, to, Coins(coin.name, 1))
    _add(coin.holder, coin.name, -len(given))
    return bool(given)


@action(event_only=True)
def come_to(ctx: Context, coin: Coin, number: Bound | int) -> None:
    """Coins come to a number. It is read as a gift of coins, and a condition on their count."""


@action(amends="enter")
def enter_with_coins(ctx: Context, card: Card, coins: Coins) -> None:
    assert ctx.event is not None
    ctx.event.brought += (coins,)


@cache
def _stats(name: str) -> tuple[int, ...]:
    parts = name.replace("±", "+").split("/") if _STATS.fullmatch(name) else ()
    return tuple(map(int, parts))


class CoinCounters(Mechanic):
    def observes(self, kind: str) -> bool:
        return kind == "enter"

    def observe(self, state: State, event: Event) -> None:
        for coins in event.brought:
            _add(event.subject, coins.name or PLAIN, coins.count)
            state.tick()

    layers = (Layer.ADD,)

    def derive(self, state: State, layer: Layer) -> None:
        for card in [card for card in state.in_play() if card.coins]:
            for name, count in card.coins.items():
                if stats := _stats(name):
                    total = Stats(*(each * count for each in stats))
                    total.add_to(state.derived.edit(card), self.spec.stats)
