"""Prices in coloured pips, and which sets of resources meet them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

ANY = ""
"""The colour of a pip that any resource pays."""

Worth = tuple[tuple[str, int], ...]
"""The ways in which one resource can be spent: as so many of a colour."""

_PIPS = re.compile(r"([^\dX+]*)(\d+|X)")


class Due(NamedTuple):
    """What is owed in one colour, counted in parts: a resource of that colour pays `parts`."""

    colour: str
    owed: int
    parts: int
    substitutes: bool
    """A resource of another colour pays one part."""


Bill = tuple[Due, ...]


def read_pips(text: str, x: int = 0) -> dict[str, int]:
    """Each colour's amount in a price such as `red2+1`."""
    pips: dict[str, int] = {}
    for colour, amount in _PIPS.findall(text):
        pips[colour] = pips.get(colour, 0) + (x if amount == "X" else int(amount))
    return pips


def bill_for(pips: Mapping[str, int], substitutes: Mapping[str, int]) -> Bill:
    return tuple(
        Due(colour, amount * (parts := substitutes.get(colour, 1)), parts, colour in substitutes)
        for colour, amount in pips.items()
        if amount > 0
    )


def covers(worths: Iterable[Worth], bill: Bill) -> bool:
    """Whether these resources are enough."""
    return not bill or _covers(tuple(sorted(worths)), bill)


def settles(worths: list[Worth], bill: Bill) -> bool:
    """Whether they are enough, with none to spare."""
    fewer = (worths[:n] + worths[n + 1 :] for n in range(len(worths)))
    return covers(worths, bill) and not any(covers(each, bill) for each in fewer)


def paid_by(worth: Worth, due: Due) -> int:
    """The most parts of a due that one resource pays."""
    return max(
        (
            count * (due.parts if due.colour in (ANY, colour) else due.substitutes)
            for colour, count in worth
        ),
        default=0,
    )


@lru_cache(maxsize=4096)
def _covers(worths: tuple[Worth, ...], bill: Bill) -> bool:
    owing = {tuple(due.owed for due in bill)}
    for worth in worths:
        owing = {
            (*owed[:n], max(owed[n] - paid_by(worth, due), 0), *owed[n + 1 :])
            for owed in owing
            for n, due in enumerate(bill)
        }
    return not all(map(any, owing))
