"""A disk cache of parsers, packs and cards. A damaged, stale or unwritable one costs only time.

An entry is named after a digest of all that went into it: its key, cardlang's own source, and the
versions of Python and the libraries. So none is ever stale, and processes need no lock.
"""

from __future__ import annotations

import hashlib
import os
import pickle
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

T = TypeVar("T")
KEPT = 128
"""Entries. Each edit of a pack makes new ones, so those that have gone unused longest go."""
KEPT_PARTS, KEPT_PART_BYTES = 512, 256 * 2**20
"""As KEPT, for the parts of shelves."""
WHOLE, PART = ".pickle", ".part"
ABANDONED = 3600
"""Seconds after which a half-written entry is taken to be that of a process that was killed."""

_PACKAGES = ("cardlang", "cardlang.codegen", "cardlang.grammar")
_LIBRARIES = ("lark", "msgspec", "yaml")
_SOURCES = (".py", ".yaml", ".lark", ".jinja", ".json")
_OURS = re.compile(r"[0-9a-f]{64}\.(pickle|part|[0-9a-f]{16}\.tmp)")


def folder() -> Path:
    return Path(os.environ.get("CARDLANG_CACHE") or user_cache_path("cardlang"))


def digest(paths: Iterable[Path | str]) -> bytes:
    """Of the files' names, without their folders, and contents."""
    found = hashlib.sha256()
    for path in paths:
        with open(path, "rb", buffering=0) as stream:
            content = stream.read()
        found.update(ascii((os.path.basename(path), len(content))).encode())
        found.update(content)
    return found.digest()


def cached(key: bytes, make: Callable[[], T], is_sound: Callable[[T], bool] = lambda _: True) -> T:
    """What `make` gives for this key. It is not kept unless it `is_sound`."""
    with suppress(Exception):
        kept: T = load(key)
        return kept
    made = make()
    with suppress(Exception):
        if is_sound(made):
            store(key, made)
            prune()
    return made


def load(key: bytes, kind: str = WHOLE) -> Any:
    """It can raise anything, as unpickling can."""
    return _read(_path(key, kind))


def store(key: bytes, value: object, kind: str = WHOLE) -> None:
    _write(_path(key, kind), pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def _path(key: bytes, kind: str) -> Path:
    return folder() / (hashlib.sha256(_compiler_digest() + key).hexdigest() + kind)


@cache
def _compiler_digest() -> bytes:
    """Everything that decides what text compiles to."""
    versions = [sys.version, *(import_module(name).__version__ for name in _LIBRARIES)]
    return ascii(versions).encode() + digest(sorted(set(_sources())))


def _sources() -> Iterator[str]:
    for root in (root for name in _PACKAGES for root in import_module(name).__path__):
        for parent, folders, names in os.walk(root):
            folders[:] = [each for each in folders if each not in ("cards", "__pycache__")]
            yield from (os.path.join(parent, name) for name in names if name.endswith(_SOURCES))


def _seal(path: Path, content: bytes) -> bytes:
    """It covers the name too, so that one entry cannot pass for another."""
    return hashlib.sha256(path.name.encode() + content).digest()


def _read(path: Path) -> Any:
    if not path.is_file():  # Reading a pipe would never end.
        raise FileNotFoundError(path)
    stored = path.read_bytes()
    if _seal(path, content := stored[32:]) != stored[:32]:
        raise ValueError(path)
    with suppress(OSError):
        os.utime(path)
    return pickle.loads(content)


def _write(path: Path, content: bytes) -> None:
    """Whatever had the name is replaced, and never written through."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.urandom(8).hex()}.tmp")
    try:
        draft.write_bytes(_seal(path, content) + content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def prune() -> None:
    """Another process may be at it too. Files that are not ours are left alone."""
    found: dict[str, list[tuple[float, int, str]]] = {WHOLE: [], PART: [], ".tmp": []}
    for entry in [each for each in os.scandir(folder()) if _OURS.fullmatch(each.name)]:
        with suppress(OSError):
            status = entry.stat()
            kind = os.path.splitext(entry.name)[1]
            found[kind].append((status.st_mtime, status.st_size, entry.path))
    parts = sorted(found[PART], reverse=True)
    sizes = accumulate(size for _, size, _ in parts[:KEPT_PARTS])
    unwanted = parts[sum(size <= KEPT_PART_BYTES for size in sizes) :]
    unwanted += sorted(found[WHOLE])[:-KEPT]
    unwanted += [each for each in found[".tmp"] if each[0] < time.time() - ABANDONED]
    for _, _, path in unwanted:
        with suppress(OSError):
            os.unlink(path)
