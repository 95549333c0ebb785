"""What a pack says about playing cards."""

from __future__ import annotations

import msgspec

from ...core.mechanic import Mechanic
from ...core.references import FieldRef, PeriodRef, TypeRef, ZoneRef
from ...core.state import State


class Slow(msgspec.Struct, forbid_unknown_fields=True):
    """Cards that are played only in their player's turn, while nothing is waiting to resolve."""

    types: list[TypeRef]
    periods: list[PeriodRef]
    """And only in one of these."""


class PlaySettings(Mechanic.Settings):
    zones: list[ZoneRef]
    """Where cards are played from."""
    cost_fields: list[FieldRef] = []
    """Fields that are costs: text can change them in the hand, and an X is the player's to pick."""
    any_time: bool = False
    """A card with no timing needs no clause to be playable."""
    bare_spells: bool = False
    """A card that does not stay in play is playable even if no line of it resolves."""
    slow: Slow | None = None
    """Types that cannot answer anything."""
    unanswerable: list[TypeRef] = []
    """Types that resolve at once, with no chance to respond."""
    limits: dict[str, int] = {}
    """Plays a turn for each player: by card type, or by a name that a clause gives."""
    converted_keeps: list[str] = []
    """The tag fields that a card keeps when it becomes another type."""
    second_text: str = ""
    """The field with the text of a card that is played as another type."""
    second_tags: dict[str, str] = {}
    """The tag that such a card has in each field."""


def settings_of(state: State) -> PlaySettings:
    settings: PlaySettings = state.game.settings[PlaySettings]
    return settings
