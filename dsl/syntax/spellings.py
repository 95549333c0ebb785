"""Every written form of every word. A text has few of them, so they are unpickled one by one."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Mapping
from typing import Any

from .lexicon_rows import Row
from .words import Form, Word


class Spellings(Mapping[str, dict[str, Word]]):
    """By spelling, then by terminal."""

    def __init__(self) -> None:
        self.entries: dict[str, dict[str, Word] | bytes] = {}
        self._rows: list[Row] = []
        self._forms: list[Form] = []

    def __getitem__(self, spelling: str) -> dict[str, Word]:
        entry = self.entries[spelling]
        if isinstance(entry, bytes):
            entry = self.entries[spelling] = {
                kind: Word(kind, tuple((self._rows[r], self._forms[f]) for r, f in pairs), meaning)
                for kind, pairs, meaning in pickle.loads(entry)
            }
        return entry

    def __contains__(self, spelling: object) -> bool:
        return spelling in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def put(self, spelling: str, word: Word) -> None:
        """A word of a kind that the spelling has already adds its readings to that one's."""
        if spelling not in self.entries:
            self.entries[spelling] = {word.kind: word}
            return
        kinds = self[spelling]
        if word.kind in kinds and word.readings:
            known = kinds[word.kind].readings
            readings = known + tuple(each for each in word.readings if each not in known)
            word = Word(word.kind, readings, word.meaning)
        # Of two kinds that could stand at a place, the lexer takes the first: never the adverb.
        ordered = sorted((kinds | {word.kind: word}).items(), key=lambda each: each[0] == "ADVERB")
        self.entries[spelling] = dict(ordered)

    def __getstate__(self) -> dict[str, Any]:
        rows: dict[Row, int] = {}
        forms: dict[Form, int] = {}
        form_numbers: dict[int, int] = {}

        def number_of(form: Form) -> int:
            if id(form) not in form_numbers:  # Much quicker than its hash.
                form_numbers[id(form)] = forms.setdefault(form, len(forms))
            return form_numbers[id(form)]

        def packed(word: Word) -> object:
            pairs = [(rows.setdefault(r, len(rows)), number_of(f)) for r, f in word.readings]
            return word.kind, pairs, word.meaning

        entries = {each: pickle.dumps([*map(packed, self[each].values())]) for each in self}
        return {"entries": entries, "_rows": list(rows), "_forms": list(forms)}
