"""What every kind of attack on an ordinary turn shares: who may attack, how soon and how often."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any

from ..concepts.cards import CardType
from ..core.abilities import Layer
from ..core.actions import action
from ..core.cache import ANYTHING, RECORDS
from ..core.changes import change
from ..core.concept import predicate
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.references import NumberFieldRef, TypeRef
from ..core.state import State
from ..core.things import Card, Player, Thing, Zone

ATTACKS = "attacks"
"""The topic of the marks that say how a card attacks."""
FIGHT = "fight"
"""In `state.data`: the attack under way, as each attacker with what it attacks."""
_JOINED = "joined"
"""In a card's states: the turn in which it came to its side."""


@action(event_only=True, then="finish_attack")
def attack(ctx: Context, attacker: Card, target: Thing | None = None) -> None:
    """An attack is declared. No damage has been dealt yet."""


@action(event_only=True, after_the_fact=True)
def finish_attack(ctx: Context, attacker: Card, target: Thing | None = None) -> None:
    """An attack has dealt its damage."""


@change(Layer.RULES, topic=ATTACKS)
def hasten(ctx: Context, card: Card, kind: CardType | None = None) -> None:
    """It may attack on the turn that it joins its side: anything, or only cards of a type."""
    marks = ctx.state.derived.mark(card)
    marks["at once"] = (*marks.get("at once", ()), kind)


@change(Layer.RULES, topic=ATTACKS)
def attack_often(ctx: Context, card: Card, times: int) -> None:
    """So many times a turn. Of several such effects, the highest applies."""
    marks = ctx.state.derived.mark(card)
    marks["times"] = max(times, marks.get("times", 1))


@predicate(reads=RECORDS)
def is_attacking(ctx: Context, card: Card) -> bool:
    return card in ctx.state.data.get(FIGHT, ())


def attacks_key(card: Card) -> Hashable:
    return ATTACKS, card, card.life


def is_rested(state: State, card: Card, target: Thing | None = None) -> bool:
    """Whether it has been on its side long enough to attack: this target, or some."""
    if card.status.get(_JOINED) != state.turn:
        return True
    types = state.view(target).types if target else state.spec.types
    return any(
        each is None or each in types for each in state.marks(ATTACKS, card).get("at once", ())
    )


@predicate(reads=ANYTHING)
def has_attack_left(ctx: Context, card: Card) -> bool:
    state = ctx.state
    times = state.marks(ATTACKS, card).get("times", 1)
    return is_rested(state, card) and state.counts.get(attacks_key(card), 0) < times


def strength_of(state: State, card: Card) -> int:
    return max(state.view(card).numbers.get(state.game.mechanic(Combat).settings.power) or 0, 0)


def fighters_of(state: State, player: Player) -> list[Card]:
    kinds = state.game.mechanic(Combat).settings.fighters
    return [card for card in state.derived.of_types(tuple(kinds)) if card.controller is player]


class Combat(Mechanic):
    """A card attacks once a turn, and not on the turn that it joins its side."""

    class Settings(Mechanic.Settings):
        fighters: list[TypeRef]
        """The types that attack, block and can be attacked."""
        power: NumberFieldRef
        """The damage that a card deals in combat."""

    needs = ("phases", "direct_attacks|blocking")

    def moved(self, ctx: Context, card: Card, origin: Zone) -> None:
        if card.zone.in_play:
            card.status[_JOINED] = ctx.state.turn

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Card) and key == "exhausted" and key not in self.spec.states:
            return not has_attack_left(Context(state, thing.controller), thing)
        return NotImplemented

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        fight = state.data.get(FIGHT, {})
        return {"attacking": [fight[thing]]} if thing in fight else {}

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        if not isinstance(thing, Card) or key != "exhausted" or key in self.spec.states:
            return False
        if value is True:
            thing.status[_JOINED] = state.turn
            state.counts[attacks_key(thing)] = state.marks(ATTACKS, thing).get("times", 1)
        return isinstance(value, bool)
