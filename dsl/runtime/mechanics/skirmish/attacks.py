"""What an attack is, and the continuous effects that improve a piece's attacks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NewType

from ...concepts.amounts import Delta
from ...core.abilities import Layer
from ...core.actions import action
from ...core.cache import STATUS
from ...core.changes import change
from ...core.concept import noun, predicate, value
from ...core.context import Context
from ...core.events import Event, Reason
from ...core.mechanic import Mechanic
from ...core.state import State
from ...core.things import Card, Thing
from ..grid.board import CELL, coverage_of, distance, occupants
from ..symbol_costs import Symbols

AttackWords = NewType("AttackWords", str)
"""Words that rules ask an attack for, parted by spaces."""
BASIC = "basic"


class Arms(Mechanic.Settings):
    reach: str
    """The field that holds the range of a piece's basic attack."""
    dodge: str
    """What it costs to dodge an attack that does not say."""


def arms_of(state: State) -> Arms:
    settings: Arms = state.game.settings[Arms]
    return settings


@value
@dataclass(frozen=True)
class Attack(Reason):
    """Of kind `basic` or `special`. As a description, it fits any attack with what it names."""

    kind: str | None = None
    words: AttackWords | None = None
    reach: int | None = None
    dodge: Symbols | None = None
    relayed: bool = False
    """It reaches whatever a friend in its guide's area has in range."""
    armed: bool = False
    """Its maker's bonuses are in it."""

    traits = {"needs": ("reach",)}

    def has(self, words: str | None) -> bool:
        return not words or set(words.split()) <= set((self.words or "").split())

    def covers(self, other: object) -> bool:
        return (
            isinstance(other, Attack) and self.kind in (None, other.kind) and other.has(self.words)
        )

    def explains(self, ctx: Context, event: Event) -> bool:
        return self.covers(event.cause.damage)


@noun()
def basic_attack(ctx: Context, words: AttackWords | None = None) -> Attack:
    return Attack(BASIC, words)


class Armament(Thing, Reason):
    """The attacks of one piece that fit a description."""

    def __init__(self, card: Card, like: Attack) -> None:
        self.card = card
        self.life = card.life
        self.like = like

    @property
    def key(self) -> str:
        return f"attacks of {self.card.key}"

    def explains(self, ctx: Context, event: Event) -> bool:
        return event.cause.source is self.card and self.like.explains(ctx, event)

    def improve(self, ctx: Context, **bonus: Any) -> None:
        if self.card.life == self.life:
            marks = ctx.state.derived.mark(self.card)
            marks["attacks"] = (*marks.get("attacks", ()), (self.like, bonus))


@noun()
def attacks_of(ctx: Context, card: Card, like: Attack) -> list[Armament]:
    return [Armament(card, like)]


@change(Layer.RULES, topic="attacks")
def add_attack_words(ctx: Context, attacks: Armament, words: AttackWords) -> None:
    attacks.improve(ctx, words=words)


@change(Layer.RULES, topic="attacks")
def extend_reach(ctx: Context, attacks: Armament, by: Delta) -> None:
    attacks.improve(ctx, reach=by)


@change(Layer.RULES, topic="attacks")
def set_dodge_cost(ctx: Context, attacks: Armament, cost: Symbols) -> None:
    attacks.improve(ctx, dodge=cost)


@change(Layer.RULES, topic="attacks")
def relay_attacks(ctx: Context, attacks: Armament) -> None:
    attacks.improve(ctx, relayed=True)


def armed(ctx: Context, card: Card, attack: Attack) -> Attack:
    """The attack as this piece would make it now. Words come first, as bonuses depend on them."""
    if attack.armed:
        return attack
    arms, source = arms_of(ctx.state), ctx.source
    words = (attack.words or "").split()
    if source and not source.zone.in_play and not ctx.recall(source):  # A played card's keywords.
        words += [keyword.name for keyword in ctx.view(source).keywords]
    bonuses = ctx.state.marks("attacks", card).get("attacks", ())
    for _ in range(2 if bonuses else 0):
        attack = Attack(attack.kind, _joined(words), attack.reach, attack.dodge)
        words += [b["words"] for like, b in bonuses if "words" in b and like.covers(attack)]
    attack = Attack(attack.kind, _joined(words), attack.reach, attack.dodge)
    reach = (ctx.number(card, arms.reach) or 0) if attack.reach is None else attack.reach
    dodge, relayed = attack.dodge or arms.dodge, False
    for like, bonus in bonuses:
        if like.covers(attack):
            reach += bonus.get("reach", 0)
            dodge, relayed = bonus.get("dodge", dodge), bonus.get("relayed", relayed)
    return Attack(attack.kind, attack.words, reach, Symbols(dodge), relayed, armed=True)


def _joined(words: list[str]) -> AttackWords:
    return AttackWords(" ".join(dict.fromkeys(words)))


def reaches(ctx: Context, attacker: Card, target: Card, attack: Attack) -> bool:
    there = target.status[CELL]
    if distance(attacker.status[CELL], there) <= (attack.reach or 0):
        return True
    areas = [coverage_of(ctx, guide) for guide in _guides(ctx, attacker)] if attack.relayed else []
    return any(
        friend.controller is attacker.controller
        and area.covers(cell)
        and distance(cell, there) <= (ctx.number(friend, arms_of(ctx.state).reach) or 0)
        for area in areas
        for cell, friend in occupants(ctx.state).items()
    )


def _guides(ctx: Context, card: Card) -> tuple[Card, ...]:
    turn, guides = card.status.get("guided", (0, ()))
    return tuple(guides) if turn == ctx.state.turn else ()


@action(can=lambda ctx, card: CELL in card.status, in_play_only=True, changes=STATUS, reads=STATUS)
def guide_attack(ctx: Context, card: Card, guide: Card) -> None:
    """For its next attack this turn."""
    card.status["guided"] = (ctx.state.turn, (*_guides(ctx, card), guide))


@predicate(reads=STATUS)
def is_guided(ctx: Context, card: Card) -> bool:
    return bool(_guides(ctx, card))
