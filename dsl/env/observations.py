"""A player's view as numbers. Nothing but that view and the game's vocabulary goes in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from cardlang.runtime import CardView, EffectView, Game, Option, PlayerView, Seat, View
from cardlang.runtime.core.state import PLAYED

Vector = NDArray[np.float32]
LIMIT = 1_000_000
"""No value is further from 0."""
CODES = 997
KEYWORDS = 4
MAX_PENDING = 8

_CARD_KEY = re.compile(r"#[0-9a-f]{10}")


def code(text: str) -> int:
    """A number from 1 for a word that no list foresees, the same in every process."""
    return crc32(text.encode()) % CODES + 1 if text else 0


def _number(item: Any) -> float:
    if isinstance(item, int | float):
        return max(-LIMIT, min(item, LIMIT))
    return code(_CARD_KEY.sub("#", str(item))) if item else 0


def _rest(states: Mapping[str, Any], known: Iterable[str] = ()) -> int:
    """One code for what mechanics show."""
    return int(_number(sorted((k, str(v)) for k, v in states.items() if k not in known and v)))


class Observer:
    def __init__(self, game: Game, max_cards: int, max_options: int) -> None:
        spec = self._spec = game.spec
        self._ids = {each: n for n, each in enumerate(sorted(game.cards), 1)}
        self._zones = [*spec.zones, PLAYED]
        self._numbers = [name for name, each in spec.fields.items() if each.kind == "number"]
        self._max_cards = max_cards
        self.shapes = {
            "match": (1, 12),
            "players": (2, len(spec.numbers) + len(self._zones) + 2),
            "cards": (max_cards, 9 + len(self._numbers) + len(spec.states) + KEYWORDS),
            "pending": (MAX_PENDING, 6),
            "options": (max_options, 8),
        }
        """The tables of an observation, in order."""
        self.size = sum(rows * columns for rows, columns in self.shapes.values())

    def observe(self, view: View, picked: Sequence[int], page: range) -> Vector:
        me = view.viewer
        assert me is not None
        seats = sorted(view.players, key=lambda seat: seat != me)
        zones = [(name, view.players[seat].zones[name]) for seat in seats for name in self._zones]
        zones.sort(key=lambda each: self._rank(each[0]))
        cards = [(name, card) for name, zone in zones for card in zone.cards][: self._max_cards]
        rows = {card.key: n for n, (_, card) in enumerate(cards, 1)}
        options = view.decision.options if view.decision else []
        tables = {
            "match": [self._match(view, len(picked), page, rows)],
            "players": [self._player(view.players[seat]) for seat in seats],
            "cards": [self._card(card, zone, me, rows) for zone, card in cards],
            "pending": [self._effect(each, me, rows) for each in view.pending[::-1][:MAX_PENDING]],
            "options": [
                self._option(options[n], n in picked, me, rows) for n in page if n < len(options)
            ],
        }
        parts = []
        for name, shape in self.shapes.items():
            parts.append(table := np.zeros(shape, np.float32))
            if filled := tables[name]:
                table[: len(filled)] = filled
        whole: Vector = np.concatenate([each.ravel() for each in parts]).clip(-LIMIT, LIMIT)
        return whole

    def _rank(self, zone: str) -> int:
        """Where there are too many cards, those in play and in hand are kept."""
        if zone == PLAYED or self._spec.zones[zone].in_play:
            return 0
        return 1 if zone == self._spec.roles.get("hand") else 2

    def _identity(self, card: CardView | None, rows: Mapping[str, int]) -> list[float]:
        """Its id, where one that the game does not list is the last; and its row."""
        return (
            [self._ids.get(card.id, len(self._ids) + 1), rows.get(card.key, 0)] if card else [0, 0]
        )

    def _match(self, view: View, picked: int, page: range, rows: Mapping[str, int]) -> list[float]:
        row: list[float] = [
            view.turn,
            view.active == view.viewer,
            code(view.moment),
            _rest(view.states),
        ]
        if (asked := view.decision) is None:
            return row + [0] * 8
        row += [code(asked.topic), asked.least, asked.most, picked, len(asked.options), page.start]
        return row + self._identity(asked.source, rows)

    def _player(self, player: PlayerView) -> list[float]:
        row = [_number(player.numbers.get(name)) for name in self._spec.numbers]
        row += [player.zones[name].count for name in self._zones]
        return [*row, sum(player.coins.values()), _rest(player.states)]

    def _card(self, card: CardView, zone: str, me: Seat, rows: Mapping[str, int]) -> list[float]:
        keywords = [code(each) for each in card.keywords] + [0] * KEYWORDS
        return [
            self._identity(card, rows)[0],
            self._zones.index(zone) + 1,
            card.zone.startswith(me),
            card.controller == me,
            card.owner == me,
            rows.get(card.host or "", 0),
            code(" ".join(card.types)),
            sum(card.coins.values()),
            _rest(card.states, self._spec.states),
            *(_number(card.numbers.get(name)) for name in self._numbers),
            *(_number(card.states.get(name)) for name in self._spec.states),
            *keywords[:KEYWORDS],
        ]

    def _effect(self, effect: EffectView, me: Seat, rows: Mapping[str, int]) -> list[float]:
        aimed = _CARD_KEY.search(str(effect.declared))
        target = rows.get(aimed[0], 0) if aimed else 0
        return [
            1,
            effect.player == me,
            *self._identity(effect.card, rows),
            code(effect.text),
            target,
        ]

    def _option(
        self, option: Option, picked: bool, me: Seat, rows: Mapping[str, int]
    ) -> list[float]:
        label = "" if option.kind == "effect" else option.label
        return [
            code(option.kind),
            picked,
            code(re.sub(r"^p[12]\b", "", label)),
            option.key.startswith(me),
            _number(int(label)) if re.fullmatch(r"-?[0-9]{1,9}", label) else 0,
            *self._identity(option.card, rows),
            code(option.text),
        ]
