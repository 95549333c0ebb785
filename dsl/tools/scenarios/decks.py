"""`deck` and `legal`: scenarios about deck building."""

from __future__ import annotations

from cardlang.diagnostics.messages import tr
from cardlang.files.trees import Tree, plain
from cardlang.runtime.core.printed import Printed
from cardlang.runtime.match.decks import breaches, parts_of

from .board import known_keys, mapping, printed_of, whole_number
from .failures import Failed
from .library import Library


def check_deck_scenario(scenario: dict[str, Tree], library: Library) -> None:
    known_keys(scenario, ("name", "covers", "deck", "legal"), tr("a deck scenario"))
    legal = plain(scenario["legal"]) if "legal" in scenario else None
    if not isinstance(legal, bool):
        raise Failed(tr("legal must be true or false"))
    deck = mapping(scenario["deck"], "deck")
    known_keys(deck, parts_of(library.game), "deck")
    parts = {part: _cards(entries, part, library) for part, entries in deck.items()}
    broken = breaches(library.game, parts)
    if legal and broken:
        raise Failed(tr("the deck breaks this rule: {text}", text=broken[0].text))
    if not legal and not broken:
        raise Failed(tr("the deck breaks no rule"))


def _cards(entries: Tree, part: str, library: Library) -> list[Printed]:
    if not isinstance(entries, list):
        raise Failed(tr("{what} must be a list of cards", what=part))
    cards: list[Printed] = []
    for entry in entries:
        printed, rest = printed_of(mapping(entry, part), library)
        known_keys(rest, ("card", "as", "count"), tr("a card"))
        cards += [printed] * whole_number(rest.get("count", 1), "count")
    return cards
