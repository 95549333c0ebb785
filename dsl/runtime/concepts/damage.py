"""Damage and destruction, and lessening damage. The pack's rules say what follows from each."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ..core.actions import action
from ..core.cache import ANYTHING, RECORDS, STATUS
from ..core.concept import listed, note, noun, predicate, value
from ..core.context import Context
from ..core.declarations import Target
from ..core.events import Cause, Event, Reason, fits
from ..core.history import can_prevent, is_watched, record, report
from ..core.questions import Asking, Effect, ask_one
from ..core.things import Card, Field, Thing
from .amounts import Bound


@value
@dataclass(frozen=True)
class Damage(Reason):
    """Of kind `effect`, `battle` or a mechanic's own. In a pattern, None matches any."""

    amount: int | None = None
    kind: str | None = None

    traits = {"needs": ("amount",)}

    def covers(self, other: object) -> bool:
        if not isinstance(other, Damage) or self.amount not in (None, other.amount):
            return False
        battle = other.kind == "battle"
        return self.kind in (None, other.kind) or (self.kind == "effect" and not battle)

    def explains(self, ctx: Context, event: Event) -> bool:
        return self.covers(event.damage or event.cause.damage)


@value
@dataclass(frozen=True)
class SizedDamage(Damage):
    """In a pattern, damage whose amount is within a bound."""

    bound: Bound = Bound()

    def covers(self, other: object) -> bool:
        return (
            isinstance(other, Damage) and super().covers(other) and self.bound.covers(other.amount)
        )


def _can_be_hurt(ctx: Context, target: Thing, damage: Damage) -> bool:
    if isinstance(target, Card) and not target.zone.in_play:
        return False
    if ctx.state.spec.options.get("cards_deal_damage"):
        return (damage.amount or 0) > 0
    return damage.amount is not None


def _describe_damage(ctx: Context, event: Event) -> None:
    card, spec = event.subject, ctx.state.spec
    if spec.options.get("cards_deal_damage"):
        event.roles["source"] = event.source or ctx.source
    if isinstance(card, Card) and card.host and spec.options.get("hosts_take_damage"):
        if not ctx.view(card).numbers.keys().isdisjoint(spec.stats):
            event.subject = event.roles["target"] = card.root()
            event.life = event.subject.life


@action(
    can=_can_be_hurt,
    describe=_describe_damage,
    in_play_only=True,
    event_only=("source",),
    changes=STATUS,
)
def deal_damage(
    ctx: Context, target: Thing, damage: Damage, source: Thing | None = None
) -> Asking[bool]:
    """A card keeps its damage. For anything else, a mechanic says what damage does."""
    if (damage.amount or 0) <= 0:
        return False
    if isinstance(target, Card):
        target.status["damage"] = target.status.get("damage", 0) + damage.amount
        target.status["hurt by"] = ctx.because(damage=damage).cause
        return True
    for mechanic in ctx.state.game.mechanics:
        if (
            yield from mechanic.take_damage(ctx.because(damage=damage), target, damage.amount or 0)
        ):
            return True
    return False


@noun(reads=STATUS)
def damage_on(ctx: Context, card: Card) -> int:
    return int(ctx.status(card, "damage") or 0)


@predicate(reads=STATUS)
def damage_reaches(ctx: Context, card: Card, field: Field) -> bool:
    return bool(0 < damage_on(ctx, card) >= (ctx.number(card, field) or 0))


@action(can=lambda ctx, card: bool(card.status.get("damage")), changes=STATUS, reads=STATUS)
def clear_damage(ctx: Context, card: Card) -> None:
    card.status.pop("damage", None)
    card.status.pop("hurt by", None)


def _intact(ctx: Context, card: Card) -> bool:
    return card.zone.in_play and not card.status.get("destroyed")


@action(can=_intact, in_play_only=True, changes=STATUS, reads=STATUS)
def destroy(ctx: Context, card: Card) -> bool:
    """Mark a card and the cards on it as destroyed."""
    if not _intact(ctx, card):
        return True
    for each in [card, *card.attached()]:
        if _intact(ctx, each):
            each.status |= {"destroyed": True, "destroyed by": ctx.cause}
            if each is not card:
                record(ctx.state, Event("destroy", ctx, {"card": each}), STATUS)
    return True


@action(can=_intact, changes=0, reads=STATUS)
def destroy_by_its_damage(ctx: Context, card: Card) -> Asking[bool]:
    return bool((yield from destroy(ctx.because(card.status.get("hurt by")), card)))


@action(can=_intact, changes=0, reads=STATUS)
def destroy_regardless(ctx: Context, card: Card) -> Asking[bool]:
    return bool((yield from destroy(ctx.because(unstoppable=True), card)))


@action(
    can=lambda ctx, card: card.zone.in_play and bool(card.status.get("destroyed")),
    changes=STATUS,
    reads=STATUS,
)
def cancel_destruction(ctx: Context, card: Card) -> None:
    for each in [card, *card.attached()]:
        if each is not card and each.status.get("destroyed"):
            event = Event("cancel_destruction", ctx, {"card": each})
            report(ctx.state, event, is_watched(ctx.state, event.kind))
        for mark in ("destroyed", "destroyed by", "damage", "hurt by"):
            each.status.pop(mark, None)


DAMAGE_TO_ALL = "damage_to_all"
"""Among an ability's causes: it damages 全ての cards of some kind, whatever else it targets."""


@dataclass(frozen=True)
class Blow(Damage):
    """Damage that knows who dealt it, and whether it is a share of a larger whole."""

    by: Thing | None = None
    share: bool = False


@value
@dataclass(frozen=True)
class DamageFlow(Reason):
    """Damage to certain things, from certain things, or both."""

    damage: Damage
    to: list[Thing] | None = None
    source: list[Thing] | None = None

    def explains(self, ctx: Context, event: Event) -> bool:
        dealing = event.kind == "deal_damage"
        damage = event.damage if dealing else event.cause.damage
        source = getattr(damage, "by", None) or event.source or event.cause.source
        if dealing and self.to is None and getattr(damage, "share", False):
            return False  # It has applied to the whole.
        return (
            fits(damage, self.damage)
            and (self.to is None or fits(event.subject, self.to))
            and (self.source is None or fits(source, self.source))
        )


@note(on=("Activated", "Triggered", "Continuous"))
def cannot_be_lessened() -> dict[str, Any]:
    return {"notes": {"not lessened": True}}


def _change_amount(ctx: Context, by: int) -> int:
    """Returns by how much it changed."""
    assert ctx.event is not None
    if "not lessened" in ctx.event.cause.notes or not can_prevent(ctx, ctx.event):
        return 0
    damage: Damage = ctx.event.damage
    before = damage.amount or 0
    after = max(before + by, 0)
    ctx.event.roles["damage"] = replace(damage, amount=after)
    ctx.event.cancelled = not after
    return after - before


@action(amends="deal_damage")
def lessen_damage(ctx: Context, amount: int) -> None:
    _change_amount(ctx, -max(amount, 0))


@action(amends="deal_damage")
def raise_damage(ctx: Context, amount: int) -> None:
    """Damage that is shared out is raised once, as a whole."""
    assert ctx.event is not None
    damage: Damage = ctx.event.damage
    if not getattr(damage, "share", False):
        ctx.event.roles["damage"] = replace(damage, amount=(damage.amount or 0) + max(amount, 0))


@action(amends="deal_damage")
def multiply_damage(ctx: Context, factor: int, only: list[Damage] | None = None) -> None:
    assert ctx.event is not None
    damage: Damage = ctx.event.damage
    if only is not None and not any(each.covers(damage) for each in listed(only)):
        return
    if factor < 1:
        _change_amount(ctx, -(damage.amount or 0))
    else:
        ctx.event.roles["damage"] = replace(damage, amount=(damage.amount or 0) * factor)


@action(amends="deal_damage")
def prevent_damage(ctx: Context) -> None:
    assert ctx.event is not None
    ctx.event.cancelled = can_prevent(ctx, ctx.event)


@action(amends="deal_damage")
def absorb_damage(ctx: Context, total: int) -> None:
    """Lessen it by what is left of a total: one for each lasting effect, or for each turn."""
    state = ctx.state
    lasting = any(each.ctx.extra is ctx.extra for each in state.lasting)
    used = ctx.extra if lasting else state.counts
    key = f"absorbed {ctx.source and ctx.source.key} {ctx.cause.text}"
    used[key] = used.get(key, 0) - _change_amount(ctx, -max(total - used.get(key, 0), 0))


@action(amends="deal_damage")
def redirect_damage(ctx: Context, to: list[Thing], also: bool = False) -> Effect:
    """Deal it to these in place of its target, or as well. With none of them left, it goes on."""
    event = ctx.event
    assert event is not None
    to = deal_damage.among(ctx, listed(to), event.damage)
    if others := [each for each in to if each is not event.subject]:
        event.cancelled = not also and len(others) == len(to)
        own = ctx.because(event.cause, notes={**event.cause.notes, **ctx.cause.notes})
        yield from deal_damage(own, others, event.damage, event.source)


@action(can=lambda ctx, targets, damage: deal_damage.possible(ctx, targets, damage))
def divide_damage(ctx: Context, targets: list[Card], damage: Damage) -> Effect:
    """The player shares it out. Each target gets at least 1 while it lasts."""
    left, shares = damage.amount or 0, []
    for index, target in enumerate(targets):
        later = len(targets) - index - 1
        share = min(left, 1) if later else left
        if later and left - later > 1:
            share = yield from ask_one(ctx.actor, "number", range(1, left - later + 1), target)
        shares.append((target, share))
        left -= share
    for target, share in shares:
        yield from deal_damage(ctx, target, replace(damage, amount=share))


@noun()
def amount_of_damage(ctx: Context, damage: list[Damage]) -> int:
    """The total. Shares do not count beside their whole."""
    wholes = [each for each in damage if not getattr(each, "share", False)]
    return sum(each.amount or 0 for each in wholes or damage)


@predicate(reads=RECORDS | STATUS)
def is_damaged(ctx: Context, card: Card, damage: Damage) -> bool:
    """It has damage on it now, some of it of this kind."""
    if not damage_on(ctx, card) or damage.amount not in (None, damage_on(ctx, card)):
        return False
    dealt = (e for e in ctx.state.history if e.kind == "deal_damage" and e.subject is card)
    return damage.kind is None or any(Damage(kind=damage.kind).covers(e.damage) for e in dealt)


@dataclass(frozen=True)
class Threat(Reason):
    """One effect, which had yet to resolve when text named it."""

    cause: Cause

    def explains(self, ctx: Context, event: Event) -> bool:
        return (event.cause.source, event.cause.text) == (self.cause.source, self.cause.text)


@noun(reads=ANYTHING, spreads=True, fixed_now=True)
def threats_to(ctx: Context, card: list[Card], by: list[Reason] | None = None) -> list[Threat]:
    """The unresolved effects that would damage them: by name, by 全ての, or naming no card."""
    found = []
    for pending in ctx.state.stack:
        causes = pending.ability.causes if pending.ability and not pending.negated else ()
        if "deal_damage" not in causes and "divide_damage" not in causes:
            continue
        aimed = [] if DAMAGE_TO_ALL in causes else pending.targets()
        for target in (each for each in listed(card) if each in aimed or not aimed):
            event = Event("deal_damage", pending.ctx, {"target": target, "damage": Damage()})
            if not by or any(reason.explains(ctx, event) for reason in listed(by)):
                found.append(Threat(event.cause))
    return found


@predicate(reads=ANYTHING)
def is_threatened(ctx: Context, card: Card, by: list[Reason] | None = None) -> bool:
    """An unresolved effect would damage it."""
    return bool(threats_to(ctx, card, by))


@action()
def evade(ctx: Context, card: Card) -> None:
    """Unresolved effects that name it as a target lose it."""
    for pending in ctx.state.stack:
        names = (step.name for step in pending.declared if isinstance(step, Target))
        if any(card in getattr(pending.ctx.the, name) for name in names):
            pending.ctx.known[card] = -1
