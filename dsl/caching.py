"""A disk cache of compiled packs. A damaged, stale or unwritable one costs only time."""

from __future__ import annotations

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from .writing import write_atomic

T = TypeVar("T")
KEPT = 64
"""Entries. Each edit of a pack makes a new one, so the oldest go."""


def folder() -> Path:
    return Path(os.environ.get("CARDLANG_CACHE") or user_cache_path("cardlang"))


def digest(paths: Iterable[Path]) -> bytes:
    found = hashlib.sha256()
    for path in paths:
        content = path.read_bytes()
        found.update(f"{path.name}:{len(content)}:".encode() + content)
    return found.digest()


@cache
def _compiler_digest() -> bytes:
    """Everything that decides what text compiles to."""
    roots = [Path(__file__).parent, Path(str(files("cardlang.grammar")))]
    sources = (
        p for root in roots for p in root.rglob("*") if p.suffix in (".py", ".yaml", ".lark")
    )
    return sys.version.encode() + digest(sorted(set(sources)))


def cached(key: bytes, make: Callable[[], T]) -> T:
    path = folder() / f"{hashlib.sha256(_compiler_digest() + key).hexdigest()}.pickle"
    with suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            kept: T = pickle.loads(stored[32:])
            return kept
    made = make()
    with suppress(Exception):
        content = pickle.dumps(made)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomic(path, hashlib.sha256(content).digest() + content)
        entries = sorted(path.parent.glob("*.pickle"), key=lambda each: each.stat().st_mtime)
        for old in entries[:-KEPT]:
            old.unlink()
    return made
