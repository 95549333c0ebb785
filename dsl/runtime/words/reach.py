"""Places and cards that only some effects reach, and effects that little can prevent."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..abilities import Keyword, Layer
from ..changes import change
from ..concepts import listed, note, noun, unique, value
from ..context import Context
from ..events import PREVENTION, Event, Reason
from ..things import Card, Place
from .basics import CardType

NAMES = "names"
"""Among an ability's notes: those of the pack's `reached_by_name` that its text picks by."""


@value
@dataclass(frozen=True)
class OutOfReach(Reason):
    """A card's effect that names none of these, and is not from such a place or keyword."""

    scope: list[Place | Keyword | CardType]

    def explains(self, ctx: Context, event: Event) -> bool:
        source, named = event.cause.source, event.cause.notes.get(NAMES, ())
        if source is None:
            return False
        for each in listed(self.scope):
            if (each if isinstance(each, str) else each.name) in named:
                return False
            if isinstance(each, Place) and source.zone in each.zones:
                return False
            if isinstance(each, Keyword) and each.holds(ctx, source):
                return False
        return True


@change(Layer.RULES, topic=PREVENTION)
def overrule(ctx: Context, card: Card, but: Keyword, kind: CardType) -> None:
    """No other card prevents its effects, unless that has or names a keyword, or is of a type."""

    def can_prevent(other: Context) -> bool:
        assert other.source is not None
        reaches = not OutOfReach([but]).explains(other, Event("prevent", other, {}))
        return reaches or kind in other.view(other.source).types

    ctx.state.derived.mark(card)[PREVENTION] = can_prevent


@note(on=("Activated", "Triggered"))
def reaches_into(name: str) -> dict[str, Any]:
    return {"notes": {NAMES: [name]}}


@noun()
def including(ctx: Context, places: list[Place], part: list[Place]) -> list[Place]:
    return unique([*places, *part])
