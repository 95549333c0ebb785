"""Zones that hold only so many cards, and what becomes of one more."""

from __future__ import annotations

from collections.abc import Iterable

from ..concepts.damage import destroy
from ..concepts.movement import home_of, relocate
from ..core.abilities import EventTest
from ..core.actions import action
from ..core.cache import PILES
from ..core.context import Context
from ..core.events import Event
from ..core.mechanic import Mechanic
from ..core.questions import Asking
from ..core.references import Count, ZoneRef
from ..core.state import State
from ..core.things import Card, Zone
from .wounds import die


@action(event_only=True, changes=PILES, leaves="removed")
def overflow(ctx: Context, card: Card) -> None:
    """A card is lost for want of room. It is neither discarded nor destroyed."""
    relocate(ctx, card, ctx.role("removed", card.owner))


def has_room(state: State, zone: Zone) -> bool:
    settings = state.game.settings.get(Capacities.Settings)
    if settings is None or zone.name in settings.replacing:
        return True
    return zone.name not in settings.most or len(zone.cards) < settings.most[zone.name]


def _lacks_room(ctx: Context, event: Event) -> bool:
    home = home_of(ctx, event.subject, event.actor)
    return home is not None and not has_room(ctx.state, home)


class Capacities(Mechanic):
    """No card is played into a full zone. One that is sent there from play is destroyed. From
    elsewhere, it stays out of a zone in play, and is removed if the zone is outside play."""

    class Settings(Mechanic.Settings):
        most: dict[ZoneRef, Count]
        """How many cards each zone holds."""
        replacing: list[ZoneRef] = []
        """Zones in which the oldest card dies to make room."""

    needs = ("wounds",)
    roles = ("removed",)

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        return [("play", _lacks_room)]

    def divert(self, ctx: Context, card: Card, to: Zone) -> Asking[bool]:
        most = self.settings.most.get(to.name)
        if most is None or len(to.cards) < most:
            return False
        if to.name in self.settings.replacing and to.cards:
            yield from die(ctx.because(unstoppable=True), to.cards[0])
            return False
        if card.zone.in_play:
            yield from destroy(ctx.because(unstoppable=True), card)
        elif not to.in_play:
            yield from overflow(ctx.because(unstoppable=True), card)
        return True
