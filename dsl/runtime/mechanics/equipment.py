"""Cards that work through another: set on it, in its typed slots, or played by way of it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from ..core.abilities import EventTest, Layer
from ..core.concept import noun, value
from ..core.context import Context
from ..core.declarations import Target
from ..core.events import Event, Reason
from ..core.mechanic import Mechanic
from ..core.pending import Declaration
from ..core.printed import fold
from ..core.references import FieldRef, TypeRef
from ..core.state import State
from ..core.things import Card
from .set_cards import HOST

NEEDS_BEARER = "needs a bearer"


@noun(definite=True, tells=NEEDS_BEARER)
def bearer(ctx: Context) -> list[Card]:
    """The card that this one is on or was played by way of; failing that, this card."""
    if ctx.source is None:
        return []
    if ctx.the.host:
        return list(ctx.the.host)
    return [ctx.host_of(ctx.source) or ctx.source]


@value
@dataclass(frozen=True)
class DoneBy(Reason):
    """An attack or effect of one of these cards, or of a card on one."""

    cards: list[Card]

    traits = {"selects_from": "every_card"}

    def explains(self, ctx: Context, event: Event) -> bool:
        source = event.cause.source
        return source is not None and any(card in (source, source.host) for card in self.cards)


class Equipment(Mechanic):
    """A host counts as having the keywords of the cards on it."""

    needs = ("set_cards",)

    class Settings(Mechanic.Settings):
        bearers: list[TypeRef]
        """The types by way of which a card can be played."""
        slots: FieldRef
        """The field that lists a host's slots, and the slots that a set card fills."""
        slot: str
        """A pattern for one slot."""

    def _slots(self, card: Card) -> list[str]:
        return re.findall(
            self.settings.slot, fold(card.printed.fields.get(self.settings.slots, ""))
        )

    def _lacks_slot(self, ctx: Context, event: Event) -> bool:
        needed, has = self._slots(event.card), self._slots(event.host)
        filled = [slot for card in event.host.attached() for slot in self._slots(card)]
        return any((filled + needed).count(slot) > has.count(slot) for slot in needed)

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        return [("attach", self._lacks_slot)]

    layers = (Layer.FORM, Layer.LOSE)

    def derive(self, state: State, layer: Layer) -> None:
        for card in state.in_play():
            if card.host and (keywords := state.view(card).keywords):
                view = state.derived.edit(card.host)
                view.keywords += tuple(each for each in keywords if each not in view.keywords)

    def declarations(self, ctx: Context, card: Card) -> Iterable[Declaration]:
        if ctx.text and NEEDS_BEARER in ctx.text.ability.notes:
            yield Target(HOST, _bearers, topic=HOST)


def _bearers(ctx: Context) -> list[Card]:
    types = ctx.state.game.mechanic(Equipment).settings.bearers
    own = (card for card in ctx.state.in_play() if card.controller is ctx.you)
    return [card for card in own if not ctx.view(card).types.isdisjoint(types)]
