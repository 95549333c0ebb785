"""The lexicon rows that follow from a pack's types, zones, fields and phases."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from cardlang.runtime.core.spec import Spec


@cache
def language_words(code: str) -> list[dict[str, Any]]:
    """A language's own lexicon: every YAML file in its folder, by name."""
    paths = sorted((files("cardlang.grammar") / code).iterdir(), key=lambda path: path.name)
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return [yaml.load(path.read_bytes(), loader) for path in paths if path.name.endswith(".yaml")]


def pack_words(spec: Spec, periods: Iterable[str], grammar: dict[str, Any]) -> dict[str, Any]:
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
    passing = [name for name, kind in spec.types.items() if not kind.stays]
    known = {"zone_roles": dict(spec.roles), "passing_types": tuple(passing)}
    return {"nouns": nouns, "quotes": quotes, "grammar": known}
