"""How many cards a player may play or draw, and from where. It remembers the game's plays."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..core.abilities import Layer
from ..core.cache import PLAYS, RECORDS
from ..core.changes import change, forbid
from ..core.concept import noun, predicate
from ..core.context import Context
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.references import ZoneRef
from ..core.state import State
from ..core.things import Card, Place, Player
from ..core.windows import Offer, Window
from .card_play import CardPlay


class Played(NamedTuple):
    turn: int
    player: Player
    card: Card
    origin: str


def _plays(state: State, player: Player, turn: int) -> Iterator[Played]:
    for each in reversed(state.data["plays"]):
        if each.turn < turn:
            break
        if each.turn == turn and each.player is player:
            yield each


def _count_from(state: State, player: Player, zones: list[str]) -> int:
    return sum(each.origin in zones for each in _plays(state, player, state.turn))


def _opened(state: State, player: Player) -> list[str]:
    """The zones that an effect lets the player play one more card from."""
    allowances = state.marks("limits", player).get("allowances", ())
    return [
        name
        for name, most in allowances
        if most is None or _count_from(state, player, [name]) < most
    ]


@noun(reads=PLAYS)
def plays_this_turn(ctx: Context, player: Player) -> int:
    return sum(1 for _ in _plays(ctx.state, player, ctx.state.turn))


@noun()
def plays_last_turn(ctx: Context, player: Player) -> int:
    return sum(1 for _ in _plays(ctx.state, player, ctx.state.turn - 1))


@predicate(selects_from="every_card", reads=RECORDS)
def has_ever_played(ctx: Context, player: Player, cards: list[Card]) -> bool:
    return any(each.player is player and each.card in cards for each in ctx.state.data["plays"])


@noun(reads=RECORDS)
def returns_made(ctx: Context, player: Player) -> int:
    """How many cards have gone back to the player's `returns_to` zones in this game."""
    return int(ctx.state.data["returns"].count(player))


@change(Layer.RULES, forbids="play")
def limit_plays(ctx: Context, player: Player, places: list[Place], most: int) -> None:
    """A turn's plays from these places. A rule's limit leaves out those that an effect opens."""

    def is_over(ctx: Context, event: Event) -> bool:
        if event.actor is not player:
            return False
        exempt = _opened(ctx.state, player) if ctx.source is None else ()
        zones = [place.name for place in places if place.name not in exempt]
        return event.origin.name in zones and _count_from(ctx.state, player, zones) >= most

    forbid(ctx, "play", is_over)


@change(Layer.RULES, topic="limits")
def allow_plays(ctx: Context, player: Player, place: Place, most: int | None = None) -> None:
    marks = ctx.state.derived.mark(player)
    marks["allowances"] = (*marks.get("allowances", ()), (place.name, most))


@change(Layer.RULES, forbids="draw")
def limit_draws(ctx: Context, player: Player, most: int) -> None:
    def is_over(ctx: Context, event: Event) -> bool:
        drawn = (e.count for e in ctx.state.history if e.kind == "draw" and e.actor is player)
        return event.actor is player and sum(drawn) + event.count > most

    forbid(ctx, "draw", is_over)


class PlayLimits(Mechanic):
    needs = ("card_play",)
    roles = ("deck",)

    class Settings(Mechanic.Settings):
        returns_to: list[ZoneRef] = []
        """Zones that a card is said to return to, unless it comes from the deck."""

    def prepare(self, state: State) -> None:
        state.data |= {"plays": [], "returns": []}

    def observes(self, kind: str) -> bool:
        return kind in ("play", "move", "restart_game")

    def observe(self, state: State, event: Event) -> None:
        if event.kind == "play":
            state.data["plays"].append(
                Played(state.turn, event.actor, event.card, event.origin.name)
            )
            state.touch(PLAYS)
        elif event.kind == "move" and event.card.zone.name in self.settings.returns_to:
            if event.origin.name != self.spec.roles["deck"]:
                state.data["returns"].append(event.card.zone.owner)
        elif event.kind == "restart_game":
            self.prepare(state)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player, playing = window.player, state.game.mechanic(CardPlay)
        for name in dict.fromkeys(_opened(state, player)) if window.free else ():
            if name not in playing.settings.zones:
                # By identity, so that the offers do not give a hidden pile's order away.
                cards = sorted(player.zones[name].cards, key=lambda card: card.number)
                yield from playing.plays(state, player, cards)
