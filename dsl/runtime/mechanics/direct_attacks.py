"""Attacking a chosen enemy character. Both deal their damage at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from ..concepts.damage import Damage, deal_damage
from ..core.abilities import Layer
from ..core.actions import action, simultaneously
from ..core.cache import RECORDS
from ..core.changes import change
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect, ask_one
from ..core.references import ZoneRef
from ..core.state import State
from ..core.things import Card, Player
from ..core.triggers import after_events
from ..core.windows import Offer, Task, Window
from .combat import (
    ATTACKS,
    FIGHT,
    Combat,
    attack,
    attacks_key,
    fighters_of,
    finish_attack,
    has_attack_left,
    is_rested,
    strength_of,
)
from .leaders import leader_of
from .rows import is_beside
from .wounds import is_dying


@change(Layer.RULES, topic=ATTACKS)
def guard(ctx: Context, card: Card) -> None:
    """While the enemy can attack this, they can attack nothing but cards that guard."""
    ctx.state.derived.mark(card)["guards"] = True


@change(Layer.RULES, topic=ATTACKS)
def cleave(ctx: Context, card: Card) -> None:
    """Its attacks also damage the cards on either side of what it attacks."""
    ctx.state.derived.mark(card)["cleaves"] = True


@change(Layer.RULES, topic=ATTACKS)
def stray(ctx: Context, card: Card, percent: int) -> None:
    """So often, its attack is against another enemy, at random. Guards make no difference."""
    ctx.state.derived.mark(card)["strays"] = percent


@action(can=lambda ctx, to: to.zone.in_play and FIGHT in ctx.state.data, changes=0, reads=RECORDS)
def redirect_attack(ctx: Context, to: Card) -> None:
    """The attack under way is against this card instead."""
    ctx.state.data[FIGHT] = dict.fromkeys(ctx.state.data[FIGHT], to)


@action(can=lambda ctx, card: card.zone.in_play, in_play_only=True, changes=RECORDS)
def regain_attack(ctx: Context, card: Card) -> None:
    """One of this turn's attacks no longer counts. A weapon's are its leader's."""
    state = ctx.state
    is_weapon = card.zone.name == state.game.mechanic(DirectAttacks).settings.weapons
    attacker = leader_of(state, card.controller) if is_weapon else card
    if attacker and state.counts.get(attacks_key(attacker)):
        state.count(attacks_key(attacker), -1)


def _manner(state: State, card: Card, mark: str) -> Any:
    """What text says of how it attacks, or of how its weapon does."""
    weapon = state.game.mechanic(DirectAttacks).weapon_of(state, card)
    return state.marks(ATTACKS, card).get(mark) or weapon and state.marks(ATTACKS, weapon).get(mark)


def _targets(state: State, card: Card) -> list[Card]:
    ctx = Context(state, card.controller)
    foes = fighters_of(state, card.controller.opponent)
    exposed = [each for each in foes if attack.allowed(ctx, card, each)]
    guards = [each for each in exposed if state.marks(ATTACKS, each).get("guards")]
    leader = leader_of(state, card.controller.opponent)
    found = [each for each in guards or exposed if is_rested(state, card, each)]
    return sorted(found, key=lambda each: each is not leader)


def _can_attack(ctx: Context, card: Card) -> bool:
    """Whether it has a target. Unless it can attack only some types, any that is exposed is one."""
    state = ctx.state
    if any(state.marks(ATTACKS, card).get("at once", ())):
        return bool(_targets(state, card))
    foes = fighters_of(state, card.controller.opponent)
    return any(attack.allowed(ctx, card, each) for each in foes)


class Assault(Offer):
    verb = "attack"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        card = self.card
        target = yield from ask_one(player, "target", _targets(state, card), card)
        if percent := _manner(state, card, "strays"):
            others = [each for each in fighters_of(state, player.opponent) if each is not target]
            if others and state.random.below(100) < percent:
                target = state.random.choice(others)
        state.count(attacks_key(card))
        state.data[FIGHT] = {card: target}
        state.schedule(Clash(card, card.life))
        yield from attack(Context(state, player).because(kind="battle"), card, target)


class Clash(Task):
    """It comes once the triggers of the declaration, and what follows from them, are done."""

    def __init__(self, attacker: Card, life: int) -> None:
        self.attacker = attacker
        self.life = life

    def run(self, state: State) -> Effect:
        yield from _clash(state, self.attacker, self.life, state.active)


def _clash(state: State, card: Card, life: int, side: Player) -> Effect:
    target = state.data[FIGHT][card]
    ctx = Context(state, side).because(kind="battle")
    is_on = card.life == life and card.controller is side and target.zone.in_play
    if is_on and not (is_dying(ctx, card) or is_dying(ctx, target)):
        blows = [(card, target), (target, card)]
        if _manner(state, card, "cleaves"):
            blows += [(card, e) for e in target.zone.cards if is_beside(ctx, e, target)]
        amounts = [strength_of(state, striker) for striker, _ in blows]
        with simultaneously(state):
            for (striker, struck), amount in zip(blows, amounts, strict=True):
                if amount:
                    source = state.game.mechanic(DirectAttacks).weapon_of(state, striker)
                    own = Context(state, striker.controller).because(kind="battle")
                    yield from deal_damage(own, struck, Damage(amount, "battle"), source or striker)
        if not state.depth:
            yield from after_events(state)
    del state.data[FIGHT]
    state.tick(RECORDS)
    if is_on:
        yield from finish_attack(ctx, card, target)


def _can_send(ctx: Context, attacker: Card, target: Card) -> bool:
    return attacker is not target and attacker.zone.in_play and target.zone.in_play


@action(can=_can_send, in_play_only=True, changes=RECORDS)
def send_against(ctx: Context, attacker: Card, target: Card) -> Asking[bool]:
    """An attack that an effect orders. No ban or guard stops it, and it uses up no attack."""
    state, side = ctx.state, attacker.controller
    if is_dying(ctx, attacker) or is_dying(ctx, target):
        return False
    outer, state.data[FIGHT] = state.data.get(FIGHT), {attacker: target}
    declared = Context(state, side).because(kind="battle", unstoppable=True)
    yield from attack(declared, attacker, target)
    yield from _clash(state, attacker, attacker.life, side)
    if outer:
        state.data[FIGHT] = outer
    return True


class DirectAttacks(Mechanic):
    class Settings(Mechanic.Settings):
        weapons: ZoneRef = ""
        """On its player's turn, a card here adds its power to the leader's and deals its damage."""
        needs_power: bool = True
        """A card with no power cannot attack."""

    needs = ("combat", "leaders")
    actions = {"attack": False}
    layers = (Layer.RULES,)

    def topics(self) -> Iterable[str]:
        return ["target"]

    def weapon_of(self, state: State, card: Card) -> Card | None:
        zone = state.active.zones.get(self.settings.weapons)
        is_armed = zone and zone.cards and card is leader_of(state, state.active)
        return zone.cards[-1] if zone and is_armed else None

    def derive(self, state: State, layer: Layer) -> None:
        leader = leader_of(state, state.active) if self.settings.weapons else None
        if leader and (weapon := self.weapon_of(state, leader)):
            numbers: Any = state.derived.edit(leader).numbers
            power = state.game.mechanic(Combat).settings.power
            numbers[power] = (numbers.get(power) or 0) + strength_of(state, weapon)

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if not window.free or window.player is not state.active or window.is_responding(state):
            return
        ctx = Context(state, state.active)
        for card in fighters_of(state, state.active):
            if strength_of(state, card) or not self.settings.needs_power:
                if has_attack_left(ctx, card) and _can_attack(ctx, card):
                    yield Assault(card)
