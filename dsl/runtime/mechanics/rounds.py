"""Rounds of one turn for each player. Whoever ends a round opens the next."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..core.cache import BOARD
from ..core.concept import noun
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.periods import TURN
from ..core.questions import Effect
from ..core.state import State
from ..core.things import Card, Player
from ..core.windows import Task, Window
from .phases import Expire, Open, Reach

GAME, ROUND = "game", "round"


@noun()
def round_number(ctx: Context) -> int:
    return (ctx.state.turn + 1) // 2


class BeforeSetUp(Window):
    """Lets a scenario look at the table before the game starts."""

    def __init__(self, player: Player) -> None:
        self.player = player


@dataclass
class StartTurn(Task):
    first: bool = False

    def run(self, state: State) -> Effect:
        if not self.first:
            state.turn += 1
            state.active = state.active if state.turn % 2 else state.active.opponent
        state.history, state.counts = [], {}
        state.tick(BOARD)
        opening = [Reach("start", (ROUND,)), Expire("start", ROUND)] if state.turn % 2 else []
        turn = [Reach("start", (ROUND, TURN)), Expire("start", TURN)]
        state.schedule(*opening, *turn, *state.game.mechanic(Rounds).rest_of_turn(state))
        yield from ()


class Rounds(Mechanic):
    runs_turns = True

    class Settings(Mechanic.Settings):
        set_up: str
        """The moment before the game starts."""
        acting: str
        """The moment in which the turn's player acts."""

    def rest_of_turn(self, state: State) -> list[Task]:
        acting, turn = self.settings.acting, (ROUND, TURN)
        closing = [] if state.turn % 2 else [Reach("end", (ROUND,)), Expire("end", ROUND)]
        return [
            Open(acting, (*turn, acting), "before"),
            Reach("end", turn),
            Expire("end", TURN),
            *closing,
            StartTurn(),
        ]

    def has_moment(self, moment: str) -> bool:
        return moment in (self.settings.set_up, self.settings.acting)

    def goal(self, state: State, moment: str) -> Callable[[], bool] | None:
        turn = state.turn
        return (
            (lambda: state.turn != turn and state.turn % 2 == 1) if moment == "next round" else None
        )

    def begin(self, state: State, at: str | None) -> None:
        if at is None:
            state.active = state.random.choice(state.players)
        if at is None or at == self.settings.set_up:
            state.turn = 1
            waiting = [BeforeSetUp(state.active)] if at else []
            state.schedule(*waiting, Reach("start", (GAME,)), StartTurn(first=True))
        else:
            state.schedule(*self.rest_of_turn(state))

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        return {} if thing else {ROUND: round_number(Context(state, state.active))}
