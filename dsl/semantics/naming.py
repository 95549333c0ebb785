"""Which of the places, types and keywords that only some effects reach an ability names."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.structs import branches
from cardlang.syntax import nodes

from .scope import Unit


def names_picked_by(ability: nodes.Ability, unit: Unit) -> set[str]:
    """One that it only excepts, as in 「ACE以外」, does not count."""
    asked = unit.pack.lexicon.tables["grammar"].get("reached_by_name", ())
    return set(asked).intersection(_named(ability) if asked else ())


def _named(item: object) -> Iterator[object]:
    if isinstance(item, tuple):
        for each in item:
            yield from _named(each)
    elif isinstance(item, nodes.Literal):
        yield item.value
    elif isinstance(item, nodes.KeywordUse):
        yield item.name
    elif isinstance(item, nodes.Node) and not isinstance(item, nodes.Not | nodes.Quoted):
        yield from _named(tuple(part for _, part in branches(item)))
