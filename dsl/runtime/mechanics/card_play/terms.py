"""The terms on which a card is played: changes to its cost, and what is given in return."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from ...concepts.amounts import Delta, Measure
from ...concepts.cards import CardType
from ...concepts.modifiers import Adjustment
from ...core.abilities import Activated, Layer, Quotation
from ...core.changes import change
from ...core.concept import listed, value
from ...core.context import Context
from ...core.corrections import Correction
from ...core.declarations import MAX_X, can_declare, declare
from ...core.pending import Declaration
from ...core.periods import Period
from ...core.printed import Printed, fold
from ...core.questions import Asking, Effect, ask_one
from ...core.resolution import Resolution
from ...core.state import PLAYED
from ...core.things import Card, Field
from ..activation import is_affordable, pay

DECLARED_COSTS = "declared costs"
"""In `ctx.extra`: the costs that a card had where it was played from, which are the ones paid."""
TAKEN = "terms "
"""The names of a play's referents that hold the terms it has taken start with this."""


@value
@dataclass(frozen=True)
class EachX(Adjustment):
    """A change that is made X times, for an X that the player picks."""


@dataclass(frozen=True)
class Terms:
    """All that one text offers or demands for playing one card. They are taken whole."""

    via: str | None = None
    """The keyword that gives them. Such terms are a way to play of their own."""
    required: bool = False
    changes: tuple[Adjustment | Measure, ...] = ()
    each_x: tuple[Adjustment, ...] = ()
    x: int = 0
    free: bool = False
    payments: tuple[Quotation, ...] = ()
    sequels: tuple[Quotation, ...] = ()
    hosts: tuple[Card, ...] | None = None
    unlimited_times: int = 0
    """How often a turn they let a player ignore the limit on plays."""
    as_type: str | None = None
    period: Period | None = None


def _amend(ctx: Context, card: Card, amend: Callable[[Terms], Terms]) -> None:
    marks = ctx.state.derived.mark(card)
    known: dict[Hashable, Terms] = marks.get("terms", {})
    key = (ctx.source, ctx.text, ctx.since)
    marks["terms"] = known | {key: amend(known.get(key) or Terms(ctx.cause.keyword))}


@change(Layer.RULES, topic="terms", selects_from="playable_cards")
def playable_for(ctx: Context, card: Card, cost: Adjustment | Measure) -> None:
    if isinstance(cost, EachX):
        _amend(ctx, card, lambda terms: replace(terms, each_x=(*terms.each_x, cost)))
        return
    _amend(ctx, card, lambda terms: replace(terms, changes=(*terms.changes, cost)))


@change(Layer.RULES, topic="terms", selects_from="playable_cards")
def playable_free(ctx: Context, card: Card) -> None:
    _amend(ctx, card, lambda terms: replace(terms, free=True))


@change(Layer.RULES, topic="terms", selects_from="playable_cards", pays=True)
def in_return_for(ctx: Context, card: Card, payment: Quotation) -> None:
    _amend(ctx, card, lambda terms: replace(terms, payments=(*terms.payments, payment)))


@change(Layer.RULES, topic="terms", selects_from="playable_cards", pays=True)
def costs_besides(ctx: Context, card: Card, payment: Quotation) -> None:
    """Every play of the card must pay this too."""
    _amend(
        ctx,
        card,
        lambda terms: replace(terms, via=None, required=True, payments=(*terms.payments, payment)),
    )


@change(Layer.RULES, topic="terms", selects_from="playable_cards")
def if_played_so(ctx: Context, card: Card, sequel: Quotation) -> None:
    _amend(ctx, card, lambda terms: replace(terms, sequels=(*terms.sequels, sequel)))


@change(Layer.RULES, topic="terms")
def if_played_onto(ctx: Context, card: Card, hosts: list[Card]) -> None:
    _amend(ctx, card, lambda terms: replace(terms, hosts=tuple(hosts)))


@change(Layer.RULES, topic="terms", selects_from="playable_cards")
def playable_beyond_limit(ctx: Context, card: Card, times: int) -> None:
    _amend(ctx, card, lambda terms: replace(terms, unlimited_times=times))


@change(Layer.RULES, topic="terms", selects_from="playable_cards")
def playable_as(ctx: Context, card: Card, kind: CardType, period: Period) -> None:
    """For nothing, with no chance to answer, and as that type's play of the turn."""
    _amend(ctx, card, lambda terms: replace(terms, as_type=kind, period=period, free=True))


@change(Layer.RULES, topic="surcharges")
def surcharge(ctx: Context, card: Card, kind: CardType, cost: Adjustment) -> None:
    """The opponent's cards of a type cost more if they target this card's play."""
    marks = ctx.state.derived.mark(card)
    marks["surcharges"] = (*marks.get("surcharges", ()), (kind, cost, ctx.cause.keyword))


@change(Layer.RULES, topic="surcharges", selects_from="playable_cards")
def ignore_surcharges(ctx: Context, card: Card, keyword: str) -> None:
    ctx.state.derived.mark(card)[f"ignores {keyword}"] = True


def terms_of(ctx: Context, card: Card) -> list[Terms]:
    return list(ctx.state.marks("terms", card).get("terms", {}).values())


def taken(ctx: Context) -> list[Terms]:
    found: list[Terms] = []
    for name, held in vars(ctx.the).items():
        if name.startswith(TAKEN):
            found += held
    return found


@lru_cache(maxsize=8192)
def is_variable(card: Printed, field: str) -> bool:
    return "X" in fold(card.fields.get(field, ""))


def standing_cost(ctx: Context, card: Card, field: str) -> int | None:
    """It may be below 0, since a cost is floored only once every change is made."""
    is_signed = Correction.COSTS_ARE_FLOORED_LAST not in ctx.state.game.uncorrected
    return ctx.number(card, field, is_signed)


def cost_in(ctx: Context, card: Card, field: str) -> int:
    """A card's cost in one field, with the X, terms and targets of this play."""
    declared = ctx.extra.get(DECLARED_COSTS, {}) if card is ctx.source else {}
    cost = (declared[field] if field in declared else standing_cost(ctx, card, field)) or 0
    if not vars(ctx.the):  # Nothing has been chosen.
        return max(cost, 0)
    cost += ctx.the.X or 0 if is_variable(card.printed, field) else 0
    terms = taken(ctx)
    if any(each.free for each in terms):
        return 0
    changes = [c for each in terms for c in each.changes if c.field == field]
    for each in changes:
        if isinstance(each, Measure) and isinstance(each.bound, int):
            cost = each.bound
    cost += sum(each.by for each in changes if isinstance(each, Adjustment))
    return max(cost + _surcharges(ctx, card, Field(field)), 0)


def _surcharges(ctx: Context, card: Card, field: Field) -> int:
    plays = ctx.opponent.zones[PLAYED].cards
    if not plays:
        return 0
    view, own = ctx.state.view(card), ctx.state.marks("surcharges", card)
    named = [thing for held in vars(ctx.the).values() for thing in listed(held)]
    return sum(
        cost.by
        for target in plays
        if target in named
        for kind, cost, keyword in ctx.state.marks("surcharges", target).get("surcharges", ())
        if kind in view.types and cost.field == field and f"ignores {keyword}" not in own
    )


def _abilities(quotations: tuple[Quotation, ...]) -> list[Activated]:
    return [line for each in quotations for line in each.lines if isinstance(line, Activated)]


def _apart(ctx: Context, terms: Terms) -> Context:
    """Quoted text has names of its own, and shares only the play's X."""
    own = Context(ctx.state, ctx.you, ctx.source)
    vars(own.the)["X"] = terms.x or ctx.the.X
    return own


def can_meet(ctx: Context, terms: Terms) -> bool:
    if terms.hosts is not None and not any(host in terms.hosts for host in ctx.the.host):
        return False
    return all(_can_give(_apart(ctx, terms), each) for each in _abilities(terms.payments))


def asks_for_x(terms: Terms) -> bool:
    steps = (step for each in _abilities(terms.payments) for step in each.declares)
    return not terms.each_x and any(step.name == "X" for step in steps)


def _steps(ctx: Context, ability: Activated) -> list[Declaration]:
    return [step for step in ability.declares if step.name != "X" or not ctx.the.X]


def _can_give(ctx: Context, payment: Activated) -> bool:
    return can_declare(ctx, _steps(ctx, payment), lambda ctx: is_affordable(ctx, payment))


def _carry_out(ctx: Context, ability: Activated) -> Effect:
    if _can_give(ctx, ability):
        yield from declare(ctx, _steps(ctx, ability), lambda ctx: is_affordable(ctx, ability))
        yield from pay(ctx.seal(), ability)
        yield from Resolution(ctx, ability).resolve()


def meet(ctx: Context, terms: Terms) -> Effect:
    for payment in _abilities(terms.payments):
        yield from _carry_out(_apart(ctx, terms).because(kind="cost"), payment)


def follow(ctx: Context, terms: Terms) -> Effect:
    for sequel in _abilities(terms.sequels):
        yield from _carry_out(_apart(ctx, terms), sequel)


@dataclass(frozen=True)
class TakeTerms(Declaration):
    """Whether a play takes some terms, and with what X."""

    name: str
    terms: Terms
    optional: bool

    def _with_x(self, x: int) -> Terms:
        more = (Adjustment(each.field, Delta(each.by * x)) for each in self.terms.each_x)
        return replace(self.terms, changes=(*self.terms.changes, *more), x=x)

    def _most_x(self, ctx: Context) -> int:
        """An X that takes a cost below 0 gains nothing."""
        cuts = (each.field for each in self.terms.each_x if each.by < 0)
        return max((ctx.number(c, f) or 0 for f in cuts for c in ctx.this), default=MAX_X)

    def choices(self, ctx: Context) -> Iterator[list[Terms]]:
        if self.terms.each_x:
            yield from ([self._with_x(x)] for x in range(1, self._most_x(ctx) + 1))
        else:
            yield [self.terms]
        if self.optional:
            yield []

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[list[Terms]]:
        options = list(filter(works, self.choices(ctx)))
        taking = {option[0].x: option for option in options if option}
        if not taking:
            return []
        answers = [True, False] if [] in options else [True]
        if self.optional and not (yield from ask_one(ctx.actor, "may", answers, ctx.source)):
            return []
        if not self.terms.each_x:
            return taking[0]
        return taking[(yield from ask_one(ctx.actor, "number", list(taking), ctx.source))]
