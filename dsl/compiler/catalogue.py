"""The cards that a deck may name, and which of them each line means."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.deck_lines import Wanted
from cardlang.files.decks import DEFAULT_PART, DeckEntry, DeckList, read_deck
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.packs.pack import Pack
from cardlang.runtime.core.printed import fold, plain_name

from .loader import Loader

_MAIN_PART = (
    "deck maindeck mainboard デッキ メイン メインデッキ "
    "卡组 牌组 主卡组 主牌组 主牌 卡組 牌組 主卡組 主牌組"
)


class Catalogue:
    """The given sets, then the pack's own. An earlier set's ids and names hide a later one's."""

    def __init__(
        self, loader: Loader, pack: Pack, sets: Sequence[Path], parts: Sequence[str] = ()
    ) -> None:
        self._pack = pack
        spellings = dict.fromkeys([*_MAIN_PART.split(), DEFAULT_PART], DEFAULT_PART)
        spellings |= {name: name for name in parts or pack.spec.zones}
        spellings[pack.spec.roles["deck"]] = DEFAULT_PART
        self._parts = {_spaceless(name).casefold(): part for name, part in spellings.items()}
        self._by_id: dict[str, SourceCard] = {}
        self._unread: dict[str, list[Diagnostic]] = {}
        """Why each card that could not be read was not, by its id."""
        self.by_name: dict[str, list[SourceCard]] = {}
        own = [path for folder in pack.folders for path in sorted(folder.glob("sets/*.yaml"))]
        self.given: list[SourceCard] = []
        """The cards of the sets that are not the pack's own."""
        for number, cards in enumerate(loader.read(path, pack) for path in [*sets, *own]):
            self._index(cards.cards, cards.diagnostics)
            self.given = self.every() if number < len(sets) else self.given
        self._spaceless = {_spaceless(name): name for name in reversed(self.by_name)}

    def _index(self, cards: list[SourceCard], diagnostics: list[Diagnostic]) -> None:
        for each in diagnostics:
            if each.severity == "error" and each.card and fold(each.card) not in self._by_id:
                self._unread.setdefault(fold(each.card), []).append(each)
        named: dict[str, list[SourceCard]] = {}
        for card in cards:
            if self._by_id.setdefault(fold(card.id), card) is card and card.get("name"):
                named.setdefault(self.plain_name(card.get("name")), []).append(card)
        self.by_name = named | self.by_name

    def every(self) -> list[SourceCard]:
        return list(self._by_id.values())

    def plain_name(self, name: str) -> str:
        return plain_name(name, self._pack.spec)

    def read(self, path: Path) -> DeckList:
        return read_deck(path, self, self._pack.spec.language)

    def part(self, name: str) -> str | None:
        return self._parts.get(_spaceless(self._pack.lexicon.own(name)).casefold())

    def pick(self, readings: Sequence[Wanted]) -> int | None:
        return next((n for n, each in enumerate(readings) if self._matching(each)), None)

    def _named(self, name: str) -> list[SourceCard]:
        plain = self.plain_name(name)
        return self.by_name.get(plain) or self.by_name.get(
            self._spaceless.get(_spaceless(plain), ""), []
        )

    def _matching(self, wanted: Wanted) -> list[SourceCard]:
        if wanted.id:
            card = self._by_id.get(fold(wanted.id))
            name = _spaceless(self.plain_name(wanted.card))
            return [card] if card and name == _spaceless(self.plain_name(card.get("name"))) else []
        if card := self._by_id.get(fold(wanted.card)):
            return [card]
        found = self._named(wanted.card) if self.plain_name(wanted.card) else []
        code = _tokens(wanted.code)
        while code:
            if printings := [card for card in found if _tokens(card.id)[: len(code)] == code]:
                return printings
            code.pop()
        return found

    def find(self, entry: DeckEntry, faults: list[Diagnostic]) -> SourceCard | None:
        """The card that a line names. If there is not just one, `faults` is told why."""
        found = self._matching(entry.wanted)
        if unread := self._unread.get(fold(found[0].id if found else entry.card)):
            message = tr("{card} could not be read from its set", card=entry.card)
            faults.append(Diagnostic("unknown-card", message, entry.location))
            faults += [each for each in unread if each not in faults]
        elif not found:
            faults += self._unknown(entry)
        elif len({self._printing(card) for card in found}) > 1:
            message = tr("several different cards are named {name}", name=entry.card)
            hint = tr("write its id: one of {ids}", ids=", ".join(card.id for card in found))
            faults.append(Diagnostic("ambiguous-card", message, entry.location, hint=hint))
        else:
            return found[0]
        return None

    def _unknown(self, entry: DeckEntry) -> Iterator[Diagnostic]:
        from rapidfuzz import fuzz, process

        known = [*self._by_id, *(cards[0].get("name") for cards in self.by_name.values())]
        near = process.extractOne(entry.card, known, scorer=fuzz.ratio, score_cutoff=70)
        hint = tr("did you mean {name}?", name=near[0]) if near else tr("name its set with --set")
        message = tr("no card has the id or name {card}", card=entry.card)
        yield Diagnostic("unknown-card", message, entry.location, hint=hint)

    def _printing(self, card: SourceCard) -> tuple[str, ...]:
        """Equal for reprints of one card."""
        names = ("type", "text", PLAYS_AS, *self._pack.spec.fields)
        return tuple(fold(card.get(name)) for name in names)


def _spaceless(text: str) -> str:
    return "".join(fold(text).split())


def _tokens(code: str) -> list[str]:
    """Equal for `HW-003` and `hw 3`."""
    return [each.lstrip("0") for each in re.findall(r"[a-z]+|\d+", fold(code).casefold())]
