"""A period before the first turn, in which clauses shuffle and deal. And starting over."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..concepts.movement import remove
from ..core.actions import action
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.questions import Effect
from ..core.state import State
from ..core.things import Player, Thing
from ..core.windows import Window
from .phases import NextTurn, Reach


@action()
def restart_game(ctx: Context) -> Effect:
    """Go back to turn 1, with the acting player first. Cards stay where they are, undealt.

    Every lasting effect ends, and played cards that are still waiting leave the game.
    """
    state = ctx.state
    waiting, state.stack = state.stack, []
    yield from remove(ctx, [p.card for p in waiting if p.card and not p.card.zone.in_play])
    state.lasting, state.delayed = [], []
    state.turn, state.active = 1, ctx.actor
    state.agenda = [NextTurn(first=True)]


class Unopened(Window):
    """Holds a scenario that starts here until it advances."""

    def __init__(self, player: Player) -> None:
        self.player = player


class ScriptedOpening(Mechanic):
    """Its clauses are read as the first player's, who is picked at random in a whole game."""

    needs = ("phases",)

    class Settings(Mechanic.Settings):
        period: str
        """The name of the period before turn 1."""
        outcome: str = ""
        """What scenarios call how the game ended for a player."""
        outcomes: dict[str, str] = {}
        """Their words for `won`, `lost` and `drew`."""

    def periods(self) -> Iterable[str]:
        return (self.settings.period,)

    def has_moment(self, moment: str) -> bool:
        return bool(moment == self.settings.period)

    def begin(self, state: State, at: str | None) -> None:
        if at is None:
            state.active = state.random.choice(state.players)
        if at is None or self.has_moment(at):
            edges = (Reach(edge, (self.settings.period,)) for edge in ("start", "end"))
            state.schedule(*([Unopened(state.active)] if at else []), *edges)

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if not isinstance(thing, Player) or key != self.settings.outcome:
            return NotImplemented
        if state.result is None:
            return None
        outcome = "won" if state.result == thing.key else "lost"
        if state.result == "draw":
            alone = thing.outcome == "lost" and thing.opponent.outcome == "drew"
            outcome = "lost" if alone else "drew"
        return self.settings.outcomes.get(outcome, outcome)
