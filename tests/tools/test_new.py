from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from cardlang.packs.pack import built_in_games
from tests.commands import write

GAMES = list(built_in_games())


def fine(result):
    assert result.status == 0, result.out + result.err
    return result


@pytest.mark.parametrize("suffix", ["yaml", "csv", "xlsx"])
@pytest.mark.parametrize("game", GAMES)
def test_a_new_set_is_clean_tested_and_in_a_legal_deck(cardlang, game, suffix):
    fine(cardlang("new", "mine", "--game", game, "--format", suffix))
    assert not cardlang("lint", f"mine/cards.{suffix}", "--format", "json").json["diagnostics"]
    assert "1 passed" in fine(cardlang("test", "mine")).out
    assert "NEW-1" in Path("mine/deck.txt").read_text("utf-8")
    fine(cardlang("deck", "mine/deck.txt", "--set", f"mine/cards.{suffix}"))


@pytest.mark.parametrize("game", ["gundam-war-nexa", "abcd", "evolution", "hearthstone-zh"])
def test_a_variant_has_a_keyword_that_its_clause_defines(cardlang, game):
    fine(cardlang("new", "mine", "--extends", game))
    fine(cardlang("lint", "mine/sets/cards.yaml"))
    fine(cardlang("deck", "mine/decks/first.txt"))
    fine(cardlang("test", "mine"))
    write("mine/keywords.rules", "")
    assert cardlang("test", "mine").status == 1


@pytest.mark.parametrize(
    ("name", "language"),
    [("town", "zh"), ("town", "zh-TW"), ("私の ゲーム: #1", "ja"), ("true", "ja")],
)
def test_a_whole_pack_is_tested_and_plays_to_the_end(cardlang, name, language):
    fine(cardlang("new", name, "--pack", "--language", language))
    assert f"language: {language[:2]}" in Path(name, "game.yaml").read_text("utf-8")
    assert not cardlang("lint", name, "--format", "json").json["diagnostics"]
    fine(cardlang("test", name))
    fine(cardlang("deck", f"{name}/decks/builders.txt"))
    played = fine(cardlang("simulate", "--game", name, "--games", 3, "--format", "json"))
    assert sum(played.json["wins"]) == 3


@pytest.mark.parametrize("base", [["--pack"], ["--extends", "evolution"]])
@pytest.mark.parametrize("option", ["--game", "--extends"])
def test_an_authors_own_pack_can_be_built_on(cardlang, base, option):
    fine(cardlang("new", "base", *base))
    fine(cardlang("new", "deep/mine", option, "base"))
    fine(cardlang("test", "deep/mine"))


def test_a_spreadsheet_has_every_field_and_a_byte_order_mark(cardlang):
    fine(cardlang("new", ".", "--format", "csv"))
    assert Path("cards.csv").read_text("utf-8").startswith("\ufeffid,name,type,text,型番,色")


def test_a_workbooks_columns_are_formatted_as_text(cardlang):
    fine(cardlang("new", ".", "--format", "xlsx"))
    with ZipFile("cards.xlsx") as book:
        styles = ElementTree.fromstring(book.read("xl/styles.xml")).find("{*}cellXfs")
        sheet = ElementTree.fromstring(book.read("xl/worksheets/sheet1.xml"))
    used = [each.get("style") for each in sheet.iterfind(".//{*}col")]
    used += [each.get("s") for each in sheet.iterfind(".//{*}c")]
    assert {styles[int(each)].get("numFmtId") for each in used} == {"49"}


def test_nothing_is_written_if_one_file_exists(cardlang):
    kept = write("mine/scenarios.yaml", "my work")
    result = cardlang("new", "mine")
    assert (result.status, "file-exists" in result.err) == (2, True)
    assert list(Path("mine").iterdir()) == [kept]
    assert kept.read_text("utf-8") == "my work"


def test_a_failed_write_leaves_no_files(cardlang):
    obstacle = write("mine/sets", "a file")
    assert cardlang("new", "mine", "--pack").status == 2
    assert [path for path in Path("mine").rglob("*") if path.is_file()] == [obstacle]


@pytest.mark.parametrize(
    "options",
    [
        ["--game", "chess"],
        ["--pack", "--extends", "abcd"],
        ["--pack", "--format", "csv"],
        ["--language", "zh"],
    ],
)
def test_a_wrong_call_writes_nothing(cardlang, options):
    assert cardlang("new", "mine", *options).status == 2
    assert not Path("mine").exists()
