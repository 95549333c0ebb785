"""Text that waits for a keyword to be applied, resolved or used is refused if it never is."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

APPLIED = "(自動D):自軍「{}」の効果が適用された場合、カード1枚を引く。"
OWN = "(自動D):このカードの「{}」が適用された場合、カード1枚を引く。"
PLAYED = "(自動D):自軍ユニットが持つ「{}」の効果がプレイされて解決された場合、カード1枚を引く。"
USED = "(自動D):このカードは、「{}」の効果を使用した場合、破壊される。"
USE = "(常時):《(0)》このカードは「{}」の効果を使用する。"
BARRED = "(自動A):このカードの「{}」は、解決できない。"
EXCEPTED = "(自動D):「{}」の効果以外が適用された場合、カード1枚を引く。"
HOLDER = "(自動D):「{}」を持つユニットのテキストが適用された場合、カード1枚を引く。"


def faults(text):
    cells = {"id": Cell("t"), "type": Cell("UNIT"), "text": Cell(text)}
    return Compiler(load_pack("gundam-war")).card(SourceCard(cells, Location("t"))).diagnostics


@pytest.mark.parametrize(
    ("text", "keyword"),
    [
        *((text, "速攻") for text in (APPLIED, OWN, PLAYED, USED, USE, BARRED)),
        (APPLIED, "家名"),
        (APPLIED, "PS装甲"),
        (PLAYED, "砂漠"),
        (BARRED, "戦闘配備"),
    ],
)
def test_it_is_refused_at_the_keyword(text, keyword):
    (fault,) = faults(text.format(keyword))
    marked = fault.location.marked
    assert fault.code == "unsupported"
    assert keyword in fault.message
    assert fault.location.excerpt[marked.start : marked.end].strip("「」") == keyword


@pytest.mark.parametrize(
    ("text", "keyword"),
    [
        *((text, "変形") for text in (APPLIED, OWN, PLAYED, USED, USE, BARRED)),
        (APPLIED, "砂漠"),
        (APPLIED, "戦闘配備"),
        (BARRED, "砂漠"),
        (EXCEPTED, "速攻"),
        (HOLDER, "速攻"),
    ],
)
def test_a_keyword_with_that_moment_is_accepted(text, keyword):
    assert faults(text.format(keyword)) == []


def test_a_clause_is_checked_against_keywords_defined_after_it(tmp_path):
    (tmp_path / "game.yaml").write_text("{format: 1, name: mine, extends: gundam-war}", "utf-8")
    clauses = [
        "「甲」:" + APPLIED.format("丙"),
        "「乙」:" + APPLIED.format("丁"),
        "「丙」:(常時):《(0)》カード1枚を引く。",
        "「丁」:(自動A):このカードは+1/+1/+1を得る。",
    ]
    (tmp_path / "mine.rules").write_text("\n".join(clauses), "utf-8")
    compiler = Compiler(load_pack(str(tmp_path)))
    assert [each.location.line for each in compiler.diagnostics] == [2]
    assert [name for name, meant in compiler.outline.keywords.items() if meant is None] == ["乙"]
