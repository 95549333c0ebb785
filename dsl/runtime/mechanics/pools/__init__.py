"""A pool that pays for cards, and that grows and refills as its player's turn starts."""

from __future__ import annotations

from typing import Any

from ...concepts.points import spend_points
from ...core.actions import action
from ...core.cache import NUMBERS
from ...core.context import Context
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.periods import REACH, TURN
from ...core.questions import Effect
from ...core.references import Count, NumberFieldRef, NumberRef
from ...core.state import State
from ...core.things import Card, Player
from ..card_play.terms import cost_in
from ..phases import Phases

_GIVEN = "given pools"


@action(changes=NUMBERS)
def grow_pool(ctx: Context, amount: int, filled: bool = False) -> None:
    """The acting player's pool gets so much bigger, for good."""
    settings = ctx.state.game.mechanic(Pools).settings
    for name in (settings.size, settings.pool) if filled else (settings.size,):
        ctx.actor.numbers[name] += max(amount, 0)


@action(changes=NUMBERS)
def shrink_pool(ctx: Context, amount: int) -> None:
    """What is spent already goes first."""
    settings, numbers = ctx.state.game.mechanic(Pools).settings, ctx.actor.numbers
    extra = max(numbers[settings.pool] - numbers[settings.size], 0)
    numbers[settings.size] = max(numbers[settings.size] - max(amount, 0), 0)
    numbers[settings.pool] = min(numbers[settings.pool], numbers[settings.size] + extra)


@action(changes=NUMBERS)
def refill_pool(ctx: Context, amount: int) -> None:
    """No further than its size."""
    settings, numbers = ctx.state.game.mechanic(Pools).settings, ctx.actor.numbers
    room = max(numbers[settings.size] - numbers[settings.pool], 0)
    numbers[settings.pool] += min(max(amount, 0), room)


@action(changes=NUMBERS)
def resize_pool(ctx: Context, size: int) -> None:
    """What it gains is empty."""
    settings, numbers = ctx.state.game.mechanic(Pools).settings, ctx.actor.numbers
    numbers[settings.size] = max(size, 0)
    numbers[settings.pool] = min(numbers[settings.pool], numbers[settings.size])


class Pools(Mechanic):
    """In a scenario, a pool is as big as it can be, and full, unless it is given."""

    class Settings(Mechanic.Settings):
        cost: NumberFieldRef
        """What a card takes from the pool."""
        pool: NumberRef
        """What is left to spend."""
        size: NumberRef
        """What the pool refills to."""
        growth: Count = 1
        """Added to the size each turn."""
        most: Count = 10
        """Neither the size nor the pool goes above this."""
        owed: NumberRef = ""
        """So much less is refilled, the next time only."""
        locked: NumberRef = ""
        """What was held back this turn."""

    needs = ("card_play", "phases")
    reviewed = NUMBERS

    def ceiling(self, player: Player, number: str) -> int | None:
        return player.numbers[self.settings.size] if number == self.settings.pool else None

    def can_pay(self, ctx: Context, card: Card) -> bool:
        return ctx.you.numbers[self.settings.pool] >= cost_in(ctx, card, self.settings.cost)

    def pay(self, ctx: Context, card: Card) -> Effect:
        if due := cost_in(ctx, card, self.settings.cost):
            yield from spend_points(ctx, self.settings.pool, due)

    def observes(self, kind: str) -> bool:
        return kind == REACH

    def observe(self, state: State, event: Event) -> None:
        if (event.subject.edge, event.subject.period.name) != ("start", TURN):
            return
        settings, numbers = self.settings, state.active.numbers
        size = numbers[settings.size] = min(numbers[settings.size] + settings.growth, settings.most)
        owed = numbers.get(settings.owed, 0)
        numbers[settings.pool] = max(size - owed, 0)
        numbers |= {name: n for name, n in ((settings.owed, 0), (settings.locked, owed)) if name}
        state.tick(NUMBERS)

    def review(self, state: State) -> None:
        for player in state.players:
            for name in (self.settings.pool, self.settings.size):
                if player.numbers[name] > self.settings.most:
                    player.numbers[name] = self.settings.most
                    state.tick(NUMBERS)

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        own = key in (self.settings.pool, self.settings.size)
        if not (own and isinstance(thing, Player) and type(value) is int):
            return False
        state.data.setdefault(_GIVEN, {})[thing, key] = value
        return True

    def begin(self, state: State, at: str | None) -> None:
        settings, given = self.settings, state.data.pop(_GIVEN, {})
        is_under_way = at is not None and (not at or state.game.mechanic(Phases).has_moment(at))
        for player in state.players:
            numbers = player.numbers
            size = settings.most if is_under_way else numbers[settings.size]
            size = numbers[settings.size] = given.get((player, settings.size), size)
            full = max(size - numbers.get(settings.locked, 0), 0)
            numbers[settings.pool] = given.get((player, settings.pool), full)
