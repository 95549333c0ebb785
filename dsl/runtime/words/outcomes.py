"""Winning and losing. The result is read once everything simultaneous has happened."""

from __future__ import annotations

from ..actions import action
from ..context import Context
from ..things import Player


@action(can=lambda ctx, player: player.outcome is None)
def lose(ctx: Context, player: Player) -> None:
    player.outcome = "lost"


@action(can=lambda ctx, player: player.outcome is None)
def win(ctx: Context, player: Player) -> None:
    player.outcome = "won"


@action()
def end_in_a_draw(ctx: Context, player: Player) -> None:
    player.outcome = player.opponent.outcome = "drew"


@action(can=lambda ctx, player: player.outcome is None)
def get_a_draw(ctx: Context, player: Player) -> None:
    """For one player alone, who then does not win even if the other has lost."""
    player.outcome = "drew"
