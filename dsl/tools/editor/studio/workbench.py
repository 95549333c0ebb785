"""The set that the studio has open."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files import limits
from cardlang.files.documents import LINE_END, decode, read_bytes
from cardlang.files.headers import Headers
from cardlang.files.source import PLAYS_AS, SourceCard
from cardlang.files.writing import write_atomic

from ..proofreader import Checker, with_values
from . import Refusal
from .save import rewritten

Changes = dict[int, dict[str, str]]
"""Unsaved values, by the card's place in the set. Places past its end are new cards."""


class Workbench:
    def __init__(self, path: Path, loader: Loader, scenarios: Path) -> None:
        self.path, self.loader, self.scenarios = path, loader, scenarios
        self.pack = loader.pack(path)
        self.checker = Checker(self.pack, loader.config(path))
        fields = ["id", "name", "type", *self.pack.spec.fields, "text", PLAYS_AS]
        self.fields = list(dict.fromkeys(fields))
        self.version = ""
        """A digest of the file as it was read. A page names the version that it shows."""
        self.reload()

    def reload(self) -> None:
        version = sha256(read_bytes(self.path)).hexdigest()
        if version != self.version:
            self.saved = self.loader.read(self.path, self.pack)
            self.version = version

    def values(self, card: SourceCard) -> dict[str, str]:
        """As a text box holds them."""
        own = (name for name in self.fields if name in card.cells)
        return {name: LINE_END.sub("\n", card.get(name)) for name in own}

    def cards(self, version: str, changes: Changes) -> list[SourceCard]:
        """The set with what is unsaved."""
        if version != self.version:
            raise _changed_on_disk()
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

    def save(self, version: str, changes: Changes) -> None:
        changes = {n: {k: v.strip() for k, v in values.items()} for n, values in changes.items()}
        meant, data = self.cards(version, changes), read_bytes(self.path)
        if sha256(data).hexdigest() != version:
            raise _changed_on_disk()
        if not changes:
            return
        if data.startswith(b"PK"):
            raise Refusal(tr("Workbooks are never rewritten. Save it as CSV, and open that."))
        document, saved = decode(data, str(self.path), self.pack.spec.language), self.saved.cards
        changed = [
            (saved[n], {k: v for k, v in values.items() if v != saved[n].get(k)})
            for n, values in changes.items()
            if n < len(saved)
        ]
        headers = Headers(self.pack.headers, self.checker.config.columns)
        new = list(map(self.values, meant[len(saved) :]))
        data = rewritten(data, document, headers, changed, new)
        if not self._reads_as(data, meant):
            raise Refusal(tr("This change does not fit the file's layout, so nothing was saved."))
        write_atomic(self.path, data)
        self.reload()

    def _reads_as(self, data: bytes, meant: Sequence[SourceCard]) -> bool:
        def held(cards: Sequence[SourceCard]) -> list[dict[str, str]]:
            return [{name: LINE_END.sub("\n", c.get(name)) for name in c.cells} for c in cards]

        try:
            text = decode(data, str(self.path), self.pack.spec.language).text
            return held(self.loader.read(self.path, self.pack, text).cards) == held(meant)
        except InputError:
            return False


def _changed_on_disk() -> Refusal:
    return Refusal(
        tr("The file has changed on disk, and is left alone. Copy your text, and reload the page.")
    )
