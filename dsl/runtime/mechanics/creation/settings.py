"""What a pack says about creating cards."""

from __future__ import annotations

import re

import msgspec

from ...core.game import Game
from ...core.mechanic import Mechanic
from ...core.references import Count, FieldRef, TypeRef, ZoneRef


class Affinity(msgspec.Struct, forbid_unknown_fields=True):
    """Which cards a player can discover."""

    field: FieldRef
    zone: ZoneRef
    """Those that share the field with the player's card in this zone."""
    common: list[str] = []
    """And those with one of these values."""


class CreationSettings(Mechanic.Settings):
    type: TypeRef
    """Of a card that text describes without saying its type."""
    vanish: bool = False
    """Described cards are tokens, which cease to exist when they leave play."""
    uncollectible: dict[str, str] = {}
    """For a field, a pattern. No random pick from all cards gives one that matches."""
    families: dict[str, list[str]] = {}
    """Named lists of ids, for the pack's words to pick from."""
    confined: dict[TypeRef, str] = {}
    """A card of this type picks at random only from that family, and none that its player has."""
    offered: Count = 3
    """How many cards a player discovers among."""
    affinity: Affinity | None = None
    """Without it, any card can be discovered."""
    most: Count = 100
    """The most cards that one step creates."""

    def __post_init__(self) -> None:
        for pattern in self.uncollectible.values():
            re.compile(pattern)


def settings_of(game: Game) -> CreationSettings:
    settings: CreationSettings = game.settings[CreationSettings]
    return settings
