"""Unsaved work, kept in a file beside the set, and merged card by card with what is on disk."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import msgspec

from cardlang.diagnostics.diagnostic import InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files import limits
from cardlang.files.documents import read_bytes
from cardlang.files.source import SourceCard
from cardlang.files.writing import write_atomic
from cardlang.runtime.match.session import distinct

from ..proofreader import with_values
from . import Refusal
from .workbench import Workbench

Values = dict[str, str]


class Edit(msgspec.Struct):
    """What one page did to a card. A key that names no card makes a new one."""

    key: str
    shown: Values = {}
    """The card as that page had it before."""
    values: Values = {}
    action: Literal["type", "choose", "revert", "delete"] = "type"
    """`choose` settles the conflicts over its values."""


class Draft(msgspec.Struct, omit_defaults=True):
    base: Values = {}
    """The card as the file last had it. A new card has none."""
    values: Values = {}
    rivals: dict[str, list[str]] = {}
    """What the file or another page wrote in a field at the same time."""
    deleted: bool = False

    def contest(self, name: str, rival: str) -> None:
        if rival not in self.rivals.setdefault(name, []):
            self.rivals[name].append(rival)


@dataclass
class Entry:
    """A card of the set, as the designer has it."""

    key: str
    place: int | None
    """In the file, if it is there."""
    card: SourceCard
    draft: Draft | None

    @property
    def deleted(self) -> bool:
        return bool(self.draft and self.draft.deleted)


class Drafts:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.path = bench.path.with_name(f".{bench.path.name}.drafts")
        self.faults: list[str] = []
        """What keeps the set from being read, or the drafts from being kept."""
        self._drafts: dict[str, Draft] = {}
        self._written = b""
        self._became: dict[str, str] = {}
        """A saved card goes by its id from then on, but a page may not know that yet."""
        self._read()

    def take(self, edits: Iterable[Edit]) -> None:
        """Merge in what has happened on disk, and then these."""
        self.faults = []
        self._read()
        try:
            self.bench.reload()
        except InputError as error:
            self.faults.append(str(error))
        saved = self._saved()
        for key, draft in self._drafts.items():
            if key in saved:
                _rebase(draft, self.bench.values(saved[key]))
        for edit in edits:
            self._apply(edit, saved)
        self._drafts = {k: d for k, d in self._drafts.items() if d.values or d.rivals or d.deleted}
        self._write()

    def entries(self) -> list[Entry]:
        """A card that has left the file while it was being edited counts as new."""
        saved = self._saved()
        return [*self._in_file(saved), *self._not_in_file(saved)]

    def current_key(self, key: str) -> str:
        is_known = key in self._drafts or key not in self._became or key in self._saved()
        return key if is_known else self._became[key]

    def save(self) -> None:
        entries = self.entries()
        for each in entries:
            if each.draft and each.draft.rivals and not each.deleted:
                name = each.card.get("name") or each.card.id
                raise Refusal(
                    tr("{card} was changed in two places. Choose which to keep.", card=name)
                )
        changes = {
            place: each.draft.values if each.place is not None else self.bench.values(each.card)
            for place, each in enumerate(entries)
            if each.draft and not each.deleted
        }
        deleted = [place for place, each in enumerate(entries) if each.deleted]
        self.bench.save(self.bench.version, changes, deleted)
        kept = (each.key for each in entries if not each.deleted)
        renamed = dict(zip(kept, self._saved(), strict=True))
        self._became = {old: renamed.get(new, new) for old, new in self._became.items()} | renamed
        self._drafts = {}
        self._write()

    def _saved(self) -> dict[str, SourceCard]:
        cards = self.bench.saved.cards
        return dict(zip(distinct([card.id for card in cards]), cards, strict=True))

    def _in_file(self, saved: dict[str, SourceCard]) -> Iterator[Entry]:
        for place, (key, card) in enumerate(saved.items()):
            draft = self._drafts.get(key)
            yield Entry(key, place, with_values(card, draft.values) if draft else card, draft)

    def _not_in_file(self, saved: dict[str, SourceCard]) -> Iterator[Entry]:
        for number, (key, draft) in enumerate(self._drafts.items(), 2):
            if key not in saved and not draft.deleted:
                blank = SourceCard({}, Location(str(self.bench.path), 1, number))
                yield Entry(key, None, with_values(blank, draft.base | draft.values), draft)

    def _apply(self, edit: Edit, saved: dict[str, SourceCard]) -> None:
        key, fields = self.current_key(edit.key), self.bench.fields
        if edit.action == "revert" or (edit.action == "delete" and key not in saved):
            self._drafts.pop(key, None)
            return
        if key not in self._drafts:
            base = self.bench.values(saved[key]) if key in saved else edit.shown
            self._drafts[key] = Draft({k: v for k, v in base.items() if k in fields})
        draft = self._drafts[key]
        draft.deleted = edit.action == "delete"
        for name, value in edit.values.items():
            if name not in fields:
                continue
            value, now = value[: limits.MAX_TEXT_LENGTH], (draft.base | draft.values).get(name, "")
            if edit.action == "choose":
                draft.rivals.pop(name, None)
            elif now.strip() not in (edit.shown.get(name, "").strip(), value.strip()):
                draft.contest(name, now)
            draft.values[name] = value
            if value == draft.base.get(name, "") and name not in draft.rivals:
                del draft.values[name]

    def _read(self) -> None:
        """Another studio may have the same set open."""
        data = read_bytes(self.path) if self.path.exists() else b""
        if data != self._written:
            try:
                self._drafts = msgspec.json.decode(data or b"{}", type=dict[str, Draft])
            except (msgspec.DecodeError, UnicodeError):
                message = tr("The drafts in {file} cannot be read. Move it away.", file=self.path)
                raise Refusal(message) from None
            self._written = data

    def _write(self) -> None:
        data = msgspec.json.encode(self._drafts) if self._drafts else b""
        try:
            if data and data != self._written:
                write_atomic(self.path, data)
            elif self._written and not data:
                self.path.unlink(missing_ok=True)
            self._written = data
        except (InputError, OSError) as error:
            self.faults.append(tr("Drafts will be lost when the studio stops: {why}", why=error))


def _rebase(draft: Draft, on_disk: Values) -> None:
    """Only a field that both changed, each in its own way, is a conflict."""
    if on_disk == draft.base:
        return
    for name, value in list(draft.values.items()):
        theirs = on_disk.get(name, "")
        if theirs == value.strip():
            del draft.values[name]
        elif theirs != draft.base.get(name, ""):
            draft.contest(name, theirs)
    draft.base, draft.deleted = on_disk, False
