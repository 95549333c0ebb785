"""A cell beside the leader, which the turn's player may fill from a reserve."""

from __future__ import annotations

from collections.abc import Iterator

from ..concepts.movement import enter
from ..core.actions import action
from ..core.cache import PILES
from ..core.concept import predicate
from ..core.context import Context
from ..core.mechanic import Mechanic
from ..core.questions import Asking, Effect
from ..core.references import Count, PeriodRef, TypeRef, ZoneRef
from ..core.state import State
from ..core.things import Card, Field, Player
from ..core.windows import Offer, Window


@predicate()
def is_linked_to(ctx: Context, card: Card, other: Card, field: Field) -> bool:
    """Whether a field of the card names the other. An empty field fits any card."""
    name = card.printed.fields.get(field)
    return not name or ctx.state.game.plain_name(name) in ctx.view(other).names


def _has_room(ctx: Context, card: Card) -> bool:
    settings = ctx.state.game.mechanic(Companions).settings
    vacant = not ctx.actor.zones[settings.cell].cards
    return vacant and not card.zone.in_play and settings.kind in card.base.types


@action(can=_has_room, event_only=True, reads=PILES)
def call_companion(ctx: Context, card: Card) -> Asking[bool]:
    cell = ctx.actor.zones[ctx.state.game.mechanic(Companions).settings.cell]
    return bool((yield from enter(ctx, card, cell)))


class Summon(Offer):
    verb = "summon"
    card: Card

    def __init__(self, card: Card) -> None:
        self.card = card

    def perform(self, state: State, player: Player) -> Effect:
        state.count((player, self.verb))
        yield from call_companion(Context(state, player), self.card)


class Companions(Mechanic):
    needs = ("ranks",)

    class Settings(Mechanic.Settings):
        kind: TypeRef
        """The type of a companion."""
        reserve: ZoneRef
        """Where they wait."""
        cell: ZoneRef
        """Where one stands."""
        phase: PeriodRef
        """When one can be called."""
        summons_a_turn: Count
        """For each player."""

    actions = {"summon": False}

    def offers(self, state: State, window: Window) -> Iterator[Offer]:
        player, settings = window.player, self.settings
        if (
            window.free
            and player is state.active
            and settings.phase in state.periods
            and not (state.stack or player.zones[settings.cell].cards)
            and state.counts.get((player, Summon.verb), 0) < settings.summons_a_turn
        ):
            ctx = Context(state, player)
            reserve = player.zones[settings.reserve].cards
            yield from (Summon(card) for card in reserve if call_companion.allowed(ctx, card))
