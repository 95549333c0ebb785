"""The lexicon rows that follow from a pack's types, zones, fields and phases."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from cardlang.runtime.core.concept import listed
from cardlang.runtime.core.spec import Spec
from cardlang.syntax.lexicon import KeywordHead, Lexicon

_DIRECTIONS = ("needs", "overrides", "keywords", "names")
"""Sections that say how a source is used, and hold no rows."""
_ROW_SECTIONS = ("nouns", "verbs", "adjectives", "adverbs", "determiners")


@cache
def language_words(code: str) -> list[dict[str, Any]]:
    """A language's own lexicon: every YAML file in its folder, by name."""
    paths = sorted((files("cardlang.grammar") / code).iterdir(), key=lambda path: path.name)
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [yaml.load(path.read_bytes(), loader) for path in paths if path.name.endswith(".yaml")]


def in_force(sources: Iterable[Any], spec: Spec) -> list[dict[str, Any]]:
    """Those whose `needs` the game meets, less the rows that a source's `overrides` displace."""
    has = {*spec.mechanics, *(name for name, is_on in spec.options.items() if is_on)}
    kept = [each for each in sources if has.issuperset(each.get("needs", ()))]
    shared = {id(each) for each in language_words(spec.language)}
    # A language's plain files rank lowest, then those that have needs, then each of a pack's.
    ranks = [("needs" in e) if id(e) in shared else n + 2 for n, e in enumerate(kept)]
    overrides = [(r, e["overrides"]) for r, e in zip(ranks, kept, strict=True) if "overrides" in e]
    return [
        _without(source, [pair for r, each in overrides if r > rank for pair in each.items()])
        for rank, source in zip(ranks, kept, strict=True)
    ]


def _without(source: dict[str, Any], displaced: list[tuple[str, str]]) -> dict[str, Any]:
    """Each pair is some spellings, and the concept that their rows name. `*` is every row."""
    made = {key: each for key, each in source.items() if key not in _DIRECTIONS}
    gone = [(word, concept) for words, concept in displaced for word in str(words).split(" ")]
    for section in (each for each in _ROW_SECTIONS if gone and made.get(each)):
        entries: dict[str, list[str]] = {}
        for words, rows in made[section].items():
            for word in str(words).split(" "):
                marks = [f"{concept}(".replace("*(", "") for each, concept in gone if each == word]
                entries.setdefault(word, []).extend(
                    row for row in listed(rows) if not any(mark in row for mark in marks)
                )
        made[section] = entries
    return made


def keyword_spellings(sources: Iterable[Any]) -> dict[str, str]:
    """The keyword that each of a pack's own words for one stands for."""
    tables = (each.get("keywords") or {} for each in sources)
    return {w: name for each in tables for words, name in each.items() for w in words.split(" ")}


def keyword_words(lexicon: Lexicon) -> dict[str, str]:
    """Each keyword, by every way in which cards write it."""
    spellings: dict[str, str] = lexicon.tables["grammar"]["keyword_spellings"]
    identifiers = {name for name in spellings.values() if name.isascii()}
    return {name: name for name in lexicon.keywords if name not in identifiers} | spellings


def keyword_nouns(heads: Iterable[KeywordHead], spellings: dict[str, str]) -> dict[str, Any]:
    """For a game whose text names keywords without brackets."""
    plain = {head.name for head in heads if not head.parameters.replace("B", "")}
    words = {name: name for name in plain if not name.isascii()} | spellings
    nouns = {w: f"KeywordUse({n!r}, sort='Keyword')" for w, n in words.items() if n in plain}
    return {"nouns": dict(sorted(nouns.items()))}


def pack_words(spec: Spec, periods: Sequence[str], grammar: dict[str, Any]) -> dict[str, Any]:
    of = grammar["genitive"]
    nouns: dict[str, list[str]] = {}
    quotes: dict[str, str] = {}

    def add(words: Iterable[str], *rows: str) -> None:
        for word in words:
            nouns.setdefault(word, []).extend(rows)

    for name, kind in spec.types.items():
        add(kind.words or [name], f"select(in_play(), is_type(it, {name!r}))")
    for name, zone in spec.zones.items():
        add([name, *zone.words] if zone.named else zone.words, f"zone({name!r}, _|{of})")
    for name in spec.zone_groups:
        add([name], f"zone({name!r}, _|{of})")
    for role, words in grammar.get("role_words", {}).items():
        if role in spec.roles:
            add([w for w in words if w not in nouns], f"zone({spec.roles[role]!r}, _|{of})")
    for name in periods:
        if name != "turn":
            add([name], f"Period({name!r}, _|{of})")
    for name in spec.sums:
        add([name], f"Total({name!r})", f"number_of({of}[Card], {name!r})")
    for name in spec.numbers:
        add([name], f"Field({name!r})", f"number_of((_|{of})[Player], {name!r})")
        add([name], f"Points({name!r})")
    for name, field in spec.fields.items():
        if field.kind == "number":
            add([name, *field.words], f"Field({name!r})", f"number_of({of}[Card], {name!r})")
            for word in (name, *field.words) if "printed" in grammar else ():
                add(
                    [grammar["printed"] + word],
                    f"printed_number({of}[Card], {name!r})",
                    f"field_as_printed({name!r})",
                    f"Original(Measure({name!r}, {of}[Bound|int]))",
                )
        elif field.kind == "tags":
            words = "|".join(map(re.escape, [name, *field.words]))
            quotes[f"「(?:{words}):(.+)」"] = f"Tag({name!r}, _1)"
            for tag, others in field.values.items():
                spellings = "|".join(map(re.escape, [tag, *others]))
                quotes[f"「(?:(?:{words}):)?(?:{spellings})」"] = f"Tag({name!r}, {tag!r})"
    tagged = {
        word: f"restrict(select(in_play()), has(it, Tag({name!r}, {tag!r})))"
        for name, field in spec.fields.items()
        for tag, others in field.values.items()
        for word in (tag, *others)
        if word.isalpha()
    }
    passing = [name for name, kind in spec.types.items() if not kind.stays]
    known = {"zone_roles": dict(spec.roles), "passing_types": tuple(passing)}
    known |= {"periods": tuple(periods)}
    own = {"nouns": nouns, "spare_nouns": tagged, "quotes": quotes, "grammar": known}
    # A zone that is called デッキ stands for the deck in deck rules too.
    called = (word for name, zone in spec.zones.items() for word in (name, *zone.words))
    return own | {"overrides": {word: "MainDeck" for word in called if word in nouns}}
