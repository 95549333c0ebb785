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
