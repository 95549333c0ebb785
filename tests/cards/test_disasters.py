"""Random 进化之争 games with each monster on top of both piles, from ranks that can survive it."""

import random
from functools import cache

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import load_pack
from cardlang.runtime import Match
from tests.runtime.match.invariants import Referee, table

PACK = load_pack("evolution")
MONSTERS = [card.id for card in read_set(PACK.files("sets/monsters.yaml")[0], PACK.headers).cards]
TRIED = set()
"""Shared, so that each action is tried out in one of these games and not in all."""


@cache
def game():
    compiler = Compiler(PACK)
    sets = (read_set(path, PACK.headers) for path in PACK.files("sets/*.yaml"))
    return compiler.load([compiler.card(card) for each in sets for card in each.cards])


@pytest.mark.parametrize("monster", MONSTERS)
def test_a_game_with_this_monster_finishes_and_keeps_the_invariants(monster):
    chance = random.Random(monster)
    decks = [dict(deck.parts) for deck in table("evolution").decks]
    for deck in decks:
        deck["虚空维度区"] = [monster, *chance.sample([m for m in MONSTERS if m != monster], 4)]
    match = Match(game(), decks, MONSTERS.index(monster))
    state = match._session.state
    for player in state.players:
        player.zones["虚空维度区"].cards.sort(key=lambda card: card.printed.id != monster)
        assert any(each.write(state, player, "位阶", 5) for each in state.game.mechanics)
    state.tick()
    Referee(match, chance, TRIED).play()
    assert state.result is not None


def test_a_module_with_no_cards_holds_those_that_effects_create():
    names = {card.name for card in Compiler(PACK).load().cards.values()}
    assert names == {"荒谬的猫毛", "诸神之战", "灭神诛天"}


@pytest.mark.parametrize(
    ("kind", "text", "code"),
    [
        ("工具卡", "你印1张【火球】加入手牌。", "unknown-word"),
        ("超能灾祸", "被动：规则「没有这条」失效。", "unknown-word"),
        ("工具卡", "激活：你抽1张牌。", "meaningless"),
        ("工具卡", "被动：所有敌方角色不能攻击。", "meaningless"),
        ("工具卡", "此角色提升1个位阶。", "meaningless"),
        ("角色卡", "被动：1个敌方角色不能攻击。", "unsupported"),
    ],
)
def test_text_that_could_not_work_is_refused(kind, text, code):
    cells = {"id": Cell("1"), "type": Cell(kind), "text": Cell(text)}
    card = Compiler(PACK).card(SourceCard(cells, Location("example")))
    assert [each.code for each in card.diagnostics] == [code]
