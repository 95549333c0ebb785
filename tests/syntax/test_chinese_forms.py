"""Everyday forms mean what the plain ones do, and a refusal quotes whole words."""

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack

PACK = """
format: 1
name: duel
language: zh
fields: {力量: {kind: number}, 防御力: {kind: number}}
stats: [力量, 防御力]
types: {生物: {}, 结界: {}, 法术: {stays: false}}
zones:
  牌库: {seen_by: none, pile: true}
  手牌: {seen_by: owner, own: true}
  战场: {in_play: true}
  坟墓场: {}
roles: {deck: 牌库, hand: 手牌, home: 战场, discard: 坟墓场}
numbers: {生命: 20, 法力: 0, 法力上限: 0}
mechanics:
  phases: {default: 行动阶段, phases: [{name: 行动阶段, windows: [before]}]}
  card_play: {zones: [手牌], any_time: true}
  gauges: {life: 生命, pool: 法力, pool_size: 法力上限}
"""


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duel")
    (folder / "game.yaml").write_text(PACK, "utf-8")
    compilers = {}

    def compiled(kind, text, game=str(folder), **cells):
        if game not in compilers:
            compilers[game] = Compiler(load_pack(game))
        cells |= {"name": "铁卫", "type": kind, "text": text}
        source = SourceCard({name: Cell(each) for name, each in cells.items()}, Location("x"))
        return compilers[game].card(source)

    return compiled


@pytest.mark.parametrize(
    ("kind", "everyday", "plain"),
    [
        ("法术", "抓一张牌且失去1点生命。", "抽1张牌，生命减少1。"),
        ("法术", "你获得3点生命。", "生命增加3。"),
        ("法术", "每位对手丢掉一张牌。", "对手丢弃1张手牌。"),
        ("法术", "对目标牌手造成3点伤害。", "对1名玩家造成3点伤害。"),
        ("法术", "对目标生物或玩家造成3点伤害。", "对目标生物或目标玩家造成3点伤害。"),
        ("法术", "对一名玩家或生物造成3点伤害。", "对一名玩家或一个生物造成3点伤害。"),
        ("法术", "消灭一头由对手操控的生物。", "摧毁1个对手控制的生物。"),
        ("法术", "目标生物得+2力量直到回合结束。", "1个生物获得力量+2，直到回合结束。"),
        ("法术", "将目标生物牌从你的坟墓场移回你手上。", "将1张生物从你的坟墓场移回你的手牌。"),
        ("法术", "选择一项：\n•抽两张牌。\n•消灭目标生物。", "选择一项：抽两张牌；消灭目标生物。"),
        ("法术", "选择一项：<br>1. 抽两张牌；<br>2. 弃一张牌。", "选择一项：抽两张牌；弃一张牌。"),
        (
            "生物",
            "•进场时：抽一张牌。\n•离场时：弃一张牌。",
            "进场时：抽一张牌。\n离场时：弃一张牌。",
        ),
        ("生物", "当此生物死去时，抓一张牌。", "当此牌被摧毁时，抽1张牌。"),
        ("生物", "當鐵衛死亡時，抓n張牌，n為2。", "当此牌被摧毁时，抽X张牌，X为2。"),
        ("生物", "由你操控的其他生物得+1/+1。", "你控制的其他生物获得+1/+1。"),
    ],
)
def test_an_everyday_form_means_the_plain_one(card, kind, everyday, plain):
    one, other = card(kind, everyday), card(kind, plain)
    assert one.compiled and other.compiled, (one.diagnostics, other.diagnostics)
    assert one.meanings == other.meanings


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("结界", "此生物得+1/+1。"),
        ("生物", "当敌方生物进场时，消灭这个生物。"),
        ("法术", "目标生物失去2点生命。"),
        ("法术", "对目标敌方生物或玩家造成3点伤害。"),
        ("法术", "对至多两个生物或玩家造成3点伤害。"),
        ("法术", "对目标生物和玩家造成3点伤害。"),
        ("法术", "由手牌丢弃一张牌。"),
        ("法术", "选择两项：\n•抽两张牌。\n•弃一张牌。"),
        ("法术", "选择一项。\n•抽两张牌。\n•弃一张牌。"),
        ("法术", "选择一项：\n•抽两张牌；弃一张牌。\n•消灭目标生物。"),
        ("法术", "选择一项：\n•抽两张牌。弃一张牌。\n•消灭目标生物。"),
    ],
)
def test_where_a_form_does_not_apply(card, kind, text):
    assert not card(kind, text).compiled


def test_a_search_puts_its_card_in_the_hand_once(card):
    one, other = (card("工具卡", f"检索一张魔法卡{e}。", "evolution") for e in ("加入手牌", ""))
    assert one.compiled and one.meanings == other.meanings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("冻结一个敌方生物。", "冻结 is not a word"),
        ("偷取对手的一张手牌。", "偷取 is not a word"),
        ("对任意一个目标造成3点伤害。", "任意一个 cannot describe 目标"),
        ("对回合造成3点伤害。", "造成 cannot take 回合"),
    ],
)
def test_a_chinese_refusal_names_its_cause(card, text, message):
    assert card("法术", text).diagnostics[0].message.startswith(message)


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("敵軍ユニット1枚を吹き飛ばす。", "吹き飛ばす"),
        ("敵軍ユニット1枚をぶっこわしてしまう。", "ぶっこわしてしまう"),
        ("敵軍支点1枚を破壊する。", "支点"),
        ("敵軍ユニット1枚を凍結する。", "凍結"),
    ],
)
def test_a_japanese_refusal_quotes_no_fragment(card, text, quoted):
    assert (
        card("COMMAND", "(常時):" + text, "gundam-war").diagnostics[0].message.split()[0] == quoted
    )


@pytest.mark.parametrize(
    ("game", "kind", "field", "hint"),
    [
        ("evolution", "角色卡", "位阶", "write a whole number from 0 to 12"),
        ("armored-infantry", "机体", "射程", "write a whole number from 0 to "),
        ("armored-infantry", "机体", "属性", "write one of ☆, △, ◇, ⊙, 王牌"),
        ("armored-infantry", "机体", "费用", "it must match the pattern 0|"),
    ],
)
def test_a_field_error_says_what_is_allowed(card, game, kind, field, hint):
    assert card(kind, "", game, **{field: "很多"}).diagnostics[0].hint.startswith(hint)
