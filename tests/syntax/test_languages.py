"""Japanese and Chinese are two wordings of one meaning."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.pack import load_pack
from cardlang.syntax.parser import Parser

HERE = Path(__file__).parent
PAIRS = [
    pytest.param(*line.split("\t"), id=f"{path.stem}:{number}")
    for path in sorted(HERE.glob("pairs/*.tsv"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if line and not line.startswith("#")
]


@cache
def compiler(code: str) -> Compiler:
    return Compiler(load_pack(str(HERE / "packs" / code)))


def parser(code: str) -> Parser:
    return compiler(code).pack.parser


def verdict(code: str, text: str) -> list[object]:
    """On a card of each type, its meaning, or why it has none."""
    parser(code).parse(text)
    found: list[object] = []
    for kind in compiler(code).pack.spec.types:
        try:
            found.append(understood(text, compiler(code).context(text, {"type": kind})).meaning)
        except Fault as fault:
            found.append(fault.code)
    return found


@pytest.mark.parametrize(("japanese", "chinese"), PAIRS)
def test_both_languages_give_one_meaning_or_one_verdict(japanese: str, chinese: str) -> None:
    assert verdict("zh", chinese) == verdict("ja", japanese)


@pytest.mark.parametrize(
    "text",
    [
        "你抽2个牌。",
        "摧毁1张单位。",
        "丢弃1个手牌。",
        "你抽牌2张。",
        "你2张牌抽。",
        "2张牌你抽。",
        "抽你2张牌。",
        "你抽抽2张牌。",
        "你你抽2张牌。",
        "1个敌方单位摧毁。",
        "摧毁敌方单位1个。",
        "摧毁1个单位敌方。",
        "摧毁1个单位角色。",
        "可以你抽1张牌。",
        "造成2点伤害对1个敌方单位。",
        "将1张手牌到弃牌堆移。",
        "从弃牌堆抽1张牌。",
        "对1个单位抽1张牌，造成2点伤害。",
        "你抽1张牌，则摧毁1个单位。",
        "若有友方单位。",
        "若你抽1张牌，1个单位，你抽1张牌。",
        "若1个单位，则你抽1张牌。",
        "若你抽过1张牌，则你败北。",
        "直到回合结束。",
        "对1个单位造成2点伤害。若该单位被摧毁，则抽1张牌。",
        "若有友方单位，则抽1张牌，若有敌方单位，则丢弃1张手牌。",
        "若有友方单位且有敌方单位，或有角色，则抽1张牌。",
        "对手不能抽1张牌并丢弃1张手牌。",
        "每名玩家丢弃你的1张手牌。",
        "你快乐地抽1张牌。",
    ],
)
def test_scrambled_miscounted_or_doubtful_chinese_is_refused(text: str) -> None:
    with pytest.raises(Fault):
        parser("zh").parse(text)
