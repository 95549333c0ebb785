"""Coloured power that cards in play supply. Costs must reach it, and spend none of it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Any, NewType

from ...concepts.time import is_during
from ...core.abilities import Layer, Quality
from ...core.actions import action
from ...core.changes import change
from ...core.concept import noun, predicate, value
from ...core.context import Context
from ...core.corrections import Correction
from ...core.mechanic import Mechanic
from ...core.periods import TURN, Period
from ...core.printed import Printed, fold, split_tags
from ...core.questions import Fizzle
from ...core.references import FieldRef
from ...core.state import State
from ...core.things import Card, Player, Thing
from ..card_play.terms import cost_in, taken

Colour = NewType("Colour", str)
POWER = "power"


@value
@dataclass(frozen=True)
class Power:
    """An amount of one colour. With no colour, that of the card that supplies it."""

    amount: int
    colour: Colour | None = None


@value
@dataclass(frozen=True)
class Requiring(Quality):
    """A cost that asks for power of this colour, or of some other."""

    colour: Colour
    other: bool = False

    def holds(self, ctx: Context, thing: Thing) -> bool:
        settings, view = _rules(ctx).settings, ctx.view(thing)
        colours = view.tags.get(settings.colour, ()) if settings.specific in view.numbers else ()
        return any((each == self.colour) != self.other for each in colours)


def _rules(ctx: Context) -> Thresholds:
    return ctx.state.game.mechanic(Thresholds)


def _colours_of(ctx: Context, card: Card) -> list[str]:
    return sorted(ctx.view(card).tags.get(_rules(ctx).settings.colour, ()))


def _colours_asked(ctx: Context, card: Card) -> list[str]:
    """For its text, a card of two colours asks for the one that is not wild, or else the second."""
    colours, settings = _colours_of(ctx, card), _rules(ctx).settings
    if len(colours) < 2 or Correction.A_DUAL_CARD_ASKS_FOR_ONE_COLOUR in ctx.state.game.uncorrected:
        return colours
    printed = card.printed.fields.get(settings.colour, "")
    return [max(colours, key=lambda each: (each != settings.wild, printed.find(each)))]


@predicate()
def is_dual(ctx: Context, card: Card) -> bool:
    """It is printed with two demands for colours."""
    return "/" in fold(card.printed.fields.get(_rules(ctx).settings.specific, ""))


def _read(state: State, player: Player, colour: str | None = None) -> int:
    key = f"{POWER} {colour}" if colour else POWER
    return state.numbers(player, key).get(key) or 0


@change(Layer.LOSE)
def supply(ctx: Context, card: Card, power: Power) -> None:
    state = ctx.state
    view = state.views[card]
    if card.zone.in_play and "supplies none" not in view.marks:
        numbers = state.derived.edit(card.controller).numbers
        colour = view.marks.get("supplies") or power.colour
        colour = colour or min(view.tags.get(_rules(ctx).settings.colour) or [""])
        for key in (POWER, f"{POWER} {colour}") if colour else (POWER,):
            numbers[key] = (numbers.get(key) or 0) + power.amount


class Supplier(Card):
    """The sort of the power that a card supplies."""


@change(Layer.FORM)
def void_supply(ctx: Context, card: Supplier) -> None:
    ctx.state.derived.edit(card).marks["supplies none"] = True


@change(Layer.FORM)
def recolour_supply(ctx: Context, card: Supplier, colour: Colour) -> None:
    ctx.state.derived.edit(card).marks["supplies"] = colour


@noun()
def power_of(ctx: Context, player: Player, colour: Colour | None = None) -> int:
    return _read(ctx.state, player, colour)


@noun()
def by_turn(ctx: Context, own: int, enemy: int) -> int:
    """The first number in the user's turn, and the second in the opponent's."""
    return own if is_during(ctx, Period(TURN, ctx.you)) else enemy


@predicate()
def has_power(ctx: Context, total: int, specific: int = 0, colour: Colour | None = None) -> bool:
    """Whether the user has this much in all, and this much of a colour: by default, the card's."""
    if _read(ctx.state, ctx.you) < total:
        return False
    colours = [colour] if colour else [c for card in ctx.this for c in _colours_asked(ctx, card)]
    return not specific or any(_rules(ctx).meets(ctx, [(each, specific)]) for each in colours)


def _total_is_met(ctx: Context, card: Card) -> bool:
    return (ctx.number(card, _rules(ctx).settings.total) or 0) <= _read(ctx.state, ctx.actor)


@action(can=_total_is_met)
def meet_total(ctx: Context, card: Card) -> None:
    """Have the total that the card asks for. Power is never spent, so nothing else happens."""


def _specific_is_met(ctx: Context, card: Card) -> bool:
    return _rules(ctx).has_colours_for(Context(ctx.state, ctx.actor, card), card)


@action(can=_specific_is_met, payment=True)
def meet_specific(ctx: Context, card: Card) -> None:
    """Have the colours that the card asks for."""
    if not _specific_is_met(ctx, card):
        raise Fizzle


@change(Layer.RULES, topic="payable", selects_from="playable_cards")
def payable_with(ctx: Context, card: Card, colour: Colour) -> None:
    """This colour, too, counts toward what the card asks for."""
    marks = ctx.state.derived.mark(card)
    marks["payable with"] = (*marks.get("payable with", ()), colour)


class Thresholds(Mechanic):
    needs = ("card_play",)

    class Settings(Mechanic.Settings):
        name: str
        """What scenarios and views call a player's total."""
        colours: list[str]
        """Every colour."""
        colour: FieldRef
        """The field with a card's colours."""
        specific: FieldRef
        """The field with how much of each colour it asks for, parted by slashes."""
        total: FieldRef
        """The field with how much it asks for in all."""
        wild: str | None = None
        """Any one colour meets a demand for this one. Two such demands need two colours, and a
        third as well unless one of the two is the wild colour itself."""

    def meets(self, ctx: Context, demands: list[tuple[str, int]], also: Any = ()) -> bool:
        wild = self.settings.wild
        if len(demands) == 1 and not also and demands[0][0] in self.settings.colours:
            if demands[0][0] != wild:
                return _read(ctx.state, ctx.actor, demands[0][0]) >= demands[0][1]
        have = {c: n for c in self.settings.colours if (n := _read(ctx.state, ctx.actor, c))}
        fixed = [(colour, n) for colour, n in demands if colour != wild and n > 0]
        if any(sum(have.get(c, 0) for c in {colour, *also}) < n for colour, n in fixed):
            return False
        open_ = [n for colour, n in demands if colour == wild and n > 0]
        spare = [colour for colour in have if colour not in dict(fixed)]
        return any(
            all(have[colour] >= n for colour, n in zip(picked, open_, strict=True))
            and (len(open_) < 2 or wild in picked or len(spare) > len(open_))
            for picked in permutations(spare, len(open_))
        )

    def can_pay(self, ctx: Context, card: Card) -> bool:
        has_total = cost_in(ctx, card, self.settings.total) <= _read(ctx.state, ctx.actor)
        return has_total and self.has_colours_for(ctx, card)

    def has_colours_for(self, ctx: Context, card: Card) -> bool:
        demands = _demands(self, card.printed)
        if not demands or any(terms.free for terms in taken(ctx)):
            return True
        if change := cost_in(ctx, card, self.settings.specific) - demands[0][1]:
            demands = [(colour, amount + change) for colour, amount in demands]
        return self.meets(ctx, demands, ctx.state.marks("payable", card).get("payable with", ()))

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if isinstance(thing, Player) and key == self.settings.name:
            return _read(state, thing)
        return NotImplemented

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        if not isinstance(thing, Player):
            return {}
        name, colours = self.settings.name, self.settings.colours
        each = {colour + name: n for colour in colours if (n := _read(state, thing, colour))}
        return {name: _read(state, thing)} | each


@lru_cache(maxsize=4096)
def _demands(rules: Thresholds, card: Printed) -> list[tuple[str, int]]:
    """As printed: each colour, with how much of it."""
    settings, fields = rules.settings, card.fields
    amounts = map(int, re.findall(r"\d+", fields.get(settings.specific, "")))
    colours = split_tags(fields.get(settings.colour, ""), rules.spec.fields[settings.colour])
    colours = colours or [settings.wild]
    return [(colours[min(at, len(colours) - 1)], n) for at, n in enumerate(amounts)]
