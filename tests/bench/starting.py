"""Linting one card, from the start of the process to its end."""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from tests.bench.measuring import CARDLANG, Row, in_turn, medians

ROUNDS = 11
CARDS = {
    "gundam-war": "type: UNIT, text: '(常時):《R》敵軍ユニット1枚に2ダメージを与える。'",
    "gundam-war-nexa": "type: UNIT, text: '（常時）〔R〕：敵軍ユニット１枚に２ダメージを与える。'",
    "armored-infantry": "type: 机体, text: '『横置』→你抽2张牌。'",
}


def measure(folder: Path) -> Iterator[Row]:
    for game, card in CARDS.items():
        path = folder / f"{game}.yaml"
        path.write_text(
            f"game: {game}\ncards:\n- {{id: one, name: 甲, {card}}}\n", encoding="utf-8"
        )
        lint = partial(_seconds, *CARDLANG, "lint", str(path))
        imports = partial(_seconds, "-c", "import lark, yaml, jinja2")
        in_turn(1, lint, imports)  # Fills the caches.
        ours, reference = medians(in_turn(ROUNDS, lint, imports))
        detail = f"{ours * 1000:.0f} ms; the imports {reference * 1000:.0f} ms"
        yield Row(f"Linting one card, {game}", ours / reference, detail, most=4)


def _seconds(*arguments: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start
