"""A reading compiles to the meaning that it was printed from, and is its own reading."""

import os
from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler, compile_card
from cardlang.compiler.clauses import Outline, context_of, meanings
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.files.sets import read_set
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.reading.parser import readings_in
from cardlang.reading.printer import reading_of
from tests.commands import ZAP, write_set
from tests.reading.generated_meanings import Generator

LANGUAGES = ["ja", "zh"]
CORPUS = [("gundam-war", "gundam-war"), ("gundam-war-more", "gundam-war")]
CORPUS += [("nexa", "gundam-war-nexa")]


@cache
def compiler(game):
    return Compiler(load_pack(game))


def differs(meaning, context, language):
    text = "\n".join(reading_of(meaning, context.pack, language))
    again = understood(text, context).meaning
    is_same = again == meaning and "\n".join(reading_of(again, context.pack, language)) == text
    return None if is_same else text


def faults_of(path, game, languages, step=1):
    made, found, seen = compiler(game), [], set()
    for source in read_set(path, made.pack.headers).cards[::step]:
        card = compile_card(made, source)
        for name, meaning in card.meanings.items() if card.compiled else ():
            context = made.context("", card.fields if name == "text" else {})
            found += [differs(meaning, context, each) for each in languages if meaning not in seen]
            seen.add(meaning)
    assert seen
    return [each for each in found if each]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", built_in_games())
def test_every_clause(game, language):
    pack = load_pack(game)
    for clause, meaning in meanings(pack, outline := Outline(set(), [], {}, {})).items():
        assert not differs(meaning, context_of(clause, pack, outline), language)


@pytest.mark.parametrize("game", built_in_games())
def test_every_house_card(game):
    for path in load_pack(game).files("sets/*.yaml"):
        assert faults_of(path, game, LANGUAGES) == []


@pytest.mark.parametrize(("name", "game"), CORPUS)
def test_real_cards(shared, name, game):
    """Every fifth in Japanese, or with CARDLANG_EVERY_CARD all of them in both languages."""
    sample = (LANGUAGES, 1) if os.environ.get("CARDLANG_EVERY_CARD") else (["ja"], 5)
    assert faults_of(shared / "corpus" / f"{name}.csv", game, *sample) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["gundam-war", "armored-infantry"])
def test_generated_meanings(game, language):
    pack = load_pack(game)
    generator = Generator(pack, seed=13)
    for _ in range(200):
        (text,) = reading_of([line := generator.line()], pack, language)
        assert [each for _, each in readings_in(text, Span(0, len(text)), pack)] == [line], text


def meaning(text, kind="COMMAND"):
    return understood(text, compiler("gundam-war").context(text, {"type": kind})).meaning


def reading(text, kind="COMMAND"):
    return "\n".join(reading_of(meaning(text, kind), load_pack("gundam-war")))


def test_two_wordings_of_one_meaning_read_alike_and_two_meanings_do_not():
    one = reading("(常時):敵軍ユニット1枚を持ち主の手札に移す。")
    assert one == reading("（常時）：敵軍ユニット１枚を、手札に戻す。")
    assert one != reading("(常時):敵軍ユニット1枚を選んで、持ち主の手札に移す。")


def test_a_reading_can_stand_for_one_line_among_others():
    lines = ["速攻", "(自動A):このカードは+1/+1/+1を得る。", "(常時):《R》カード1枚を引く。"]
    mixed = [lines[0], reading(lines[1], "UNIT"), lines[2]]
    assert meaning("\n".join(mixed), "UNIT") == meaning("\n".join(lines), "UNIT")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("対象1を", "対象2を", "unbound"),
        ("対象1を", "敵軍プレイヤーを", "unsupported"),
        ("ユニット", "コマンド", "empty-selection"),
        ("破壊する", "爆破する", "syntax"),
        ("［使用］", "［魔法］", "syntax"),
        ("対象1を", "［" * 300 + "対象1" + "］" * 300 + "を", "limit"),
    ],
    ids=range(6),
)
def test_an_edited_reading_is_checked_like_any_text(old, new, code):
    with pytest.raises(Fault) as caught:
        meaning(reading("(常時):敵軍ユニット1枚を破壊する。").replace(old, new))
    assert caught.value.code == code


def test_the_manuals_reading_is_real():
    page = (Path(__file__).parents[2] / "docs" / "readings.md").read_text(encoding="utf-8")
    text, shown = page.split("```text\n")[1].splitlines()[:2]
    assert reading(text) == shown


def test_a_reading_in_a_set_lints_clean_and_plays(cardlang):
    cards = write_set(first=reading(ZAP, "UNIT"))
    assert cardlang("lint", cards).out == "No problems found.\n"
    cardlang("fmt", cards)
    assert "deal_damage(" in cardlang("explain", "first", "--set", cards, "--python").out


def hearthstone(text, game="hearthstone", language=None):
    context = compiler(game).context(text, {"type": "SPELL"})
    found = understood(text, context).meaning
    assert not differs(found, context, language)
    return "\n".join(reading_of(found, context.pack, language))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("味方の獣1体に挑発を付与する。", "種族「獣/全種族」のいずれか"),
        ("味方の獣1体に挑発を付与する。", "テキスト「挑発」"),
        ("装甲を2獲得する。", "、装甲を2点"),
        ("マナクリスタルを1個獲得する。", "（中身も：はい）"),
        ("1/1の植物を2体召喚する。", "（数値1/1）"),
        ("ミニオン1体に+1/+1を付与する。", "+1/+1の修正"),
    ],
)
def test_a_reading_says_names_and_stats_as_cards_do(text, said):
    assert said in hearthstone(text)


def test_a_reading_in_the_other_language_has_the_words_of_the_pack_that_is_translated():
    assert "「挑発」" in hearthstone("使一个随从获得嘲讽。", "hearthstone-zh", "ja")


def test_a_tag_that_is_spelt_as_the_word_for_another_is_told_from_it():
    read = hearthstone("味方の獣1体に挑発を付与する。")
    assert hearthstone(read.replace("獣/全種族", "BEAST/ALL")) == read
    assert hearthstone(literal := read.replace("獣/全種族", "\\獣")) == literal
