"""A pack's own words for its names and its yes-or-no states, which people are shown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardlang.runtime.core.spec import FieldSpec, Spec, TypeSpec, ZoneSpec

_NAME = r"""["'](?P<name>[^"']+)["']"""
_STATUS = rf"Status\({_NAME}(?P<false>, *False)?\)"
_STATES = (
    re.compile(rf"(?P<not>){_STATUS}"),
    re.compile(rf"(?P<not>)select\(in_play\(\), *is_status\(it, *{_STATUS}\)\)"),
    re.compile(rf"(?P<not>not )?is_status\(\w+, *{_STATUS}\)"),
)
"""A noun for the state is better than a predicate."""
_TAG = r"""(?:Any)?Tag\([^,]+, *["'](?P<name>[^"'/]+)[^"']*["']\)"""
_NOUNS = (
    re.compile(rf"(?:Points|Field|FromFamily)\({_NAME}\)"),
    re.compile(_TAG),
    re.compile(rf"select\(in_play\(\), *(?:is_type\([^()]+\), *)?has\(it, *{_TAG}\)\)"),
)
"""Rows that mean a name and no more: a number, a list of cards, a tag or the cards that have it."""


def state_words(sources: Sequence[Mapping[str, Any]], spec: Spec) -> dict[tuple[str, bool], str]:
    """By state and value, the first spelling in the pack's lexicons, or else its reading.

    The word for any other name stands as that of a state which is true.
    """
    rows = [*_rows(sources, "nouns", "adjectives", "verbs")]
    readings = (each for source in sources for each in (source.get("readings") or {}).items())
    rows += [(str(wording), str(row)) for row, wording in readings]
    words: dict[tuple[str, bool], str] = {}
    for shape in _STATES:
        for spelling, row in rows:
            if found := shape.fullmatch(row):
                value = bool(found["not"]) == bool(found["false"])
                words.setdefault((found["name"], value), spelling)
    for name, word in _in_card_text(sources, spec):
        if name.isascii():
            words.setdefault((name, True), word)
    for source in sources:
        for spellings, name in (source.get("keywords") or {}).items():
            words[name, True] = spellings.split(" ")[0]
        words |= {(str(name), True): str(e) for name, e in (source.get("names") or {}).items()}
    return words


def _rows(sources: Sequence[Mapping[str, Any]], *sections: str) -> Iterator[tuple[str, str]]:
    """Each row, after its first spelling."""
    for entries in (source.get(section) or {} for source in sources for section in sections):
        for spellings, meaning in entries.items():
            for row in meaning if isinstance(meaning, list) else [meaning]:
                yield str(spellings).split(" ")[0], str(row)


def _in_card_text(sources: Sequence[Mapping[str, Any]], spec: Spec) -> Iterator[tuple[str, str]]:
    """Names, each with a word that card text has for it. The better words come first."""
    entries: list[tuple[str, FieldSpec | TypeSpec | ZoneSpec]]
    entries = [*spec.fields.items(), *spec.zones.items(), *spec.types.items()]
    yield from ((name, each.words[0]) for name, each in entries if each.words)
    tags = (each for field in spec.fields.values() for each in field.values.items())
    yield from ((tag, word) for tag, others in tags for word in others if not word.isascii())
    for spelling, row in _rows(sources, "nouns"):
        found = next(filter(None, (shape.fullmatch(row) for shape in _NOUNS)), None)
        if found and not re.search("[A-Za-z]", spelling):
            yield found["name"], spelling
