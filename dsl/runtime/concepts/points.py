"""A player's own numbers, and winning and losing."""

from __future__ import annotations

from typing import NewType

from ..core.abilities import Quality
from ..core.actions import action
from ..core.cache import NUMBERS, RECORDS
from ..core.concept import predicate
from ..core.context import Context
from ..core.questions import Effect
from ..core.things import Card, Field, Player


def _has_enough(ctx: Context, player: Player, field: Field, by: int) -> bool:
    return field in player.numbers and player.numbers[field] + by >= 0


@action(can=_has_enough, reads=NUMBERS, changes=NUMBERS)
def change_points(ctx: Context, player: Player, field: Field, by: int) -> None:
    player.numbers[field] += by


@action(can=lambda ctx, player, field: field in player.numbers, changes=0)
def restore_points(ctx: Context, player: Player, field: Field, amount: int) -> Effect:
    """No further than a mechanic allows, as with a pool and its size."""
    limits = (ceiling(player, field) for ceiling in ctx.state.game.hooks("ceiling"))
    rooms = [most - player.numbers[field] for most in limits if most is not None]
    for _ in ctx.acting(player):
        yield from gain_points(ctx, field, max(min([amount, *rooms]), 0))


@action(
    can=lambda ctx, player, field: bool(player.numbers.get(field)), reads=NUMBERS, changes=NUMBERS
)
def clear_points(ctx: Context, player: Player, field: Field) -> None:
    player.numbers[field] = 0


@predicate()
def calls_for(ctx: Context, card: Card, quality: Quality) -> bool:
    """A card that calls for so many points qualifies only for a player who has them."""
    return quality.holds(ctx, ctx.actor)


Points = NewType("Points", str)
"""The name of a number that each player has."""


@action(changes=NUMBERS)
def gain_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] += max(amount, 0)


@action(changes=NUMBERS)
def lose_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] -= max(min(amount, ctx.actor.numbers[field]), 0)


@action(
    can=lambda ctx, field, amount: ctx.actor.numbers[field] >= amount,
    payment=True,
    reads=NUMBERS,
    changes=NUMBERS,
)
def spend_points(ctx: Context, field: Points, amount: int) -> None:
    ctx.actor.numbers[field] -= max(amount, 0)


@action(can=lambda ctx, player: player.outcome is None, reads=RECORDS)
def lose(ctx: Context, player: Player) -> None:
    player.outcome = "lost"


@action(can=lambda ctx, player: player.outcome is None, reads=RECORDS)
def win(ctx: Context, player: Player) -> None:
    player.outcome = "won"


@action()
def end_in_a_draw(ctx: Context, player: Player) -> None:
    player.outcome = player.opponent.outcome = "drew"


@action(can=lambda ctx, player: player.outcome is None, reads=RECORDS)
def get_a_draw(ctx: Context, player: Player) -> None:
    """For one player alone, who then does not win even if the other has lost."""
    player.outcome = "drew"
