"""Attacking the opponent with any number of cards, which theirs may block."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...concepts.damage import Damage, deal_damage
from ...core.abilities import Layer
from ...core.actions import action, simultaneously
from ...core.cache import RECORDS
from ...core.changes import change
from ...core.concept import predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.questions import Effect, Question
from ...core.references import PeriodRef
from ...core.state import State
from ...core.things import Card, Player, Thing
from ...core.triggers import after_events
from ...core.windows import Offer, Task, Window
from ..combat import (
    ATTACKS,
    FIGHT,
    attack,
    attacks_key,
    fighters_of,
    finish_attack,
    has_attack_left,
    strength_of,
)
from ..stack import Priority

BLOCKS = "blocks"
"""In `state.data`: each blocked attacker's blockers, in the order in which they take damage."""
_LIVES = "lives in combat"


@action(event_only=True)
def block(ctx: Context, blocker: Card, attacker: Card | None = None) -> None:
    """A card blocks an attacker."""


@change(Layer.RULES, topic=ATTACKS)
def overrun(ctx: Context, card: Card) -> None:
    """Damage beyond what its blockers can take goes on to the player."""
    ctx.state.derived.mark(card)["overruns"] = True


@change(Layer.RULES, topic=ATTACKS)
def strike_early(ctx: Context, card: Card) -> None:
    """It deals its combat damage before the cards that do not."""
    ctx.state.derived.mark(card)["early"] = True


@predicate(reads=RECORDS)
def is_blocking(ctx: Context, card: Card) -> bool:
    return any(card in each for each in ctx.state.data.get(BLOCKS, {}).values())


def ready_attackers(state: State) -> list[Card]:
    ctx, foe = Context(state, state.active), state.active.opponent
    cards = fighters_of(state, state.active)
    return [card for card in cards if has_attack_left(ctx, card) and attack.allowed(ctx, card, foe)]


def _is_fighting(state: State, card: Card) -> bool:
    return card.zone.in_play and state.data[_LIVES].get(card) == (card.life, card.controller)


class Interlude(Priority):
    """Players may respond in the middle of an attack."""

    def is_responding(self, state: State) -> bool:
        return True


class Pause(Task):
    def run(self, state: State) -> None:
        state.schedule(Interlude(state))


class Charge(Offer):
    verb = "attack"

    def perform(self, state: State, player: Player) -> Effect:
        ready = ready_attackers(state)
        cards = yield Question(player, "attackers", ready, 1, len(ready))
        state.count((ATTACKS, player))
        for card in cards:
            state.count(attacks_key(card))
        state.data[FIGHT], state.data[BLOCKS] = dict.fromkeys(cards, player.opponent), {}
        state.data[_LIVES] = {card: (card.life, player) for card in cards}
        state.schedule(
            Pause(), Blocks(), Pause(), Blows(early=True), Blows(early=False), Withdraw()
        )
        yield from attack(Context(state, player).because(kind="battle"), cards, player.opponent)


class Blocks(Task):
    def run(self, state: State) -> Effect:
        player, blocks = state.active.opponent, state.data[BLOCKS]
        ctx, free = Context(state, player).because(kind="battle"), fighters_of(state, player)
        for card in (each for each in state.data[FIGHT] if _is_fighting(state, each)):
            able = [each for each in free if block.allowed(ctx, each, card)]
            if able and (
                chosen := (
                    yield Question(player, "blockers", able, 0, len(able), card, strict=True)
                )
            ):
                blocks[card], free = chosen, [each for each in free if each not in chosen]
                state.data[_LIVES] |= {each: (each.life, player) for each in chosen}
        state.tick(RECORDS)
        with simultaneously(state):
            for card, blockers in blocks.items():
                yield from block(ctx, blockers, card)
        yield from after_events(state)


class Blows(Task):
    def __init__(self, early: bool) -> None:
        self.early = early

    def run(self, state: State) -> Effect:
        blows = [
            each
            for each in self._blows(state)
            if each[2] and bool(state.marks(ATTACKS, each[0]).get("early")) == self.early
        ]
        with simultaneously(state):
            for striker, struck, amount in blows:
                ctx = Context(state, striker.controller).because(kind="battle")
                yield from deal_damage(ctx, struck, Damage(amount, "battle"), striker)
        yield from after_events(state)

    @staticmethod
    def _blows(state: State) -> Iterator[tuple[Card, Thing, int]]:
        """Each blocker in turn takes what destroys it, and the last takes what is over."""
        ctx, blocks = Context(state, state.active), state.data[BLOCKS]
        toughness = state.game.worn or ""
        for card, foe in state.data[FIGHT].items():
            if not _is_fighting(state, card):
                continue
            left, blockers = strength_of(state, card), blocks.get(card, [])
            blockers = [each for each in blockers if _is_fighting(state, each)]
            goes_on = card not in blocks or state.marks(ATTACKS, card).get("overruns")
            for each in blockers:
                is_last = each is blockers[-1] and not goes_on
                share = left if is_last else min(left, ctx.number(each, toughness) or 0)
                left -= share
                yield card, each, share
                yield each, card, strength_of(state, each)
            if goes_on:
                yield card, foe, left


class Withdraw(Task):
    def run(self, state: State) -> Effect:
        cards = [each for each in state.data[FIGHT] if _is_fighting(state, each)]
        for key in (FIGHT, BLOCKS, _LIVES):
            del state.data[key]
        state.tick(RECORDS)
        ctx = Context(state, state.active).because(kind="battle")
        yield from finish_attack(ctx, cards, state.active.opponent)


class Blocking(Mechanic):
    """Players may respond once attackers are declared, and once blockers are."""

    class Settings(Mechanic.Settings):
        period: PeriodRef
        """The phase in which the turn's player may attack, once."""

    needs = ("combat", "wounds", "stack", "gauges")
    actions = {"attack": False}

    def topics(self) -> Iterable[str]:
        return ["attackers", "blockers"]

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player = window.player
        if window.free and player is state.active and not window.is_responding(state):
            if self.settings.period in state.periods and (ATTACKS, player) not in state.counts:
                yield from [Charge()] if ready_attackers(state) else []

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        blockers = state.data.get(BLOCKS, {}).get(thing)
        return {"blockers": blockers} if blockers else {}
