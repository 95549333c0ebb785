"""Players' numbers that rise and fall: life, a pool to spend, and levels that cards supply."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ...concepts.modifiers import Adjustment, adjust
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import BOARD, STATUS
from ...core.changes import change
from ...core.concept import noun, value
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.questions import Asking
from ...core.references import NumberRef
from ...core.state import State
from ...core.things import Card, Field, Player, Thing


@dataclass(frozen=True)
class Gauge:
    """One number of one player or card, as something to change."""

    holder: Thing
    field: Field


@value
@dataclass(frozen=True)
class Portion:
    """So much of one of a player's numbers."""

    field: Field
    count: int | None = None

    traits = {"needs": ("count",)}


@noun()
def gauge_of(ctx: Context, holder: Thing, field: Field) -> Gauge:
    return Gauge(holder, field)


def level(state: State, player: Player, name: str) -> int:
    return state.view(player).numbers.get(name) or 0


def set_level(state: State, player: Player, name: str, to: int) -> None:
    """Make a number read `to`, whatever continuous effects add to it."""
    player.numbers[name] += max(to, 0) - level(state, player, name)
    state.tick(BOARD)


@action()
def gain_portion(ctx: Context, player: Player, portion: Portion) -> None:
    now = level(ctx.state, player, portion.field)
    set_level(ctx.state, player, portion.field, now + max(portion.count or 0, 0))


@action()
def lose_portion(ctx: Context, player: Player, portion: Portion) -> None:
    now = level(ctx.state, player, portion.field)
    set_level(ctx.state, player, portion.field, now - max(portion.count or 0, 0))


def _can_restore(ctx: Context, gauge: Gauge) -> bool:
    holder = gauge.holder
    if isinstance(holder, Card):
        return not ctx.has_lost(holder) and bool(holder.status.get("damage"))
    return True


@action(can=_can_restore, reads=STATUS)
def restore_gauge(ctx: Context, gauge: Gauge, amount: int) -> None:
    """A player's number rises, with no cap. A card loses that much damage."""
    holder, amount = gauge.holder, max(amount, 0)
    if isinstance(holder, Player):
        set_level(ctx.state, holder, gauge.field, level(ctx.state, holder, gauge.field) + amount)
    elif isinstance(holder, Card):
        holder.status["damage"] = max(holder.status["damage"] - amount, 0)


@action()
def refill_gauge(ctx: Context, player: Player, field: Field, to: int) -> None:
    set_level(ctx.state, player, field, to)


@action()
def reset_levels(ctx: Context, player: Player) -> None:
    """Leave each level at what continuous effects supply."""
    for name in ctx.state.game.mechanic(Gauges).settings.levels:
        player.numbers[name] = ctx.state.spec.numbers[name]


@change(Layer.ADD)
def supply_number(ctx: Context, card: Card, adjustment: Adjustment) -> None:
    adjust.function(ctx, card.controller, adjustment)


@change(Layer.ADD)
def supply_own_levels(ctx: Context, card: Card, field: Field, amount: int) -> None:
    """Raise each level that one of the card's tags names."""
    numbers = ctx.state.derived.edit(card.controller).numbers
    for name in ctx.view(card).tags.get(field, frozenset()) & numbers.keys():
        numbers[name] = (numbers[name] or 0) + amount


class Gauges(Mechanic):
    class Settings(Mechanic.Settings):
        life: NumberRef
        """The number that damage to a player lowers."""
        pool: NumberRef = ""
        """A number to spend, which starts full."""
        pool_size: NumberRef = ""
        levels: list[NumberRef] = []
        """Numbers that cards in play supply."""

    def take_damage(self, ctx: Context, target: Thing, amount: int) -> Asking[bool]:
        yield from ()
        if isinstance(target, Player):
            life = self.settings.life
            set_level(ctx.state, target, life, level(ctx.state, target, life) - amount)
        return isinstance(target, Player)

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        """What a scenario gives is what the number reads, so it waits for the whole board."""
        own = key in (self.settings.pool, *self.settings.levels)
        if not (own and isinstance(thing, Player) and type(value) is int):
            return False
        state.data.setdefault("given numbers", {})[thing, key] = value
        return True

    def begin(self, state: State, at: str | None) -> None:
        state.tick()
        for player in state.players if self.settings.pool else ():
            size = level(state, player, self.settings.pool_size)
            set_level(state, player, self.settings.pool, size)
        for (player, name), given in state.data.pop("given numbers", {}).items():
            set_level(state, player, name, given)
