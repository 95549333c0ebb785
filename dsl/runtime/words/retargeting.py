"""Text that alters its own target. The checker folds it into the target, or refuses it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..actions import action
from ..concepts import note, value
from ..context import Context
from ..things import Thing


@value
@dataclass(frozen=True)
class OwnTarget:
    """The phrase that names this ability's target."""


@action(event_only=True)
def retarget(ctx: Context, part: OwnTarget, to: Thing) -> None:
    """It is never carried out."""


@note(on=("Activated", "Triggered"))
def takes_no_target() -> dict[str, Any]:
    """What it acts on is picked as it resolves, and no ban on targets applies."""
    return {"notes": {"untargeted": True}}
