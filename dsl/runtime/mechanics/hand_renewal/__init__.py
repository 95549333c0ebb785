"""The deal, an early redraw of the whole hand, and extra draws that a player has stocked."""

from __future__ import annotations

from collections.abc import Iterator

from ...concepts.movement import move
from ...concepts.piles import draw, shuffle
from ...core.context import Context
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.questions import Effect
from ...core.references import Count, NumberRef
from ...core.state import State
from ...core.things import Player
from ...core.windows import Offer, Task, Window
from ..gauges import level, set_level


class BeforeDeal(Window):
    """Lets a scenario look at the table before anything is dealt."""

    def __init__(self, player: Player) -> None:
        self.player = player


class Deal(Task):
    def run(self, state: State) -> Effect:
        for player in state.players:
            ctx = Context(state, player)
            yield from shuffle(ctx, ctx.role("deck"))
            yield from draw(ctx, state.game.mechanic(HandRenewal).settings.hand)


class Redraw(Offer):
    verb = "redraw"

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player)
        state.data["hand kept"].append(player)
        returned = yield from move(ctx, list(ctx.role("hand").cards), ctx.role("deck"))
        yield from shuffle(ctx, ctx.role("deck"))
        yield from draw(ctx, len(returned))


class DrawStock(Offer):
    verb = "draw_stock"

    def perform(self, state: State, player: Player) -> Effect:
        stock = state.game.mechanic(HandRenewal).settings.stock
        state.count((player, self.verb))
        set_level(state, player, stock, level(state, player, stock) - 1)
        yield from draw(Context(state, player), 1)


class HandRenewal(Mechanic):
    needs = ("gauges",)
    roles = ("deck", "hand")

    class Settings(Mechanic.Settings):
        hand: Count
        """The size of the first hand."""
        before_deal: str
        """What scenarios call the moment before the deal."""
        redraw_turns: int
        """A player may redraw once in this many turns from the start, before using a card."""
        stock: NumberRef
        """The draws that a player has in stock."""
        stock_draws_a_turn: Count
        """How many of them can be taken in a turn."""

    actions = {"redraw": False, "draw_stock": False}

    def prepare(self, state: State) -> None:
        state.data["hand kept"] = []

    def has_moment(self, moment: str) -> bool:
        return bool(moment == self.settings.before_deal)

    def begin(self, state: State, at: str | None) -> None:
        if at in (None, self.settings.before_deal):
            state.schedule(*([BeforeDeal(state.active)] if at else []), Deal())

    def observes(self, kind: str) -> bool:
        return kind in ("cast_card", "cast_skill")

    def observe(self, state: State, event: Event) -> None:
        if event.kind in ("cast_card", "cast_skill") and event.actor not in state.data["hand kept"]:
            state.data["hand kept"].append(event.actor)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if not window.free:
            return
        player, settings = window.player, self.settings
        if state.turn <= settings.redraw_turns and player not in state.data["hand kept"]:
            yield Redraw()
        drawn = state.counts.get((player, DrawStock.verb), 0)
        if level(state, player, settings.stock) > 0 and drawn < settings.stock_draws_a_turn:
            yield DrawStock()
