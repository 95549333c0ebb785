"""What runs on a cluster's worker. It needs nothing but its arguments and the same cardlang."""

from __future__ import annotations

import threading
import zlib
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from msgspec import json

from cardlang.version import version

from .batches import play_batch
from .games import Simulation

_TURN = threading.Lock()
"""A worker's threads share a loaded game, and Python runs one at a time in any case."""


@cache
def build() -> str:
    """The version, with a hash of the code that plays: checkouts can differ under one number."""
    root, found = Path(__file__).parents[2], sha256()
    paths = [
        path for part in ("runtime", "tools/simulation") for path in (root / part).rglob("*.py")
    ]
    for path in sorted(paths, key=Path.as_posix):
        found.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return f"{version()} ({found.hexdigest()[:8]})"


def pack(simulation: Simulation) -> bytes:
    return zlib.compress(json.encode(simulation.__getstate__()))


@lru_cache(maxsize=4)
def _unpack(packed: bytes) -> Simulation:
    fields = json.decode(zlib.decompress(packed))
    return Simulation(**fields | {"bots": tuple(fields["bots"])})


def play(packed: bytes, start: int, stop: int) -> bytes:
    with _TURN:
        return json.encode(play_batch(_unpack(packed), range(start, stop)))
