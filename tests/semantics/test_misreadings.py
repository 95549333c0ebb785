"""Wording that must not be taken for something near it. Each pack's scenarios have more."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.pack import load_pack
from cardlang.tools.scenarios import run_file


@cache
def compiler(game):
    return Compiler(load_pack(game))


def meaning(game, kind, text):
    return understood(text, compiler(game).context(text, {"type": kind})).meaning


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_a_users_pack_is_read_by_the_same_rules(language):
    outcomes = run_file(Path(__file__).with_name(f"misreadings-{language}.yaml"))
    assert {each.status for each in outcomes} == {"passed"}


@pytest.mark.parametrize(
    ("game", "kind", "text", "code"),
    [
        ("armored-infantry", "战术", "横置1张敌方装备。", "meaningless"),
        ("evolution", "工具卡", "你印1张【荒谬的猫毛】加入副角色格。", "unsupported"),
        ("gundam-war", "COMMAND", "(常時):敵軍ユニット3~1枚をロールする。", "empty-selection"),
        ("gundam-war", "UNIT", "(自動A):このカードは+2/+2を得る。", "meaningless"),
        ("gundam-war", "COMMAND", "(常時):カード1枚を引く。(注:相手も引く)", "unsupported"),
        ("gundam-war", "COMMAND", "(常時):敵軍ユニット1枚を自軍手札に移す。", "unsupported"),
        ("abcd", "ソーサリー", "そのクリーチャーを破壊する。", "unbound"),
    ],
)
def test_text_that_cannot_work_is_an_error(game, kind, text, code):
    with pytest.raises(Fault) as caught:
        meaning(game, kind, text)
    assert caught.value.code == code
