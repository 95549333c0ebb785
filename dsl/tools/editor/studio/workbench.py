"""The set that the studio has open."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files import limits
from cardlang.files.documents import LINE_END, Document, decode, read_bytes
from cardlang.files.headers import Headers
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.files.writing import check_writable, write_atomic

from ...titles import field_title
from ..proofreader import Checker, with_values
from . import Refusal
from .save import is_tree, rewritten, without
from .table_edits import TableFile

Changes = dict[int, dict[str, str]]
"""Unsaved values, by the card's place in the set. Places past its end are new cards."""


class Workbench:
    def __init__(self, path: Path, loader: Loader, scenarios: Path) -> None:
        self.path, self.loader, self.scenarios = path, loader, scenarios
        self.pack = loader.pack(path)
        self.checker = Checker(self.pack, loader.config(path))
        fields = ["id", "name", "type", *self.pack.spec.fields, "text", PLAYS_AS]
        self.fields = list(dict.fromkeys(fields))
        self.headers = Headers(self.pack.headers, self.checker.config.columns)
        self.version = ""
        """A digest of the file as it was read."""
        self.reload()

    def reload(self) -> None:
        data = read_bytes(self.path)
        if (version := sha256(data).hexdigest()) != self.version:
            self.saved = self.loader.read(self.path, self.pack)
            self.version, self._data, self._is_workbook = version, data, data.startswith(b"PK")
            self._locked: dict[int | None, dict[str, str]] = {}

    def values(self, card: SourceCard) -> dict[str, str]:
        """As a text box holds them."""
        own = (name for name in self.fields if name in card.cells)
        return {name: LINE_END.sub("\n", card.get(name)) for name in own}

    def _cards(self, changes: Changes) -> list[SourceCard]:
        cards = list(self.saved.cards)
        for index, values in sorted(changes.items()):
            if index == len(cards):
                cards.append(SourceCard({}, Location(str(self.path), 1, index + 2)))
            if index not in range(len(cards)) or values.keys() - self.fields:
                raise Refusal(tr("The page does not match the set. Reload it."))
            if any(len(value) > limits.MAX_TEXT_LENGTH for value in values.values()):
                limit = limits.MAX_TEXT_LENGTH
                raise Refusal(tr("A field holds at most {limit:,} characters.", limit=limit))
            cards[index] = with_values(cards[index], values)
        return cards

    def unsavable(self) -> str | None:
        """Why nothing could be saved, if that is so."""
        if self._is_workbook:
            return tr("Workbooks are never rewritten. Save it as CSV, and open that.")
        try:
            check_writable(self.path)
        except InputError as error:
            return error.diagnostic.message
        return None

    def locked_fields(self, place: int | None) -> dict[str, str]:
        """Why each field of a card that could not be saved could not. A new card has no place."""
        if place not in self._locked:
            self._locked[place] = {} if self._is_workbook else dict(self._locks(place))
        return self._locked[place]

    def _locks(self, place: int | None) -> Iterator[tuple[str, str]]:
        cards = self.saved.cards
        if not is_tree(self.path):
            columns = TableFile(self._decoded(self._data), self.headers).columns
            for name in (each for each in self.fields if each not in columns):
                yield (
                    name,
                    tr(
                        "The table has no column for {field}. Add one.",
                        field=field_title(self.pack, name),
                    ),
                )
        elif place is not None:
            uses = Counter(id(cell) for card in cards for cell in card.cells.values())
            for name, cell in cards[place].cells.items():
                if uses[id(cell)] > 1 and name in self.fields:
                    try:
                        self._changed(self._data, {place: {name: cell.value + "?"}})
                    except Refusal:
                        yield name, tr("A YAML alias shares this value. Change it in the file.")

    def save(self, version: str, changes: Changes, deleted: Collection[int] = ()) -> None:
        changes = {n: {k: v.strip() for k, v in values.items()} for n, values in changes.items()}
        if version != self.version or read_bytes(self.path) != self._data:
            raise Refusal(tr("The file has just changed on disk, and is left alone. Save again."))
        if not (changes or deleted):
            return
        if why := self.unsavable():
            raise Refusal(why)
        data = self._changed(self._data, changes) if changes else self._data
        write_atomic(self.path, self._without(data, deleted) if deleted else data)
        self.reload()

    def _changed(self, data: bytes, changes: Changes) -> bytes:
        meant, saved = self._cards(changes), self.saved.cards
        changed = [
            (saved[n], {k: v for k, v in values.items() if v != saved[n].get(k)})
            for n, values in changes.items()
            if n < len(saved)
        ]
        new = list(map(self.values, meant[len(saved) :]))
        data = rewritten(data, self._decoded(data), self.headers, changed, new)
        return self._verified(data, meant)

    def _without(self, data: bytes, deleted: Collection[int]) -> bytes:
        document = self._decoded(data)
        cards = self.loader.read(self.path, self.pack, document.text).cards
        data = without(data, document, self.headers, [cards[place] for place in deleted])
        return self._verified(data, [c for place, c in enumerate(cards) if place not in deleted])

    def _decoded(self, data: bytes) -> Document:
        return decode(data, str(self.path), self.pack.spec.language)

    def _verified(self, data: bytes, meant: Sequence[SourceCard]) -> bytes:
        def held(cards: Sequence[SourceCard]) -> list[dict[str, str]]:
            return [{name: LINE_END.sub("\n", c.get(name)) for name in c.cells} for c in cards]

        with suppress(InputError):
            read = self.loader.read(self.path, self.pack, self._decoded(data).text)
            if held(read.cards) == held(meant):
                return data
        raise Refusal(tr("This change does not fit the file's layout, so nothing was saved."))
