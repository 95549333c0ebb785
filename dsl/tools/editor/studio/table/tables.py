"""The tables in play. Each is a start and its answers, kept on disk to outlast a restart.

They are in the cache, and not beside the set: no save ends a table, so the file would stay.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import folder
from cardlang.files.writing import write_atomic

from .. import Refusal
from .play import Play, Record
from .starts import Trial, WholeGame
from .stock import Stock

MOST_TABLES = 16


class Tables:
    def __init__(self, path: Path, current_key: Callable[[str], str] = str) -> None:
        self.file = folder() / "tables" / f"{sha256(bytes(path.resolve())).hexdigest()}.json"
        self._current_key = current_key
        """A card's key changes when it is saved."""
        self._plays: dict[str, Play] = {}
        self._left: dict[str, Record] = {}
        """Those of an earlier run that no page has taken up, the last played last."""
        with suppress(OSError, msgspec.DecodeError, UnicodeError):
            self._left = msgspec.json.decode(self.file.read_bytes(), type=dict[str, Record])

    def start(self, table: str, start: Trial | WholeGame, stock: Stock) -> Play:
        return self._seat(table, Play(start, stock))

    def at(self, table: str, stock: Stock) -> Play:
        """With the cards as they are now.

        A restarted studio has a new address, so its first page gets the table that was left last.
        """
        if table in self._plays:
            play = self._plays[table]
            play.follow(stock)
            return self._seat(table, play)
        left = table if table in self._left or self._plays else next(reversed(self._left), table)
        if left not in self._left:
            raise Refusal(tr("This table has been cleared away. Start again."))
        play = Play.resumed(self._left[left], stock)
        del self._left[left]
        return self._seat(table, play)

    def keep(self) -> None:
        """A whole game that is over is not kept."""
        records = self._left | {
            table: self._with_current_keys(play.record())
            for table, play in self._plays.items()
            if isinstance(play.start, Trial) or not play.session.state.result
        }
        if not (records or self.file.exists()):
            return
        with suppress(InputError, OSError):  # Play goes on without it.
            folder().mkdir(0o700, parents=True, exist_ok=True)
            write_atomic(self.file, msgspec.json.encode(dict([*records.items()][-MOST_TABLES:])))

    def _seat(self, table: str, play: Play) -> Play:
        self._left.pop(table, None)
        others = [each for each in self._plays.items() if each[0] != table]
        self._plays = dict([*others, (table, play)][-MOST_TABLES:])
        return play

    def _with_current_keys(self, record: Record) -> Record:
        if not isinstance(record.start, Trial):
            return record
        placed = [replace(each, card=self._current_key(each.card)) for each in record.start.placed]
        return replace(record, start=replace(record.start, placed=placed))
