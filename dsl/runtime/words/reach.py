"""Places that effects reach only from within, or by naming them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..concepts import note, noun, unique, value
from ..context import Context
from ..events import Event, Reason
from ..game import fold
from ..things import Place


@value
@dataclass(frozen=True)
class OutOfReach(Reason):
    """An effect of a card that is elsewhere, and whose text does not name the place."""

    places: list[Place]

    def explains(self, ctx: Context, event: Event) -> bool:
        source, text = event.cause.source, fold(event.cause.text)
        return source is not None and not any(
            source.zone in place.zones or place.name in text for place in self.places
        )


@note(on=("Activated", "Triggered"))
def reaches_into(name: str) -> dict[str, Any]:
    """Saying so names the place, which is what `OutOfReach` asks."""
    return {"notes": {"reaches": name}}


@noun()
def including(ctx: Context, places: list[Place], part: list[Place]) -> list[Place]:
    return unique([*places, *part])
