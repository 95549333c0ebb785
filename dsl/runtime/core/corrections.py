"""Rules that have been corrected. A replay is played by the rules that it was recorded under.

A replay names a revision. What a pack said before each one is in its `corrections.yaml`, and
what the runtime itself did is below.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from cardlang.diagnostics.messages import tr

from .abilities import Ability, Keyword

REVISION = 1


class Correction(Enum):
    """Each comes with the first revision that has it."""

    LIMITS_OUTLAST_CONTROL = (1, "limits")
    A_MOVED_CARD_IS_A_NEWCOMER = (1, "newcomers")
    DESTRUCTION_FOLLOWS_THE_CARD = (1, "destruction")
    A_NAMED_ZONE_IS_HONOURED = (1, "zones")
    CONDITIONS_SEE_LATER_NUMBERS = (1, "numbers")
    COSTS_ARE_FLOORED_LAST = (1, "costs")
    A_DUAL_CARD_ASKS_FOR_ONE_COLOUR = (1, "dual cards")
    A_GROUP_IS_HELD_BY_ANY_OF_ITS_CARDS = (1, "groups")

    __hash__ = object.__hash__  # An enum's own is written in Python, and these are asked often.


class Edition(NamedTuple):
    """A pack as it was at an earlier revision, where that differs from what it is now."""

    spec: Mapping[str, Any]
    rules: Sequence[Ability]
    keywords: Mapping[str, Sequence[Ability | Keyword] | None]
    """None for a keyword that it did not have."""
    reread: Sequence[str]
    """What the pack says of card text that now compiles to something else."""


def reread_since(revision: int) -> list[str]:
    """How card text of any game is now read otherwise. That cannot be undone for a replay."""
    said = [(1, tr("a negative condition on a described card or squad is false if there is none"))]
    return [text for since, text in said if since > revision]
