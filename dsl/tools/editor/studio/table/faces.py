"""A card on the table: its values as they are now, set against those that are printed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from cardlang.runtime import CardView, Game
from cardlang.runtime.match.appearances import spelt

from ....event_log import Narrator
from ....titles import field_title, title_of, value_title
from .furniture import setting, turn_of

_LONGEST_MARK = 4


def face(card: CardView, game: Game, narrator: Narrator) -> dict[str, Any]:
    spec, printed = game.spec, game.cards.get(card.id)
    fields = {k: v for k, v in (printed.fields if printed else {}).items() if k in spec.fields}
    base = printed.view.numbers if printed else card.numbers
    own_keywords = [spelt(each) for each in printed.view.keywords] if printed else []
    numbers = dict(card.numbers)
    if game.worn and (whole := numbers.get(game.worn)):
        numbers[game.worn] = whole - card.states.get("damage", 0)

    def number(name: str) -> dict[str, Any]:
        now, was = numbers[name] or 0, base.get(name) or 0
        change = "raised" if now > was else "lowered" if now < was else ""
        value = narrator.words(numbers[name])
        return {"title": title_of(game, name), "value": value, "change": change}

    zone = spec.zones.get(card.zone.partition(".")[2])
    in_play = bool(zone and zone.in_play)
    others = [name for name in numbers if name not in spec.stats and "_" not in name]
    shown = [] if in_play and spec.stats else [number(name) for name in others if numbers[name]]
    current = fields | {name: " ".join(tags) for name, tags in card.tags.items()}
    current |= {name: narrator.words(n) for name, n in numbers.items() if n != base.get(name)}
    kinds = [card.type] if card.type in card.types else card.types
    return {
        "key": card.key,
        "id": card.id,
        "name": card.name,
        "type": " ".join(title_of(game, each) for each in kinds),
        "seat": card.controller,
        "host": card.host,
        "cell": card.states.get("cell"),
        "turn": turn_of(game, card.states),
        "marks": list(
            _marks(game, current, is_fighting=in_play and bool(numbers.keys() & spec.stats))
        ),
        "numbers": shown,
        "stats": [number(name) for name in spec.stats if name in numbers],
        "keywords": [
            {"word": narrator.keyword(each), "isGained": each not in own_keywords}
            for each in dict.fromkeys(card.keywords)
        ],
        "states": list(_states(card, game, narrator)),
        "fields": [
            f"{field_title(game, name)} {value_title(game, name, value)}"
            for name, value in current.items()
            if value not in ("", "false") and spec.fields[name].kind != "rules"
        ],
        "text": card.text,
    }


def _marks(game: Game, fields: dict[str, str], is_fighting: bool) -> Iterator[str]:
    """Colours and costs in symbols: short values that say what they are."""
    for name, value in fields.items() if not is_fighting else ():
        is_short = 0 < len(value) <= _LONGEST_MARK and not value.isascii()
        if is_short and game.spec.fields[name].kind in ("tags", "label"):
            yield value


def _states(card: CardView, game: Game, narrator: Narrator) -> Iterator[str]:
    """Less those that its place, its type or its numbers show."""
    spec = game.spec
    told = {"cell", setting(spec, "resource_cards", "state"), game.worn and "damage"}
    for name, value in card.states.items():
        usual = spec.states[name].default if name in spec.states else None
        if value and value != usual and name not in told:
            yield narrator.name(value) if isinstance(value, str) else narrator.state(name, value)
    yield from (f"{name}×{count}" for name, count in card.coins.items() if count)
