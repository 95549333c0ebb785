"""A squad's power, and the damage that it deals."""

from __future__ import annotations

from dataclasses import dataclass

from ...concepts.damage import Blow, damage_on, deal_damage
from ...core.abilities import Layer
from ...core.actions import simultaneously
from ...core.changes import change
from ...core.context import Context
from ...core.questions import Effect
from ...core.state import State
from ...core.things import Card, Field, Place, Thing
from ...core.triggers import after_events, run_checks
from ...core.windows import Task
from .settings import settings_of
from .squads import Squad, formed

BATTLE = "battle"
PIERCING = "piercing"
"""Damage that an effect deals to a squad, shared out like battle damage."""


@change(Layer.RULES, topic="strikes")
def strike_first(ctx: Context, squad: Squad) -> None:
    ctx.state.derived.mark(squad)["strikes first"] = True


@change(Layer.RULES, topic="strikes")
def strike_twice(ctx: Context, squad: Squad) -> None:
    """With the squads that strike first, and again with the rest."""
    ctx.state.derived.mark(squad)["strikes twice"] = True


@change(Layer.RULES, topic="strikes")
def overflow_to(ctx: Context, squad: Squad, place: Place) -> None:
    """What the enemy squad cannot absorb of its battle damage goes there."""
    ctx.state.derived.mark(squad)["overflow"] = place


@change(Layer.RULES, topic="strikes")
def strike_from_behind(ctx: Context, squad: Squad) -> None:
    ctx.state.derived.mark(squad)["from behind"] = True


@change(Layer.SET)
def add_to_power_with(ctx: Context, card: Card, field: Field, usual: Field) -> None:
    """The unit adds this field to its squad's power where it would add the usual one."""
    ctx.state.derived.edit(card.root()).marks[f"in place of {usual}"] = field


@change(Layer.SET)
def leave_out_of_power(ctx: Context, card: Card) -> None:
    ctx.state.derived.edit(card).marks["left out"] = True


@change(Layer.SET)
def count_while_spent(ctx: Context, card: Card) -> None:
    ctx.state.derived.edit(card).marks["counts while spent"] = True


@change(Layer.SET)
def fix_power(ctx: Context, squad: Squad, power: int) -> None:
    """Neither its units nor any modifier changes it."""
    ctx.state.derived.edit(squad).marks["fixed power"] = power


def derive_power(state: State, squad: Squad) -> None:
    """Add its units' share to whatever modifiers have put in the squad's own number."""
    settings, view = settings_of(state), state.derived.edit(squad)
    power = view.numbers.get(settings.power_field) or 0
    for unit in squad.units:
        own = state.view(unit)
        usual = settings.front_field if unit is squad.front else settings.rear_field
        field = own.marks.get(f"in place of {usual}", usual)
        spent = unit.status.get(settings.spent) and "counts while spent" not in own.marks
        if not (spent or unit.status.get("destroyed") or "left out" in own.marks):
            power += max(own.numbers.get(field) or 0, 0)
    view.numbers[settings.power_field] = view.marks.get("fixed power", power)


def share_out(ctx: Context, squad: Squad, amount: int) -> Effect:
    """Fill each unit's remaining toughness in turn. One that is immune still soaks its share."""
    striker: Squad | None = getattr(ctx.cause.damage, "by", None)
    marks = ctx.state.marks("strikes", striker) if striker else {}
    kind, field = BATTLE if striker else PIERCING, settings_of(ctx.state).toughness_field
    shares: list[tuple[Thing, int]] = []
    for unit in squad.units[:: -1 if "from behind" in marks else 1]:
        share = min(amount, max((ctx.number(unit, field) or 0) - damage_on(ctx, unit), 0))
        shares.append((unit, share))
        amount -= share
    if "overflow" in marks:
        shares.append((marks["overflow"], amount))
    for target, share in shares:
        if share:
            yield from deal_damage(ctx, target, Blow(share, kind, striker, True), striker)


@dataclass
class Strike(Task):
    """Squads that strike first do, and then the rest. Nobody acts in between."""

    def run(self, state: State) -> Effect:
        squads = list(formed(state).values())
        twice = [squad for squad in squads if "strikes twice" in state.marks("strikes", squad)]
        early = [s for s in squads if s in twice or "strikes first" in state.marks("strikes", s)]
        for wave in filter(None, (early, [s for s in squads if s in twice or s not in early])):
            blows = [blow for squad in wave if (blow := _blow(state, squad))]
            with simultaneously(state):
                for ctx, target, damage in blows:
                    yield from deal_damage(ctx, target, damage, damage.by)
            yield from after_events(state)
            while (yield from run_checks(state)):
                pass


def _blow(state: State, squad: Squad) -> tuple[Context, Thing, Blow] | None:
    ctx = Context(state, squad.side).because(kind=BATTLE)
    power = ctx.number(squad, settings_of(state).power_field)
    if not power or not squad.units or not (squad.enemy or squad.side is state.active):
        return None
    return ctx, squad.enemy or ctx.role("deck", ctx.opponent), Blow(power, BATTLE, squad)
