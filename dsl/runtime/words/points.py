"""A player's own numbers, as points to earn and spend."""

from __future__ import annotations

from ..abilities import Quality
from ..actions import action
from ..concepts import predicate
from ..context import Context
from ..things import Card, Field, Player


def _has_enough(ctx: Context, player: Player, field: Field, by: int) -> bool:
    return field in player.numbers and player.numbers[field] + by >= 0


@action(can=_has_enough)
def change_points(ctx: Context, player: Player, field: Field, by: int) -> None:
    player.numbers[field] += by


@action(can=lambda ctx, player, field: bool(player.numbers.get(field)))
def clear_points(ctx: Context, player: Player, field: Field) -> None:
    player.numbers[field] = 0


@predicate()
def calls_for(ctx: Context, card: Card, quality: Quality) -> bool:
    """A card that calls for so many points qualifies only for a player who has them."""
    return quality.holds(ctx, ctx.actor)
