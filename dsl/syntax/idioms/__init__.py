"""Constructions whose parts mean something else together, reshaped once an ability is linked."""

from __future__ import annotations

from .. import nodes
from . import (
    areas,
    choices,
    coins,
    coming,
    damage,
    exceptions,
    firsts,
    hosts,
    likeness,
    plays,
    tokens,
    uses,
)

_IDIOMS = (
    coming,
    firsts,
    tokens,
    plays,
    coins,
    hosts,
    choices,
    exceptions,
    damage,
    areas,
    uses,
    likeness,
)


def reshape(ability: nodes.Ability) -> nodes.Ability:
    """Each idiom runs only if the ability has one of the concepts or sorts that it is about."""
    present: set[str] = set()
    for node in ability.walk():
        present.add(getattr(node, "concept", None) or type(node).__name__)
        present.add(getattr(node, "sort", ""))
    for idiom in _IDIOMS:
        if not present.isdisjoint(idiom.ABOUT):
            ability = idiom.reshape(ability)
    return ability
