"""What every measure shares: taking turns, fresh processes, and a row of the table."""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import TypeVar

T = TypeVar("T")
CARDLANG = ("-m", "cardlang")
NEXA = "gundam-war-nexa"


class Skipped(Exception):
    """This machine lacks something that the measure needs."""


@dataclass(frozen=True)
class Row:
    name: str
    figure: float
    detail: str
    """The medians that the figure comes from."""
    least: float | None = None
    most: float | None = None
    unit: str = "×"

    @property
    def met(self) -> bool:
        too_low = self.least is not None and self.figure < self.least
        return not (too_low or (self.most is not None and self.figure > self.most))

    @property
    def target(self) -> str:
        if self.least is not None:
            return f"at least {self.least:g}{self.unit}"
        return "" if self.most is None else f"at most {self.most:g}{self.unit}"


def in_turn(rounds: int, *samplers: Callable[[], T]) -> list[list[T]]:
    """Each one's samples. They take turns, so that a slow spell of the machine slows them all."""
    taken = [[sample() for sample in samplers] for _ in range(rounds)]
    return [list(samples) for samples in zip(*taken, strict=True)]


def medians(samples: Sequence[Sequence[float]]) -> list[float]:
    return [median(each) for each in samples]


def apart(function: Callable[..., T], *arguments: object) -> T:
    """Call it in a new process, where nothing is remembered from an earlier sample."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def real_cards() -> Path:
    """The real NEX-A cards, which may not be kept in this repository."""
    beside = Path(__file__).resolve().parents[3] / "shared"
    path = Path(os.environ.get("CARDLANG_SHARED") or beside) / "corpus" / "nexa.csv"
    if not path.is_file():
        raise Skipped(f"needs the real cards in {path}; set CARDLANG_SHARED if they are elsewhere")
    return path


def games() -> list[str]:
    cards = Path(__file__).resolve().parents[2] / "cards"
    return sorted(path.parent.name for path in cards.glob("*/game.yaml"))
