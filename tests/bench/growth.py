"""Ten times the cards. No two sentences are the same, so nothing remembered can stand in."""

from __future__ import annotations

import csv
import itertools
import re
from collections.abc import Iterator
from pathlib import Path

from tests.bench.compiling import cold
from tests.bench.measuring import Row, real_cards

FEW, MANY = 2_400, 24_000
_BREAK = re.compile(r"<br ?/?>")
_AMOUNT = re.compile(r"\d+(?=枚|個|ダメージ|以[上下]|回復)|(?<=[+＋])\d+")


def measure(folder: Path) -> Iterator[Row]:
    few, many = (write_varied(folder / f"{count}.csv", count) for count in (FEW, MANY))
    for command in ("compile", "lint"):
        small, large = cold(command, few), cold(command, many)
        detail = f"{large.processor:.1f} s of processor; {FEW:,} cards {small.processor:.1f} s"
        name = f"{command}, {MANY:,} cards"
        yield Row(f"{name}, time", large.processor / small.processor, detail, most=11)
        detail = f"{FEW:,} cards {small.megabytes:.0f} MB"
        yield Row(f"{name}, peak memory", large.megabytes, detail, most=1000, unit=" MB")


def write_varied(path: Path, count: int) -> Path:
    """The real cards over and over, each with an id, a name and amounts of its own.

    A card keeps only the lines in which every sentence has an amount to vary. Those that do not
    compile stay in, since finding similar sentences for them is part of the work.
    """
    with real_cards().open(encoding="utf-8-sig", newline="") as stream:
        rows = [row | {"text": _variable(row["text"])} for row in csv.DictReader(stream)]
    rows = [row for row in rows if row["text"]]
    with path.open("w", encoding="utf-8", newline="") as stream:
        table = csv.DictWriter(stream, list(rows[0]))
        table.writeheader()
        for number, row in zip(range(2, count + 2), itertools.cycle(rows)):
            own = {"id": f"V{number}", "name": f"{row['name']}{number}"}
            table.writerow(row | own | {"text": _AMOUNT.sub(str(number), row["text"])})
    return path


def _variable(text: str) -> str:
    lines = (line for line in _BREAK.split(text) if line.endswith("。"))
    varied = (line for line in lines if all(map(_AMOUNT.search, line.split("。")[:-1])))
    return "<br />".join(varied)
