"""A zone whose cards stand in a row, each with a position and neighbours. Gaps close."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ...concepts.movement import home_of
from ...core.concept import predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.pending import Declaration
from ...core.questions import Asking, Question
from ...core.references import PlayZoneRef
from ...core.state import PLAYED, State
from ...core.things import Card, Zone

POSITION = "position"
Order = tuple[int, ...]
"""Sorts a row from the left. A longer one falls just to the right of the one that it extends."""


def _orders(state: State) -> dict[Card, Order]:
    """A card that has left a row keeps its last."""
    orders: dict[Card, Order] = state.data.setdefault("row orders", {})
    return orders


@predicate(identifies=True)
def is_beside(ctx: Context, card: Card, other: Card) -> bool:
    """It is the nearest card on either side of the other, or of where that last stood."""
    row, orders = ctx.zone_of(other), _orders(ctx.state)
    if card.zone is not row or card is other or not (card in orders and other in orders):
        return False
    low, high = sorted((orders[card], orders[other]))
    return not any(low < orders[each] < high for each in row.cards)


@predicate(identifies=True)
def is_right_of(ctx: Context, card: Card, other: Card) -> bool:
    """It is the nearest card on the other's right."""
    orders = _orders(ctx.state)
    return is_beside(ctx, card, other) and orders[card] > orders[other]


@dataclass(frozen=True)
class PickPosition(Declaration):
    row: str
    name: str = POSITION

    def choices(self, ctx: Context) -> Iterator[int]:
        yield len(ctx.you.zones[self.row].cards) + 1

    def ask(self, ctx: Context, works: Callable[[Any], bool]) -> Asking[int]:
        places = list(range(next(self.choices(ctx)), 0, -1))
        answer: list[int] = yield Question(
            ctx.you, POSITION, places, source=ctx.source, strict=True
        )
        return answer[0]


class Rows(Mechanic):
    """A played card goes where its player says. One that a card of the row brings in goes to that
    card's right, or into its place if it has gone. Any other goes to the right end."""

    class Settings(Mechanic.Settings):
        zone: PlayZoneRef
        """The zone that is a row."""

    def topics(self) -> Iterable[str]:
        return [POSITION]

    def begin(self, state: State, at: str | None) -> None:
        for player in state.players:
            row = player.zones[self.settings.zone].cards
            _orders(state).update({card: (card.arrived,) for card in row})

    def declarations(self, ctx: Context, card: Card) -> Iterable[Declaration]:
        row = self.settings.zone
        return [PickPosition(row)] if home_of(ctx, card) is ctx.you.zones[row] else []

    def moved(self, ctx: Context, card: Card, origin: Zone) -> None:
        row, orders = card.zone, _orders(ctx.state)
        if row.name == self.settings.zone and origin is not row:
            orders[card] = self._order(ctx, card, origin)
            row.cards.sort(key=lambda each: orders.get(each, ()))

    def _order(self, ctx: Context, card: Card, origin: Zone) -> Order:
        orders, now, source = _orders(ctx.state), ctx.state.clock, ctx.source
        others = [each for each in card.zone.cards if each is not card]
        if origin.name == PLAYED and source is card and POSITION in vars(ctx.the):
            left = others[: getattr(ctx.the, POSITION) - 1]
            return (*orders[left[-1]], -now) if left else (-now,)
        if not origin.in_play and source in orders and ctx.zone_of(source) is card.zone:
            return (*orders[source], -now)
        return (now,)
