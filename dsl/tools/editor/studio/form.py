"""The editor's fields: what each is called, and the values that it offers."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from cardlang.files.source import SourceCard

from ...titles import field_title, title_of, value_title
from .workbench import Workbench

MOST_VALUES = 60
_ALTERNATIVE = re.compile(r"\[([^\]\\^-]+)\]|(\w+)")


def form(bench: Workbench) -> dict[str, Any]:
    spec, own = bench.pack.spec, bench.checker.known.own_cards
    return {
        "fields": [
            {
                "name": name,
                "title": field_title(bench.pack, name),
                "isText": name in bench.checker.text_fields,
                "isUsual": 10 * sum(name in card.cells for card in own) > len(own),
                "words": _words(bench, name),
                "values": _values(bench, name, [*bench.saved.cards, *own]),
            }
            for name in bench.fields
        ],
        "types": {
            name: {"title": title_of(bench.pack, name), "lacks": each.lacks}
            for name, each in spec.types.items()
        },
        "packCards": [
            {"key": card.id, "values": {name: card.get(name) for name in ("id", "name", "type")}}
            for card in own
        ],
    }


def _words(bench: Workbench, name: str) -> dict[str, str]:
    """The page shows these in place of the tags, and the file keeps the tags."""
    field = bench.pack.spec.fields.get(name)
    if field is None or field.kind != "tags":
        return {}
    used = (tag for card in bench.saved.cards for tag in card.get(name).split())
    words = {tag: value_title(bench.pack, name, tag) for tag in (*field.values, *used)}
    return {tag: word for tag, word in words.items() if word not in words and " " not in word}


def _values(bench: Workbench, name: str, cards: list[SourceCard]) -> list[str]:
    """Those that the pack lists or its pattern spells out, then the commonest in use."""
    field = bench.pack.spec.fields.get(name)
    if field is None or field.kind not in ("tags", "label"):
        return []
    parts = [_ALTERNATIVE.fullmatch(each) for each in field.pattern.split("|")]
    spelt = [value for each in parts if each for value in (each[1] or [each[2]])]
    used = Counter(card.get(name) for card in cards if card.get(name)).most_common(MOST_VALUES)
    return list(dict.fromkeys([*field.values, *spelt * all(parts), *(value for value, _ in used)]))
