"""House-made texts in a designer's own words: each compiles, or gets an error that says so."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

TEXTS = Path(__file__).with_name("everyday-chinese.tsv").read_text(encoding="utf-8").splitlines()


@cache
def compiler(game: str) -> Compiler:
    return Compiler(load_pack(game))


@pytest.mark.parametrize("row", TEXTS, ids=range(1, len(TEXTS) + 1))
def test_a_text_compiles_or_is_refused(row: str) -> None:
    game, kind, expected, text = row.split("\t")
    source = SourceCard({"type": Cell(kind), "text": Cell(text)}, Location("example"))
    card = compiler(game).card(source)
    assert ("compiles" if card.compiled else "refused") == expected
    assert card.compiled or card.diagnostics
