"""Types for a mechanic's settings that name a part of the game. `lint` checks that it is there."""

from typing import Annotated

from msgspec import Meta

NAMES = "names"
"""In a setting's metadata: the kind of part that it names."""

ZoneRef = Annotated[str, Meta(extra={NAMES: "zone"})]
PlayZoneRef = Annotated[str, Meta(extra={NAMES: "zone in play"})]
TypeRef = Annotated[str, Meta(extra={NAMES: "type"})]
FieldRef = Annotated[str, Meta(extra={NAMES: "field"})]
NumberFieldRef = Annotated[str, Meta(extra={NAMES: "number field"})]
NumberRef = Annotated[str, Meta(extra={NAMES: "number"})]
StateRef = Annotated[str, Meta(extra={NAMES: "state"})]
PeriodRef = Annotated[str, Meta(extra={NAMES: "period"})]
CardRef = Annotated[str, Meta(extra={NAMES: "library card"})]
Count = Annotated[int, Meta(ge=0, le=1000)]
