"""The `squad_battle` entry of `game.yaml`."""

from __future__ import annotations

import msgspec

from ...core.mechanic import Mechanic
from ...core.state import State


class Battlefield(msgspec.Struct, forbid_unknown_fields=True):
    terrain: str | None = None
    """The tag that a unit needs to fight here. Without one, any unit may."""


class BattleSettings(Mechanic.Settings):
    areas: dict[str, Battlefield]
    unit: str
    """The type of card that fights."""
    attack_step: str
    defence_step: str
    damage_step: str
    spent: str
    """The state that keeps a unit from setting out and from adding to its squad's power."""
    terrain_field: str
    front_field: str
    rear_field: str
    toughness_field: str
    power_field: str
    """The squad's own number: its front unit's `front_field` plus the others' `rear_field`."""


def settings_of(state: State) -> BattleSettings:
    settings: BattleSettings = state.game.settings[BattleSettings]
    return settings
