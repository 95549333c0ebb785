"""Casting cards and skills: a price in points, levels and time, and a limited number of slots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NewType

from ...concepts.movement import enter, move, owners, relocate
from ...core.abilities import Activated, Layer, Text
from ...core.actions import action
from ...core.cache import RECORDS
from ...core.changes import change
from ...core.concept import note, predicate, value
from ...core.context import Context
from ...core.declarations import can_declare, declare
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.printed import fold
from ...core.questions import Asking, Effect
from ...core.references import Count, FieldRef, TypeRef, ZoneRef
from ...core.resolution import can_happen
from ...core.state import PLAYED, State
from ...core.things import Card, Player, Thing
from ...core.windows import Offer, Window
from ..activation import TextOffer, is_affordable, is_timely, pay
from ..casting_clock import Cast, timeline
from ..gauges import Gauges, level, set_level

SkillKind = NewType("SkillKind", str)


@value
@dataclass(frozen=True)
class CastingPrice:
    points: int
    levels: str = ""
    """Each level's name, once for every point of it that is needed."""
    frames: int = 0


def _priced(price: CastingPrice | int) -> CastingPrice:
    return price if isinstance(price, CastingPrice) else CastingPrice(price)


def _can_pay(ctx: Context, price: CastingPrice | int) -> bool:
    state, player, price = ctx.state, ctx.you, _priced(price)
    gauges = state.game.mechanic(Gauges).settings
    if level(state, player, gauges.pool) < price.points:
        return False
    if any(level(state, player, name) < price.levels.count(name) for name in gauges.levels):
        return False
    slots: int = state.game.mechanic(Casting).settings.slots
    return not price.frames or len(casts_of(state, player)) < slots


@action(can=_can_pay, changes=0, reads=RECORDS)
def pay_casting_price(ctx: Context, price: CastingPrice | int) -> None:
    pool, price = ctx.state.game.mechanic(Gauges).settings.pool, _priced(price)
    set_level(ctx.state, ctx.you, pool, level(ctx.state, ctx.you, pool) - price.points)
    ctx.extra["frames"] = price.frames


@change(Layer.RULES, topic="prices")
def castable_for(ctx: Context, card: Card, price: CastingPrice | int) -> None:
    """Another price for the card, known by the keyword that gives it."""
    marks = ctx.state.derived.mark(card)
    name = ctx.cause.keyword or "price"
    marks["prices"] = (*marks.get("prices", ()), (name, _priced(price)))


@note(on=("Activated",))
def is_skill(kind: SkillKind, anywhere: bool = False) -> dict[str, Any]:
    return {"notes": {"skill": kind}} | ({"anywhere": True} if anywhere else {})


@action(event_only=True, from_anywhere=True)
def cast_card(ctx: Context, card: Card) -> None:
    """A card is paid for, and its cast begins."""


@action(event_only=True)
def cast_skill(ctx: Context, card: Card, skill: SkillKind | None = None) -> None:
    """A skill is paid for, and its cast begins. A ban on this also fails a cast under way."""


@action(event_only=True, after_the_fact=True)
def finish_skill(ctx: Context, card: Card, skill: SkillKind | None = None) -> None:
    """A skill has taken effect."""


@predicate(reads=RECORDS)
def is_casting(ctx: Context, card: Card) -> bool:
    return any(c.card is card and not c.ctx.has_lost(card) for c in timeline(ctx.state).casts)


def casts_of(state: State, player: Player) -> list[Cast]:
    return [cast for cast in timeline(state).casts if cast.side is player]


def start(cast: Cast) -> Effect:
    cast.take_aim()
    cast.left = cast.ctx.extra.get("frames", 0)
    if cast.left:
        timeline(cast.ctx.state).casts.append(cast)
        cast.ctx.state.tick(0)
    else:
        yield from cast.resolve()


class CardCast(Cast):
    def resolve(self) -> Asking[bool]:
        ctx, card = self.ctx, self.ctx.source
        assert card is not None
        if ctx.has_lost(card):
            return False
        waiting = card.zone
        resolved = yield from super().resolve()
        if resolved and ctx.state.spec.types[card.printed.type].stays:
            resolved = bool((yield from enter(ctx, card, ctx.role("home"), True)))
        if card.zone is waiting:
            yield from move(ctx.because(kind="rule"), card, owners(ctx, "discard"))
        return resolved


class SkillCast(Cast):
    def resolve(self) -> Asking[bool]:
        ctx, card = self.ctx, self.ctx.source
        assert card is not None and self.ability is not None
        kind = self.ability.notes.get("skill")
        if not cast_skill.allowed(ctx, card, kind) or not (yield from super().resolve()):
            return False
        yield from finish_skill(ctx, card, kind)
        return True


class CastCard(Offer):
    verb = "play"
    card: Card

    def __init__(
        self, card: Card, text: Text | None, price: CastingPrice, name: str | None = None
    ) -> None:
        self.card = card
        self.text = text
        self.price = price
        if name:
            self.verb, self.ability = "use", name
        ability = text.ability if text else None
        self.spell = ability if isinstance(ability, Activated) else None

    def is_open(self, state: State, player: Player) -> bool:
        ctx, card, spell = Context(state, player, self.card, self.text), self.card, self.spell
        return (
            _can_pay(ctx, self.price)
            and all(mechanic.can_pay(ctx, card) for mechanic in state.game.mechanics)
            and cast_card.allowed(ctx, card)
            and (
                not spell or is_timely(ctx, spell) and can_declare(ctx, spell.declares, self._fits)
            )
        )

    def _fits(self, ctx: Context) -> bool:
        return self.spell is None or can_happen(ctx, self.spell)

    def announce(self, state: State, player: Player) -> Asking[CardCast]:
        """Pick targets and pay."""
        ctx, card = Context(state, player, self.card, self.text), self.card
        yield from declare(ctx, self.spell.declares if self.spell else (), self._fits)
        zone = state.game.mechanic(Casting).settings.zone if self.price.frames else PLAYED
        relocate(ctx, card, player.zones[zone])
        ctx.seal()
        for mechanic in state.game.mechanics:
            yield from mechanic.pay(ctx.because(kind="cost"), card)
        yield from pay_casting_price(ctx.because(kind="cost"), self.price)
        yield from cast_card(ctx, card)
        return CardCast(ctx, self.spell)

    def perform(self, state: State, player: Player) -> Effect:
        yield from start((yield from self.announce(state, player)))


class CastSkill(TextOffer):
    def perform(self, state: State, player: Player) -> Effect:
        skill = self.text.ability
        assert isinstance(skill, Activated)
        ctx = Context(state, player, self.card, self.text)
        yield from declare(ctx, skill.declares, lambda ctx: is_affordable(ctx, skill))
        state.count((self.card, self.card.life, self.text))
        ctx.seal()
        yield from pay(ctx, skill)
        yield from cast_skill(ctx, self.card, skill.notes["skill"])
        yield from start(SkillCast(ctx, skill))


class Casting(Mechanic):
    needs = ("casting_clock", "gauges")
    roles = ("discard", "hand", "home")

    class Settings(Mechanic.Settings):
        zone: ZoneRef
        """Where a card waits while it is cast."""
        slots: Count
        """How many casts a player can have under way."""
        points_field: FieldRef
        """What a card takes from the pool."""
        levels_field: FieldRef
        """The levels that it asks for."""
        time_field: FieldRef
        """How many frames it takes."""
        time_left: str
        """What scenarios and views call the time that a cast still needs."""
        types: list[TypeRef]
        """The types that are cast whenever their player may act."""
        skill_holders: dict[str, list[str]] = {}
        """For a kind of skill that not every card can have, the types that can."""
        limits: dict[str, str] = {}
        """For a type, the player's number that says how many may be cast in a turn."""
        one_cast_a_skill: bool = False
        """A card cannot start a skill that it is still casting."""

    actions = {"play": False, "use": False}

    def ways(self, state: State, player: Player, card: Card, timed: bool = True) -> list[CastCard]:
        """How the card can be cast now: for its printed price first."""
        view, settings = state.view(card), self.settings
        printed = CastingPrice(
            max(view.numbers.get(settings.points_field) or 0, 0),
            fold(card.printed.fields.get(settings.levels_field, "")),
            max(view.numbers.get(settings.time_field) or 0, 0),
        )
        spells = (t for t in view.texts if isinstance(t.ability, Activated))
        text = next((each for each in spells if "skill" not in each.ability.notes), None)
        found = [
            CastCard(card, text, price if timed else replace(price, frames=0), name)
            for name, price in ((None, printed), *state.marks("prices", card).get("prices", ()))
        ]
        return [way for way in found if way.is_open(state, player)]

    def can_pay(self, ctx: Context, card: Card) -> bool:
        state, kind = ctx.state, card.printed.type
        limit = self.settings.limits.get(kind)
        return not limit or state.counts.get((ctx.you, kind), 0) < level(state, ctx.you, limit)

    def pay(self, ctx: Context, card: Card) -> Effect:
        ctx.state.count((ctx.you, card.printed.type))
        yield from ()

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        if not window.free:
            return
        player = window.player
        hand = player.zones[self.spec.roles["hand"]].cards
        for card in hand:
            if card.printed.type in self.settings.types:
                yield from self.ways(state, player, card)
        for card in (*hand, *state.in_play()):
            if card.controller is player:
                yield from self._skills(state, player, card)

    def _skills(self, state: State, player: Player, card: Card) -> Iterator[Offer]:
        """A skill that works outside play works only from the hand."""
        number = 0
        for text in state.view(card).texts:
            skill = text.ability
            if not isinstance(skill, Activated) or "skill" not in skill.notes:
                continue
            number += text.keyword is None
            if skill.anywhere != card.zone.in_play and _is_ready(
                Context(state, player, card, text)
            ):
                yield CastSkill(card, text, text.keyword.name if text.keyword else str(number))

    def observes(self, kind: str) -> bool:
        return kind in ("move", "discard")

    def observe(self, state: State, event: Event) -> None:
        if event.kind == "move":
            line = timeline(state)
            line.casts[:] = [
                c for c in line.casts if not (isinstance(c, CardCast) and c.card is event.subject)
            ]
        elif event.kind == "discard" and event.destroyed:
            # What its destruction triggered can still find a card where that sent it.
            for pending in state.triggered:
                if any(each.subject is event.card for each in pending.ctx.extra.get("events", ())):
                    pending.ctx.known[event.card] = event.card.life

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        if not isinstance(thing, Player):
            return {}
        casts = casts_of(state, thing)
        return {
            "casting": [c.card for c in casts],
            self.settings.time_left: [c.left for c in casts],
        }

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if key == self.settings.zone and isinstance(thing, Player):
            return len(casts_of(state, thing))
        if key == self.settings.time_left and isinstance(thing, Card):
            unit = self.spec.mechanics["casting_clock"]["unit"]
            return next((f"{c.left}{unit}" for c in timeline(state).casts if c.card is thing), None)
        return NotImplemented


def _is_under_way(ctx: Context) -> bool:
    casts = (each.ctx for each in timeline(ctx.state).casts)
    same = (each for each in casts if each.source is ctx.source and each.text == ctx.text)
    return any(not each.has_lost(ctx.source) for each in same)


def _is_ready(ctx: Context) -> bool:
    assert ctx.source and ctx.text and isinstance(ctx.text.ability, Activated)
    card, skill = ctx.source, ctx.text.ability
    used = ctx.state.counts.get((card, card.life, ctx.text), 0)
    return (
        (skill.limit is None or used < skill.limit)
        and not (ctx.state.game.mechanic(Casting).settings.one_cast_a_skill and _is_under_way(ctx))
        and is_timely(ctx, skill)
        and cast_skill.allowed(ctx, card, skill.notes["skill"])
        and can_declare(ctx, skill.declares, lambda ctx: is_affordable(ctx, skill))
    )
