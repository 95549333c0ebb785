"""Many small entries of the disk cache, such as one for each card.

They are spread over a few files by their digests, so that one card is looked up without reading
all the others, and a whole set without opening a file for each.
"""

from __future__ import annotations

import hashlib
import pickle
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from . import cache

PARTS = 32
PART_BYTES = 4 * 2**20
"""A part that grows past this loses its oldest entries."""

Entries = dict[bytes, bytes]
"""Pickles, by the digests of their keys."""

_open: WeakValueDictionary[bytes, Shelf] = WeakValueDictionary()


def shelf(key: bytes) -> Shelf:
    """Those who use one at the same time share it."""
    return _open.setdefault(key, Shelf(key))


class Shelf:
    """Keys are plain data. What is put here reaches the disk when it is saved."""

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._parts: dict[int, Entries] = {}
        self._unsaved: Entries = {}

    def __contains__(self, key: object) -> bool:
        name = _name(key)
        return name in self._part(name)

    def get(self, key: object) -> Any:
        """None if there is no such entry."""
        name = _name(key)
        try:
            return pickle.loads(self._part(name)[name])
        except Exception:  # Unpickling can raise anything.
            return None

    def put(self, key: object, value: object) -> None:
        self.add({_name(key): pickle.dumps(value, pickle.HIGHEST_PROTOCOL)})

    def add(self, entries: Mapping[bytes, bytes]) -> None:
        for name, content in entries.items():
            self._part(name)[name] = self._unsaved[name] = content

    def take_unsaved(self) -> Entries:
        """For another process to `add`."""
        entries, self._unsaved = self._unsaved, {}
        return entries

    def save(self) -> None:
        """Of two processes that save one part at the same moment, one loses its news."""
        news: dict[int, Entries] = {}
        for name, content in self.take_unsaved().items():
            news.setdefault(name[0] % PARTS, {})[name] = content
        with suppress(Exception):
            for number, entries in news.items():
                older = {n: each for n, each in self._read(number).items() if n not in entries}
                cache.store(self._part_key(number), _newest(older | entries), cache.PART)
            if news:
                cache.prune()

    def _part(self, name: bytes) -> Entries:
        if (number := name[0] % PARTS) not in self._parts:
            self._parts[number] = self._read(number)
        return self._parts[number]

    def _part_key(self, number: int) -> bytes:
        return b"shelf %d " % number + self._key

    def _read(self, number: int) -> Entries:
        try:
            return dict(cache.load(self._part_key(number), cache.PART))
        except Exception:
            return {}


def _name(key: object) -> bytes:
    return hashlib.sha256(repr(key).encode("utf-8", "backslashreplace")).digest()[:20]


def _newest(entries: Entries) -> Entries:
    size = sum(map(len, entries.values()))
    for name in list(entries):
        if size <= PART_BYTES:
            break
        size -= len(entries.pop(name))
    return entries
