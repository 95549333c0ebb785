"""Hidden cards that wait in play for an event, take effect once, and are discarded."""

from __future__ import annotations

from ..concepts.movement import enter_at, move, owners
from ..concepts.piles import reveal
from ..core.abilities import Triggered
from ..core.actions import action
from ..core.context import Context
from ..core.game import Game
from ..core.mechanic import Mechanic
from ..core.printed import Printed
from ..core.questions import Asking, Effect
from ..core.references import PlayZoneRef
from ..core.things import Card, Player, View, Zone

SPRUNG = "sprung"
"""Among an effect's referents, so that what it leaves for later does not spring again."""


@action(event_only=True, leaves="discard")
def spring(ctx: Context, card: Card) -> Effect:
    """A waiting card is shown and discarded, just before its text takes effect."""
    yield from reveal(ctx, card)
    yield from move(ctx, card, owners(ctx, "discard"))


def _waits(face: View) -> bool:
    return any(enter_at in getattr(text.ability, "changes", ()) for text in face.texts)


def waiting_zone(ctx: Context, card: Card, player: Player) -> Zone | None:
    """Where a card waits that is put in play unplayed. Not beside another copy."""
    settings = ctx.state.game.settings.get(Traps.Settings)
    if settings is None or not _waits(card.base):
        return None
    zone = player.zones[settings.zone]
    return None if any(each.printed.id == card.printed.id for each in zone.cards) else zone


class Traps(Mechanic):
    """A card waits on while its text could do nothing, or while it is forbidden to spring."""

    class Settings(Mechanic.Settings):
        zone: PlayZoneRef
        """In play, and seen only by its owner."""

    roles = ("discard",)

    def complete(self, game: Game, printed: Printed) -> None:
        printed.is_played_unseen = _waits(printed.view)

    def divert(self, ctx: Context, card: Card, to: Zone) -> Asking[bool]:
        """Text that puts one in play puts it among the waiting cards."""
        if to.name != self.spec.roles.get("home") or not _waits(card.base):
            return False
        if zone := waiting_zone(ctx, card, to.owner):
            yield from move(ctx, card, zone)
        return True

    def releases(self, ctx: Context) -> Asking[bool]:
        card, text = ctx.source, ctx.text
        if card is None or text is None or text.keyword or SPRUNG in vars(ctx.the):
            return True
        if ctx.zone_of(card).name != self.settings.zone:
            return True
        possible = text.ability.possible if isinstance(text.ability, Triggered) else None
        if not card.zone.in_play or (possible and not possible(ctx)):
            return False
        setattr(ctx.the, SPRUNG, True)
        return bool((yield from spring(ctx, card)))
