"""Lints cards that are written in a test."""

import json
import re
from pathlib import Path

import yaml

from cardlang.compiler.loader import Loader
from cardlang.packs.pack import load_pack
from cardlang.tools.lint.linter import Linter


def cards_of(lines, game):
    """A line is card text or a mapping of fields, with `4 × ` before it for several copies."""
    kind = next(iter(load_pack(game).spec.types))
    cards = []
    for line in lines:
        count, sample = re.fullmatch(r"(?:(\d+) × )?(.*)", line, re.S).groups()
        for number in range(1, int(count or 1) + 1):
            typed = sample.replace("{n}", str(number))
            fields = yaml.load(typed, yaml.BaseLoader) if typed[0] == "{" else {"text": typed}
            cards.append({"id": f"card {len(cards) + 1}", "type": kind} | fields)
    return cards


def lint(folder: Path, lines, game="gundam-war", fixing=False) -> Linter:
    path = folder / "set.json"
    text = json.dumps({"game": game, "cards": cards_of(lines, game)}, ensure_ascii=False, indent=1)
    path.write_text(text, encoding="utf-8")
    linter = Linter(Loader(), fixing=fixing)
    linter.run([path])
    return linter


def codes(linter):
    return [each.diagnostic.code for each in linter.problems]


def values(linter):
    cards = linter.files[0].cards.cards
    return [{name: cell.value for name, cell in card.cells.items()} for card in cards]
