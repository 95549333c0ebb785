"""One fighter attacks another. Players may respond, and clauses say what the duel does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..core.actions import action
from ..core.cache import RECORDS
from ..core.concept import noun
from ..core.context import Context
from ..core.flow import submit
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect, ask_one
from ..core.references import PeriodRef
from ..core.resolution import Resolution
from ..core.state import State
from ..core.things import Card, Player
from ..core.windows import Offer, Window
from .ranks import Ranks


@action(event_only=True)
def challenge(ctx: Context, attacker: Card, defender: Card) -> None:
    """An attack is declared."""


@action(event_only=True, changes=0)
def duel(ctx: Context, attacker: Card, defender: Card) -> None:
    """An attack resolves."""
    ctx.state.data["duel"] = (attacker, defender)


@noun(definite=True, reads_event="duel", reads=RECORDS)
def challenger(ctx: Context) -> list[Card]:
    """The attacker of the latest duel."""
    return list(ctx.state.data.get("duel", ())[:1])


@noun(definite=True, reads_event="duel", reads=RECORDS)
def challenged(ctx: Context) -> list[Card]:
    return list(ctx.state.data.get("duel", ())[1:])


def _fighters(state: State, player: Player) -> list[Card]:
    kind = state.game.mechanic(Ranks).settings.fighter
    return [c for c in state.in_play() if c.controller is player and kind in c.base.types]


def _defenders(ctx: Context, attacker: Card) -> list[Card]:
    enemies = _fighters(ctx.state, ctx.opponent)
    return [card for card in enemies if challenge.allowed(ctx, attacker, card)]


def _count_key(card: Card) -> tuple[str, Card, int]:
    return ("attacks", card, card.life)


class Attacking(Resolution):
    """A declared attack. It is called off if either fighter leaves play."""

    def resolve(self) -> Asking[bool]:
        ctx = self.ctx
        return not self.negated and bool((yield from duel(ctx, ctx.source, ctx.the.defender)))


class Attack(Offer):
    verb = "attack"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        ctx = Context(state, player, self.card).because(kind="battle")
        defender = yield from ask_one(player, "target", _defenders(ctx, self.card), self.card)
        ctx.the.defender = [defender]  # type: ignore[attr-defined]
        state.count(_count_key(self.card))
        yield from challenge(ctx.seal(), self.card, defender)
        yield from submit(Attacking(ctx, None))


class RankDuel(Mechanic):
    needs = ("ranks",)

    class Settings(Mechanic.Settings):
        phase: PeriodRef
        """When fighters attack."""
        attacks_a_turn: int
        """For each fighter."""

    actions = {"attack": False}

    def topics(self) -> Iterable[str]:
        return ("target",)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player, settings = window.player, self.settings
        if not window.free or state.stack or player is not state.active:
            return
        for card in _fighters(state, player) if settings.phase in state.periods else ():
            fresh = state.counts.get(_count_key(card), 0) < settings.attacks_a_turn
            if fresh and _defenders(Context(state, player, card).because(kind="battle"), card):
                yield Attack(card)
