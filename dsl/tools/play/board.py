"""A view of the match as lines of text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cardlang.diagnostics.glossary import term
from cardlang.diagnostics.messages import tr
from cardlang.runtime import CardView, EffectView, Game, PlayerView, Seat, View
from cardlang.runtime.mechanics.thresholds import POWER

from ..event_log import Narrator
from ..titles import field_title, moment_title, value_title

_BREAK = re.compile(r"\r\n|[\r\n]|<br ?/?>", re.I)
_CARD_KEY = re.compile(r"(#[0-9a-f]{10})(?: text \d+)?")
_LONGEST_MARK = 4


class Board:
    """Gives each card that it shows a short number, by which copies are told apart."""

    def __init__(self, game: Game, seat: Seat) -> None:
        self._game = game
        self._spec = game.spec
        self.zones = game.spec.zones
        self._numbers: dict[str, int] = {}
        self._count = 0
        self._moved: dict[str, str] = {}
        other = "p2" if seat == "p1" else "p1"
        self.names: dict[str, str] = {other: tr("Bot"), seat: tr("You")}
        self.narrator = Narrator(self.names, self._named_in_event, game.state_words)

    def number(self, key: str, was: str | None = None) -> int:
        if key not in self._numbers:
            if was not in self._numbers:
                self._count += 1
            self._numbers[key] = self._numbers.get(was or "", self._count)
        return self._numbers[key]

    def follow(self, cards: list[CardView], view: View) -> list[CardView]:
        """Keep the numbers of picked cards whose keys have changed, and return the other cards."""
        seen = {card.key for card in visible_cards(view)}
        self._moved = {card.id: card.key for card in cards if card.key not in seen}
        return [card for card in cards if card.key in seen]

    def title(self, card: CardView) -> str:
        return self._named_in_event({"key": card.key, "id": card.id, "name": card.name})

    def _named_in_event(self, card: Mapping[str, Any]) -> str:
        key = card.get("key") or card["was"]
        was = card.get("was")
        if self._moved.get(card["id"]) in (key, was or key):
            del self._moved[card["id"]]  # The events follow it, so a new key is another copy's.
        elif not was and key not in self._numbers:
            was = self._moved.pop(card["id"], None)
        return f"{card['name'] or card['id']}#{self.number(key, was)}"

    def numbered(self, words: str) -> str:
        """With each card's number in place of its key."""
        return _CARD_KEY.sub(lambda found: self._by_key(found[1]), words)

    def _by_key(self, key: str) -> str:
        return f"#{self.number(key)}"

    def heading(self, view: View) -> str:
        line = tr(
            "Turn {turn} ({player}): {moment}",
            turn=view.turn,
            player=self.names[view.active],
            moment=moment_title(self._game, view.moment),
        )
        states = {k: v for k, v in view.states.items() if not view.moment.startswith(str(v))}
        return "  ".join([line, *self._states(states)])

    def position(self, view: View) -> Iterator[str]:
        for seat in sorted(view.players, key=lambda each: each == view.viewer):
            yield from self._side(self.names[seat], view.players[seat])
        yield from self._grid(view)

    def pending(self, view: View) -> Iterator[str]:
        if view.pending:
            yield tr("Waiting to resolve, the last first:")
            yield from (f"  {self._effect(each)}" for each in view.pending)

    def _effect(self, effect: EffectView) -> str:
        parts = [self.names[effect.player], self.title(effect.card) if effect.card else ""]
        declared = [
            item.get("via") if isinstance(item, Mapping) and "zone" not in item else item
            for item in effect.declared.values()
        ]
        chosen = self.numbered(self.narrator.words([d for d in declared if d not in (None, [])]))
        return " ".join(filter(None, [*parts, one_line(effect.text), chosen and f"-> {chosen}"]))

    def _side(self, name: str, player: PlayerView) -> Iterator[str]:
        starts = self._spec.numbers
        numbers = {k: v for k, v in player.numbers.items() if k.partition(" ")[0] != POWER}
        numbers = {k: v for k, v in numbers.items() if v or starts.get(k)}
        numbers |= {k: v for k, v in player.states.items() if type(v) is int}
        states = {k: v for k, v in player.states.items() if k not in numbers}
        # A list of cards, and lists of one fact about each, are told card by card.
        casts = [states.pop(k) for k in list(states) if k == "casting"]
        facts = {k: states.pop(k) for k, v in list(states.items()) if casts and type(v) is list}
        totals = [f"{self.narrator.name(k)} {v}" for k, v in numbers.items()]
        yield "  ".join([f"{name}:", *totals, *self._states(states | player.coins)])
        for n, card in enumerate(casts[0] if casts else ()):
            about = "  ".join(f"{k} {v[n]}" for k, v in facts.items())
            yield f"  {term('casting')} {self.narrator.words(card)}  {about}"
        listed = {k: z for k, z in player.zones.items() if z.cards and not self._is_heap(k)}
        waiting = player.zones.keys() - self.zones  # These cards are among the pending effects.
        listed = {name: zone for name, zone in listed.items() if name not in waiting}
        counts = [
            f"{self.narrator.name(k)} {z.count}"
            for k, z in player.zones.items()
            if (z.count or k == self._spec.roles.get("deck")) and k not in {*listed, *waiting}
        ]
        if counts:
            yield "  " + "  ".join(counts)
        for zone, held in listed.items():
            yield f"  {self.narrator.name(zone)} {held.count}"
            keys = {card.key for card in held.cards}
            hosts = {card.host for card in held.cards}
            alike: dict[str, list[CardView]] = {}
            for card in (card for card in held.cards if card.host not in keys):
                # Copies that do not fight, such as resources, share a line.
                fights = card.key in hosts or card.numbers.keys() & self._spec.stats
                alike.setdefault(card.key if fights else card.id + self._facts(card), []).append(
                    card
                )
            for card, *copies in alike.values():
                if copies:
                    names = self.title(card) + "".join(f",#{self.number(c.key)}" for c in copies)
                    yield f"    {len(copies) + 1}x {names} {self._facts(card)}"
                else:
                    yield from self._with_set_cards(card, held.cards, "    ")

    def _is_heap(self, zone: str) -> bool:
        return zone in (self._spec.roles.get("discard"), self._spec.roles.get("removed"))

    def _with_set_cards(self, card: CardView, cards: list[CardView], lead: str) -> Iterator[str]:
        yield lead + self.summary(card)
        for each in (each for each in cards if each.host == card.key):
            yield from self._with_set_cards(each, cards, " " * len(lead) + "+ ")

    def summary(self, card: CardView) -> str:
        return f"{self.title(card)} {self._facts(card)}"

    def _printed(self, card: CardView) -> dict[str, str]:
        printed = self._game.cards[card.id].fields if card.id in self._game.cards else {}
        return {k: one_line(v) for k, v in printed.items() if k in self._spec.fields and v}

    def _facts(self, card: CardView) -> str:
        """In play, how it stands. Elsewhere, also the short fields that hold its cost."""
        spec, zone = self._spec, self._spec.zones.get(card.zone.partition(".")[2])
        stats = [self.narrator.words(card.numbers[s]) for s in spec.stats if s in card.numbers]
        shown: dict[str, Any] = {k: v for k, v in card.numbers.items() if k not in spec.stats}
        if not (zone and zone.in_play):
            printed = self._printed(card).items()
            marks = {
                k: v for k, v in printed if len(value_title(self._game, k, v)) <= _LONGEST_MARK
            }
            marks = {k: v for k, v in marks.items() if spec.fields[k].kind != "number"}
            shown |= {k: v == "true" or v for k, v in marks.items() if v != "false"}
            # The fields of a second form are named after its state, and left to `show`.
            shown = {k: v for k, v in shown.items() if k.partition("_")[0] not in spec.states}
        elif stats:
            shown = {}
        elif spec.stats:
            tags = {
                k: value_title(self._game, k, " ".join(words)) for k, words in card.tags.items()
            }
            shown = {field: words for field, words in tags.items() if len(words) <= _LONGEST_MARK}
        kinds = map(self.narrator.name, [card.type] if card.type in card.types else card.types)
        keywords = map(self.narrator.keyword, dict.fromkeys(card.keywords))
        defaults = {name: each.default for name, each in spec.states.items()}
        states = self._states({k: v for k, v in card.states.items() if v != defaults.get(k)})
        states += [f"{coin} x{count}" for coin, count in card.coins.items() if count]
        parts = [*kinds, "/".join(stats), *self._states(shown), *keywords]
        return " ".join(filter(None, [*parts, f"[{', '.join(states)}]" if states else ""]))

    def details(self, card: CardView) -> Iterator[str]:
        yield f"{self.summary(card)}  ({self.narrator.words(card.zone)})"
        if fields := self._printed(card):
            game = self._game
            said = (f"{field_title(game, k)}:{value_title(game, k, v)}" for k, v in fields.items())
            yield "  " + "  ".join(said)
        yield from (f"  {line}" for line in _BREAK.split(card.text) if line.strip())
        if card.plays_as:
            yield "  " + tr("Plays as:")
            yield from (f"    {line}" for line in _BREAK.split(card.plays_as) if line.strip())

    def _states(self, states: Mapping[str, Any]) -> list[str]:
        return [self.narrator.state(k, _for_people(v)) for k, v in states.items() if v]

    def _grid(self, view: View) -> Iterator[str]:
        grid = self._spec.mechanics.get("grid")
        if not grid:
            return
        marks = {
            tuple(cell): name[0]
            for name, terrain in grid.get("terrain", {}).items()
            for cell in terrain["cells"]
        }
        for card in visible_cards(view):
            if not card.host and (cell := card.states.get("cell")):
                number = self.number(card.key)
                marks[tuple(cell)] = (
                    f"[{number}]" if card.controller == view.viewer else f"<{number}>"
                )
        columns = range(1, grid["columns"] + 1)
        yield "   " + "".join(f"{column:^6}" for column in columns)
        for row in range(grid["rows"], 0, -1):
            cells = (marks.get((column, row), ".") for column in columns)
            yield f"{row:>2} " + "".join(f"{c:^{6 if c.isascii() else 5}}" for c in cells)
        legend = tr("(column,row)  [n] yours  <n> the bot's")
        yield "   " + "  ".join([legend, *(f"{n[0]} {n}" for n in grid.get("terrain", {}))])


def visible_cards(view: View) -> list[CardView]:
    zones = (zone for player in view.players.values() for zone in player.zones.values())
    cards = [card for zone in zones for card in zone.cards]
    cards += [each.card for each in view.pending if each.card]
    cards += [each.card for each in view.decision.options if each.card] if view.decision else []
    return list({card.key: card for card in cards}.values())


def one_line(text: str) -> str:
    return " ".join(_BREAK.sub(" ", text).split())


def _for_people(value: Any) -> Any:
    """A squad's units are left out, since its zone lists them in order."""
    if not isinstance(value, Mapping) or "zone" in value:
        return value
    return {key: _for_people(item) for key, item in value.items() if key != "units"}
