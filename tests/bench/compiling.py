"""Compiling and linting the real cards: from nothing, and after one card has changed."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tests.bench.measuring import (
    NEXA,
    Cost,
    Row,
    cost_of,
    forget_cards,
    last_release,
    medians,
    real_cards,
)

EDITS = 3
AMOUNT = "２ダメージ"
TARGETS = {"compile": 0.15, "lint": 0.3}
WARM_UP = """id,name,type,text
good,甲,COMMAND,（常時）：敵軍ユニット１枚に２ダメージを与える。
bad,乙,COMMAND,（常時）：敵軍ユニット１枚をくすぐる。
"""


def measure(folder: Path) -> Iterator[Row]:
    path, text = folder / "nexa.csv", real_cards().read_bytes().decode("utf-8-sig")
    colds = {}
    for command, most in TARGETS.items():
        path.write_bytes(text.encode())
        colds[command] = first = cold(command, path)
        edits = (_after_edit(command, path, text, number) for number in range(1, EDITS + 1))
        (later,) = medians([[each.seconds for each in edits]])
        detail = f"{later:.2f} s; cold {first.seconds:.1f} s, {first.processor:.1f} s of processor"
        yield Row(f"{command} after one edit", later / first.seconds, detail, most=most)
    ours, before = colds["compile"].seconds, cold("compile", path, last_release(folder)).seconds
    detail = f"{ours:.1f} s; the last release {before:.1f} s"
    yield Row("A cold compile, to the last release", ours / before, detail, most=0.7)


def cold(command: str, path: Path, version: Path | None = None) -> Cost:
    """With the pack in the cache, and no card."""
    first, run = path.with_name("warm-up.csv"), partial(_run, command, version=version)
    first.write_text(WARM_UP, encoding="utf-8")
    run(first)
    forget_cards()
    return run(path)


def _after_edit(command: str, path: Path, text: str, number: int) -> Cost:
    at = text.index(AMOUNT, number * len(text) // (EDITS + 2))
    path.write_bytes(f"{text[:at]}１{text[at:]}".encode())
    return _run(command, path)


def _run(command: str, path: Path, version: Path | None = None) -> Cost:
    module = path.with_suffix(".py")
    module.unlink(missing_ok=True)
    writing = ["--keep-going", "-o", str(module)] if command == "compile" else []
    return cost_of([command, str(path), "--game", NEXA, *writing], version)
