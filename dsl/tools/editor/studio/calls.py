"""What the page can ask for. No request names a file, and each brings the page's new edits."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

import msgspec

from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard

from ..proofreader import Note
from . import Refusal
from .card_view import describe, status
from .drafts import Drafts, Edit, Entry
from .form import form
from .scenario_file import record
from .table.furniture import furniture
from .table.recording import scenario
from .table.starts import Trial, WholeGame
from .table.stock import Stock, deck_files
from .table.supplies import position_for
from .table.tables import Tables
from .table.view import TableView
from .workbench import Workbench

MOST_COMPLETIONS = 14
Answer = dict[str, Any]


class Call(msgspec.Struct):
    edits: list[Edit] = []
    key: str = ""
    """The card that is open."""
    typed: str = ""
    """The text before the cursor, the id of a card to read, or the name of a scenario."""
    table: str = ""
    """Each page has its own."""
    start: Trial | WholeGame = msgspec.field(default_factory=Trial)
    move: Literal["look", "answer", "suggest", "run_on", "end_turn", "concede", "undo"] = "look"
    keys: list[str] = []
    version: int = 0
    """Of the position that the move was made in."""


class Studio:
    def __init__(self, bench: Workbench) -> None:
        self.bench, self.drafts = bench, Drafts(bench)
        self.routes: list[Callable[[Call], Answer]] = [
            *(self.load, self.sync, self.check, self.review, self.complete, self.save),
            *(self.reading, self.furnish, self.offer, self.start, self.move, self.scenario),
        ]
        """Each answers the route of its name."""
        self.tables = Tables(bench.path, self.drafts.current_key)
        self._last_stock: Stock | None = None
        self._reviewed: dict[str, tuple[SourceCard, list[Note]]] = {}

    def load(self, call: Call) -> Answer:
        return form(self.bench)

    def sync(self, call: Call) -> Answer:
        bench = self.bench
        faults = [
            f"{bench.path.name}:{e.location.line}: {e.message}" for e in bench.saved.diagnostics
        ]
        return {
            "key": self.drafts.current_key(call.key),
            "cards": [self._listed(each) for each in self.drafts.entries()],
            "faults": [*self.drafts.faults, *filter(None, [bench.unsavable()]), *faults],
        }

    def _listed(self, entry: Entry) -> Answer:
        draft = entry.draft
        return {
            "key": entry.key,
            "values": self.bench.values(entry.card),
            "isChanged": draft is not None,
            "isNew": entry.place is None,
            "isOrphan": bool(entry.place is None and draft and draft.base),
            "isDeleted": entry.deleted,
            "rivals": draft.rivals if draft else {},
        }

    def check(self, call: Call) -> Answer:
        """Warnings that compare cards are those of the last review, for fields unchanged since."""
        checker, entries = self.bench.checker, self._entries()
        found: Answer = {"statuses": {}}
        for entry, notes in zip(entries, checker.check([e.card for e in entries]), strict=True):
            then, compared = self._reviewed.get(entry.key, (entry.card, []))
            notes += (
                n for n in compared if then.get(n.field or "") == entry.card.get(n.field or "")
            )
            found["statuses"][entry.key] = status(notes)
            if entry.key == self.drafts.current_key(call.key):
                locked = self.bench.locked_fields(entry.place)
                found["card"] = describe(checker, entry.card, notes) | {"locked": locked}
        return found

    def review(self, call: Call) -> Answer:
        """Compares all the cards, which is too slow to do after every key."""
        entries, before = self._entries(), self._reviewed
        cards = [each.card for each in entries]
        if [(e.key, e.card) for e in entries] != [(key, then) for key, (then, _) in before.items()]:
            notes = self.bench.checker.compare(cards)
            self._reviewed = {e.key: (e.card, n) for e, n in zip(entries, notes, strict=True)}
        was, now = ({k: v for k, v in each.items() if v[1]} for each in (before, self._reviewed))
        return {"hasNews": was != now}

    def complete(self, call: Call) -> Answer:
        found = self.bench.checker.completer.complete(call.typed)
        # After a mistake nothing fits, but a word that is half typed can still be finished.
        begun = [each for each in found if each.start < len(call.typed)]
        found = [each for each in found if each.fits] or begun
        return {"words": [each._asdict() for each in found[:MOST_COMPLETIONS]]}

    def save(self, call: Call) -> Answer:
        self.drafts.save()
        self.tables.keep()
        return self.sync(call) | {"message": tr("Saved {file}.", file=self.bench.path.name)}

    def reading(self, call: Call) -> Answer:
        checker = self.bench.checker
        cards = [*(each.card for each in self._entries()), *checker.known.own_cards]
        card = next((each for each in cards if each.id == call.typed), None)
        return {"lines": checker.compiler.reading(checker.compile(card)) if card else []}

    def furnish(self, call: Call) -> Answer:
        return self._furniture | {"decks": list(deck_files(self.bench))}

    @cached_property
    def _furniture(self) -> Answer:
        return furniture(self._stock().library.game)

    def offer(self, call: Call) -> Answer:
        return {"start": position_for(call.key, self._stock())}

    def start(self, call: Call) -> Answer:
        play = self.tables.start(call.table, call.start, self._stock())
        self.tables.keep()
        return TableView(play).whole()

    def move(self, call: Call) -> Answer:
        """One that was made in an earlier position only shows the present one."""
        play = self.tables.at(call.table, self._stock())
        if call.move != "look" and call.version == play.version:
            moves: dict[str, Callable[[], None]] = {
                "answer": lambda: play.answer(call.keys),
                "suggest": play.suggest,
                "run_on": play.run_on,
                "end_turn": play.end_turn,
                "concede": play.concede,
                "undo": play.undo,
            }
            moves[call.move]()
        self.tables.keep()
        return TableView(play).whole()

    def scenario(self, call: Call) -> Answer:
        """The scenario reads its cards from the set, so that is saved first."""
        bench = self.bench
        self.drafts.save()
        self.tables.keep()
        play = self.tables.at(call.table, self._stock())
        if play.trouble:
            raise Refusal(play.trouble)
        record(scenario(play, call.typed), bench.scenarios, bench.path, play.stock.library)
        message = tr("Saved. To run it: cardlang test {file}", file=bench.scenarios)
        return self.sync(call) | {"message": message}

    def _entries(self) -> list[Entry]:
        return [each for each in self.drafts.entries() if not each.deleted]

    def _stock(self) -> Stock:
        """The same one for as long as no card changes."""
        cards, last, values = [e.card for e in self._entries()], self._last_stock, self.bench.values
        if last is None or [*map(values, last.cards)] != [*map(values, cards)]:
            last = self._last_stock = Stock(self.bench, cards, self._id_of)
        return last

    def _id_of(self, key: str) -> str:
        key = self.drafts.current_key(key)
        return next((each.card.id for each in self._entries() if each.key == key), key)
