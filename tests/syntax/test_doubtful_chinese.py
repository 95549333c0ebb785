"""Chinese that would compile to something other than it says is refused, with the reason."""

from functools import cache

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

GAMES = {"战术": "armored-infantry", "机体": "armored-infantry"}


@cache
def compiler(game: str) -> Compiler:
    return Compiler(load_pack(game))


@pytest.mark.parametrize(
    ("kind", "text", "reason"),
    [
        ("战术", "将一张牌放回牌库顶。", "does not say where"),
        ("战术", "将一张战术牌加入手牌。", "say where to look"),
        ("战术", "丢弃对手的一张牌。", "does not say where"),
        ("战术", "将对手弃牌堆的一张牌加入手牌。", "owner's zone"),
        ("战术", "将一个敌方单位返回你的手牌。", "owner's zone"),
        ("战术", "将一张手牌放到对手的牌库顶。", "owner's zone"),
        ("战术", "对手丢弃1张手牌。然后各抽1张牌。", "which player"),
        ("战术", "若对手使用了战术牌，抽一张牌。", "本回合"),
        ("战术", "若你有手牌，你可以丢弃一张牌，否则抽一张牌。", "若不如此做"),
        ("战术", "抽一张牌。否则对手抽一张牌。", "no earlier sentence"),
        ("战术", "横置一个敌方单位，目标单位本回合不能移动。", "该…"),
        ("战术", "对手每控制一个单位，就抽一张牌。", "who does it"),
        ("战术", "选择一项：抽一张牌。横置一个单位。", "part the options"),
        ("战术", "抽n张牌，对手抽x张牌。", "not a word"),
        ("战术", "抽一张牌：横置一个单位。", "cannot stand here"),
        ("战术", "抽一张牌，以任意顺序放回。", "nothing earlier"),
        ("机体", "本单位攻击后，抽一张牌。", "当…时"),
        ("机体", "当本单位即将被击伤时，抽一张牌。", "改为"),
        ("机体", "回合结束时，若对手丢弃了手牌，抽一张牌。", "what is to come"),
        ("机体", "当本单位攻击敌方单位时，它获得射程+1。", "该…"),
        ("战术", "对手丢弃手牌。", "how many"),
        ("机体", "当此牌被打出时，你抽1张牌。", "only in play"),
        ("机体", "当所有敌方单位被摧毁时，你抽1张牌。", "or any"),
        ("战术", "横置1个敌方单位。若其没有装备，将其摧毁。", "say which card"),
        ("战术", "若敌方单位的射程大于2，你抽1张牌。", "one thing"),
        ("战术", "选择一张牌，将其丢弃。", "does not say where"),
        ("战术", "每回合结束时，抽一张牌。", "does not stay in play"),
        ("工具卡", "这张卡被丢弃时，抽一张卡。", "does not stay in play"),
        ("工具卡", "你的主角色升阶。", "how many"),
        ("战术", "选择一个单位。弃一张牌，然后将其摧毁。", "card's type"),
        ("机体", "若场上有敌方兵种，获得射程+1。", "write 此牌"),
        ("机体", "当敌方单位进场时，获得射程+1。", "write 此牌"),
        ("工具卡", "主角色提升一阶。", "say whose"),
        ("角色卡", "被动：当此角色被攻击时，攻击方坠变一阶。", "nothing earlier"),
        ("角色卡", "被动：每当对方抽两张卡时，你抽一张卡。", "one by one"),
    ],
)
def test_doubtful_text_is_refused(kind: str, text: str, reason: str) -> None:
    source = SourceCard({"type": Cell(kind), "text": Cell(text)}, Location("example"))
    card = compiler(GAMES.get(kind, "evolution")).card(source)
    assert not card.compiled
    assert reason in f"{card.diagnostics[0].message} {card.diagnostics[0].hint}"
