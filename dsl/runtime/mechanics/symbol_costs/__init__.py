"""Costs written as symbols. Each is paid by one hand card, which goes face up to another zone.

A card pays for the symbol of its own attribute; a circled number takes that many of any cards.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NewType

from ...concepts.movement import move
from ...core.abilities import Activated, Layer
from ...core.actions import action
from ...core.cache import PILES
from ...core.changes import change
from ...core.concept import predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.printed import fold
from ...core.questions import Asking, Effect, Question
from ...core.references import FieldRef, ZoneRef
from ...core.things import Card

Symbols = NewType("Symbols", str)
Needs = list[list[Card]]
"""For each card that has to be given, the cards that would do."""
Others = Sequence[tuple[list[Card], int]]
"""Other costs that take cards: the options, and how many."""


def _rules(ctx: Context) -> SymbolCosts:
    return ctx.state.game.mechanic(SymbolCosts)


@predicate()
def pays_for(ctx: Context, card: Card, symbol: Symbols) -> bool:
    settings = _rules(ctx).settings
    own = ctx.view(card).tags.get(settings.attribute, ())
    return symbol in own or settings.wild in own


@lru_cache(maxsize=1024)
def _split(symbols: str, wild: str) -> list[str]:
    return re.findall(f"{re.escape(wild)}|.", symbols)


def _needs(ctx: Context, symbols: str) -> Needs:
    hand = [card for card in ctx.role("hand").cards if card is not ctx.source]
    needs: Needs = []
    for symbol in _split(symbols, _rules(ctx).settings.wild):
        if symbol.isnumeric():
            needs += [hand] * int(unicodedata.numeric(symbol))
        else:
            needs.append([card for card in hand if pays_for(ctx, card, Symbols(symbol))])
    return needs


def _can_meet(needs: Needs) -> bool:
    """Whether each need can have a card of its own."""
    given: dict[Card, list[Card]] = {}
    for need in needs:
        if not _meet(need, given, set()):
            return False
    return True


def _meet(need: list[Card], given: dict[Card, list[Card]], tried: set[Card]) -> bool:
    for card in need:
        if card not in tried:
            tried.add(card)
            if card not in given or _meet(given[card], given, tried):
                given[card] = need
                return True
    return False


def _spread(others: Others) -> Needs:
    return [options for options, count in others for _ in range(min(count, len(options) + 1))]


def fee(ctx: Context) -> str:
    """What it costs to play the card whose context this is."""
    assert ctx.source is not None
    printed = fold(ctx.source.printed.fields.get(_rules(ctx).settings.cost, ""))
    return printed + str(ctx.state.marks("surcharges", ctx.source).get("surcharge", ""))


def can_settle(ctx: Context, symbols: str, others: Others = ()) -> bool:
    return _can_meet(_needs(ctx, symbols) + _spread(others))


def settle(ctx: Context, symbols: str, others: Others = ()) -> Asking[bool]:
    """Pay the symbols in one choice, leaving enough for the other costs."""
    needs = _needs(ctx, symbols)

    def accepts(cards: list[Card]) -> bool:
        paid = [[card for card in need if card in cards] for need in needs]
        left = [[card for card in need if card not in cards] for need in _spread(others)]
        return _can_meet(paid + left)

    if not can_settle(ctx, symbols, others):
        return False
    if needs:
        options = [card for card in ctx.role("hand").cards if any(card in need for need in needs)]
        size = len(needs)
        cards = yield Question(ctx.actor, "pay", options, size, size, ctx.source, accepts)
        yield from move(ctx, cards, ctx.actor.zones[_rules(ctx).settings.paid_to])
    return True


@action(can=lambda ctx, symbols: can_settle(ctx, symbols), changes=0, reads=PILES, payment=True)
def pay_symbols(ctx: Context, symbols: Symbols) -> Effect:
    yield from settle(ctx, symbols)


@change(Layer.RULES, topic="surcharges")
def add_surcharge(ctx: Context, card: Card, symbols: Symbols) -> None:
    marks = ctx.state.derived.mark(card)
    marks["surcharge"] = marks.get("surcharge", "") + symbols


class SymbolCosts(Mechanic):
    roles = ("hand",)

    class Settings(Mechanic.Settings):
        cost: FieldRef
        """The field that holds a card's cost."""
        attribute: FieldRef
        """The tags field that says which symbol a card pays for."""
        wild: str
        """The symbol that any card pays for."""
        paid_to: ZoneRef
        """Where the cards that pay go."""

    @staticmethod
    def _is_billed(ctx: Context) -> bool:
        """Text with costs of its own settles the card's cost along with them."""
        ability = ctx.text.ability if ctx.text else None
        return isinstance(ability, Activated) and ability.cost is not None

    def can_pay(self, ctx: Context, card: Card) -> bool:
        return self._is_billed(ctx) or can_settle(ctx, fee(ctx))

    def pay(self, ctx: Context, card: Card) -> Effect:
        if not self._is_billed(ctx):
            yield from settle(ctx, fee(ctx))
