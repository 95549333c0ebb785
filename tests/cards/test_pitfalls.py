"""Kinds of fault that card engines are prone to. Those of play are scenarios: pitfalls.yaml."""

import re
from functools import cache

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.decks import read_deck
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.files.trees import plain
from cardlang.packs.pack import built_in_games, load_pack

DRAW = "(常時):《(0)》カード1枚を引く。"


@cache
def compiler():
    return Compiler(load_pack("gundam-war"))


def compiled(text):
    cells = {"id": Cell("X"), "type": Cell("UNIT"), "text": Cell(text)}
    return compiler().card(SourceCard(cells, Location("test")))


@pytest.mark.parametrize(
    "text",
    [
        DRAW + "その後、月を眺める。",
        DRAW + "\n月を眺める。",
        "(常時):《(0)》ひそかに、カード1枚を引く。",
        "(常時):《(0)》ターン終了時まで、カード1枚を引く。",
        DRAW + "Xの上限は3とする。",
        DRAW + "このカードは、デッキに4枚以上入れられる。",
    ],
)
def test_dropped_clause(text):
    assert compiled(DRAW).compiled
    card = compiled(text)
    assert not card.compiled
    assert card.diagnostics


def test_full_width_brackets(tmp_path):
    (tmp_path / "deck.txt").write_text("3 ハヤブサ（改）【試作】［2号］\n", encoding="utf-8")
    deck = read_deck(tmp_path / "deck.txt")
    assert [(each.count, each.card) for each in deck.entries] == [
        (3, "ハヤブサ（改）【試作】［2号］")
    ]


def test_spreadsheet_csv(tmp_path):
    def cells(name, data):
        (tmp_path / name).write_bytes(data)
        cards = read_set(tmp_path / name, load_pack("gundam-war").headers).cards
        return [{field: cell.value for field, cell in card.cells.items()} for card in cards]

    table = f"id,type,text\nA,UNIT,{DRAW}\n"
    saved = table.replace("\n", "\r\n").encode("utf-8-sig")
    expected = [{"id": "A", "type": "UNIT", "text": DRAW}]
    assert cells("saved.csv", saved) == cells("plain.csv", table.encode()) == expected


def test_every_known_kind_has_a_test(shared):
    kinds = re.findall(r"^\|([A-Z][^|]+)\|", (shared / "pitfalls.md").read_text("utf-8"), re.M)
    file = plain(load_yaml(built_in_games()["gundam-war"] / "scenarios" / "pitfalls.yaml"))
    tested = {each["name"].partition(":")[0].replace(" ", "_") for each in file["scenarios"]}
    tested |= {name.removeprefix("test_") for name in globals()}
    assert {re.sub("[ -]", "_", kind.lower()) for kind in kinds[1:]} - tested == set()
