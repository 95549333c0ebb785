"""A number on each fighter that rises and falls for good. A player's is that of their leader."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NewType

from ...concepts.amounts import Rank
from ...concepts.places import ZoneName
from ...core.actions import action
from ...core.cache import BOARD
from ...core.concept import noun, predicate
from ...core.context import Context
from ...core.mechanic import Mechanic
from ...core.printed import Printed
from ...core.questions import Asking
from ...core.references import NumberFieldRef, TypeRef, ZoneRef
from ...core.state import State
from ...core.things import Card, Player, Thing

Steps = NewType("Steps", int)
"""A number of ranks to rise or drop by."""


def _ranks(state: State) -> Ranks:
    return state.game.mechanic(Ranks)


@predicate(singular=True, presence=True)
def holds_cell(ctx: Context, card: Card, name: ZoneName, whose: Player | None = None) -> bool:
    """Whether it is the fighter in a cell, which other cards may also stand in."""
    cell = ctx.zone_of(card) if card.past else card.zone
    if cell.name != name or (whose and whose is not cell.owner):
        return False
    return _ranks(ctx.state).settings.fighter in card.base.types


@noun()
def rank_of(ctx: Context, card: Card) -> int:
    return ctx.number(card, _ranks(ctx.state).settings.field) or 0


@noun()
def highest_rank(ctx: Context, cards: list[Card]) -> int:
    return max((rank_of(ctx, card) for card in cards), default=0)


@predicate()
def rank_reaches(ctx: Context, card: Card, rank: Rank) -> bool:
    return bool(rank_of(ctx, card) >= rank)


def _is_ranked(ctx: Context, card: Card) -> bool:
    return card.zone.in_play and _ranks(ctx.state).settings.fighter in card.base.types


@action(can=_is_ranked, in_play_only=True, changes=BOARD)
def raise_rank(ctx: Context, card: Card, steps: Steps) -> bool:
    return _ranks(ctx.state).shift(card, max(steps, 0))


@action(can=_is_ranked, in_play_only=True, changes=BOARD)
def drop_rank(ctx: Context, card: Card, steps: Steps) -> bool:
    return _ranks(ctx.state).shift(card, -max(steps, 0))


@action(can=_is_ranked, in_play_only=True, changes=0)
def halve_rank(ctx: Context, card: Card) -> Asking[bool]:
    """The amount lost is rounded down."""
    return bool((yield from drop_rank(ctx, card, rank_of(ctx, card) // 2)))


@action(can=_is_ranked, in_play_only=True, changes=0)
def set_rank(ctx: Context, card: Card, rank: Rank) -> Asking[bool]:
    """To triggers and bans it is a rise or a drop."""
    gap = rank - rank_of(ctx, card)
    return bool((yield from (raise_rank if gap > 0 else drop_rank)(ctx, card, abs(gap))))


@action(amends="drop_rank")
def multiply_drop(ctx: Context, factor: int) -> None:
    assert ctx.event is not None
    ctx.event.roles["steps"] *= factor


class Ranks(Mechanic):
    class Settings(Mechanic.Settings):
        field: NumberFieldRef
        """The number that rises and falls."""
        fighter: TypeRef
        """The card type whose ranks change."""
        leader: ZoneRef
        """The zone of the fighter whose rank is the player's."""
        most: int
        """The highest rank."""

    def shift(self, card: Card, steps: int) -> bool:
        now = card.base.numbers.get(self.settings.field) or 0
        to = min(max(now + steps, 0), self.settings.most)
        self._put(card, to)
        return bool(to != now)

    def _put(self, card: Card, rank: int) -> None:
        """Leaving play restores a card's base, and with it the printed rank."""
        card.base = card.base.copy()
        card.base.numbers[self.settings.field] = rank

    def _leader(self, state: State, player: Player) -> Card:
        """A position that names no leader has a plain one."""
        zone = player.zones[self.settings.leader]
        if not zone.cards:
            state.create(Printed(state.game, {"type": self.settings.fighter}), zone)
        return zone.cards[0]

    def begin(self, state: State, at: str | None) -> None:
        for player in state.players:
            self._leader(state, player)

    def read(self, state: State, thing: Thing, key: str) -> Any:
        if not isinstance(thing, Player) or key != self.settings.field:
            return NotImplemented
        leaders = thing.zones[self.settings.leader].cards
        return state.view(leaders[0]).numbers.get(key) if leaders else 0

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        field = self.settings.field
        return {field: self.read(state, thing, field)} if isinstance(thing, Player) else {}

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        if key != self.settings.field or type(value) is not int:
            return False
        if not 0 <= value <= self.settings.most:
            return False
        self._put(self._leader(state, thing) if isinstance(thing, Player) else thing, value)
        return True
