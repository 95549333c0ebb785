"""Keeps Python's cycle collector from going over trees again and again while they are built."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

YOUNGEST = 200_000
"""New objects between two collections. Python's own figure is a few hundred."""


@contextmanager
def collecting_seldom(youngest: int = YOUNGEST) -> Iterator[None]:
    before = gc.get_threshold()
    if not 0 < before[0] < youngest:
        yield
        return
    gc.set_threshold(youngest, *before[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)
