"""The `squad_battle` entry of `game.yaml`."""

from __future__ import annotations

import msgspec

from ...core.mechanic import Mechanic
from ...core.references import FieldRef, NumberFieldRef, PeriodRef, StateRef, TypeRef, ZoneRef
from ...core.state import State


class Battlefield(msgspec.Struct, forbid_unknown_fields=True):
    terrain: str | None = None
    """The tag that a unit needs to fight here. Without one, any unit may."""


class BattleSettings(Mechanic.Settings):
    areas: dict[ZoneRef, Battlefield]
    """The zones where squads fight."""
    unit: TypeRef
    """The type of card that fights."""
    attack_step: PeriodRef
    """When attackers set out."""
    defence_step: PeriodRef
    """When defenders do."""
    damage_step: PeriodRef
    """When damage is dealt."""
    spent: StateRef
    """The state that keeps a unit from setting out and from adding to its squad's power."""
    terrain_field: FieldRef
    """The tags that say where a unit can go."""
    front_field: NumberFieldRef
    """What the front unit adds to its squad."""
    rear_field: NumberFieldRef
    """What each other unit adds."""
    toughness_field: NumberFieldRef
    """The damage that destroys a unit."""
    power_field: str
    """The squad's own number: its front unit's `front_field` plus the others' `rear_field`."""


def settings_of(state: State) -> BattleSettings:
    settings: BattleSettings = state.game.settings[BattleSettings]
    return settings
