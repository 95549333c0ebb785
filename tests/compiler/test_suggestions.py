"""A refusal shows sentences that compile, and a pack can accept more words."""

import pytest

from cardlang.compiler.suggestions import Examples, sentences
from cardlang.diagnostics.diagnostic import InputError
from cardlang.packs.pack import load_pack
from tests.commands import read_json, write, write_set

USE = "(自軍ターン):《(1)》"


def variant(synonyms, name="mine", base="gundam-war"):
    write(f"{name}/game.yaml", f"format: 1\nname: {name}\nextends: {base}\nsynonyms: {synonyms}\n")
    return load_pack(name)


@pytest.mark.parametrize(
    ("game", "typed", "wanted"),
    [
        ("gundam-war", "カード2枚をゲットする。", "カード2枚を引く。"),
        ("abcd", "クリーチャー1体を2点バーンする。", "ダメージを与える。"),
        ("evolution", "你抓1张牌。", "你抽1张牌。"),
    ],
)
def test_slang_finds_the_printed_wording(game, typed, wanted):
    assert Examples(load_pack(game)).like(typed)[0].endswith(wanted)


def test_nothing_is_offered_for_what_is_like_nothing():
    assert Examples(load_pack("gundam-war")).like("今日は晴天なり。") == ()


def test_every_command_shows_them_for_the_sentence_at_fault(cardlang):
    text = f"{USE}敵軍ユニット1枚を破壊する。カード7枚を入手する。"
    cards = write_set(A=text, B=f"{USE}カード7枚を引く。", C=f"{USE}カード7枚をホゲる。")
    cardlang("compile", cards, "-o", "out.py", "--report", "report.json")
    [compiled] = read_json("report.json")["cards"][0]["diagnostics"]
    linted = cardlang("lint", cards, "--format", "json").json["diagnostics"][0]
    assert compiled["similar"] == linted["similar"]
    assert linted["similar"][0] == f"{USE}カード7枚を引く。"
    assert not any("ホゲ" in each for each in linted["similar"])
    assert f"these compile:\n      {USE}カード7枚" in cardlang("explain", "A", "--set", cards).err


def test_in_a_table_only_the_text_gets_them(cardlang):
    write("set.csv", f"id,type,防御力,text\nA,UNIT,many,{USE}カード2枚をゲットする。\n")
    found = cardlang("lint", "set.csv", "-g", "gundam-war", "--format", "json").json["diagnostics"]
    assert sorted(bool(each["similar"]) for each in found if each["severity"] == "error") == [0, 1]


def test_a_quoted_sentence_is_not_split():
    text = "あ「い。う」え。お<br> か。"
    assert [text[slice(*span)] for span in sentences(text)] == ["あ「い。う」え。", "お", "か。"]


@pytest.mark.parametrize(
    ("base", "synonyms", "new", "old"),
    [
        (
            "gundam-war",
            "{ゲットする: 引く, 山札: 本国}",
            f"{USE}カード2枚をゲットし、自軍山札をシャッフルする。",
            f"{USE}カード2枚を引き、自軍本国をシャッフルする。",
        ),
        ("evolution", "{抓取: 抽}", "你抓取2张牌。", "你抽2张牌。"),
    ],
)
def test_a_synonym_reads_as_its_word(cardlang, base, synonyms, new, old):
    variant(synonyms, base=base)
    parser = variant("{}", "heir", "../mine").parser
    assert parser.parse(new) == parser.parse(old)
    assert cardlang("explain", new, "--game", "mine").status == 0
    assert cardlang("explain", new, "--game", base).status == 1


@pytest.mark.parametrize(
    ("synonyms", "message"),
    [
        ("{速攻: 引く}", "has a meaning already"),
        ("{ゲットする: ホゲる}", "not a word"),
        ("{ゲットする: 引いた}", "plain form"),
        ("{ドロウ: 引く}", "cannot be inflected"),
        ("{先制: 速攻}", "is a keyword"),
        ("{山札: [本国]}", "one word"),
        ("[山札]", "must be a mapping"),
    ],
)
def test_a_bad_synonym_is_refused_at_its_line(cardlang, synonyms, message):
    with pytest.raises(InputError, match=message) as raised:
        variant(synonyms)
    assert raised.value.diagnostic.location.line == 4
