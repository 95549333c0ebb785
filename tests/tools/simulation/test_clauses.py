"""How often each rule took effect, in random games of every pack."""

from collections import Counter
from functools import cache

import pytest

from cardlang.compiler.decks import pack_decks
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.simulation.report import report
from cardlang.tools.simulation.run import run
from tests.tools.simulation import race

GAMES = 8
ONCE_A_GAME = {
    "gundam-war": "本国切れ",
    "gundam-war-nexa": "本国切れ",
    "abcd": "HP切れ",
    "evolution": "起始手牌",
    "armored-infantry": "准备",
    "hearthstone": "コイン",
    "hearthstone-zh": "コイン",
}
EVERYDAY = {
    "gundam-war": ["ドロー", "リロール", "帰還", "ダメージによる破壊", "廃棄", "基本G"],
    "gundam-war-nexa": ["ドロー", "リロール", "帰還", "ダメージによる破壊", "ゲイン"],
    "abcd": ["ドロー", "MPの回復", "ダメージによる破壊", "墓地", "戦闘の後"],
    "evolution": ["抽卡", "升阶", "超能灾祸"],
    "armored-infantry": ["补牌", "横置", "击伤", "修复"],
    "hearthstone": ["ドロー", "死亡", "敗北"],
    "hearthstone-zh": ["ドロー", "死亡", "敗北"],
}


@cache
def counts(game):
    played = race.simulation(built_in_games()[game], pack_decks(load_pack(game)), seed=1)
    found = Counter()
    for clause in report(played, run(played, GAMES), GAMES, ["a", "b"]).clauses:
        found[clause.name] += clause.count
    return found


@pytest.mark.parametrize("game", built_in_games())
def test_everyday_rules_take_effect_and_single_ones_once(game):
    assert counts(game)[ONCE_A_GAME[game]] == GAMES
    assert [name for name in EVERYDAY[game] if counts(game)[name] < GAMES] == []


def test_the_ring_penalty_is_rare():
    found = counts("gundam-war")
    assert "リングの挑戦" in found
    assert found["リングの挑戦"] <= found["MF"] < found["帰還"]


def test_each_destroyed_unit_is_discarded():
    for game in ("gundam-war", "gundam-war-nexa"):
        assert counts(game)["廃棄"] >= counts(game)["ダメージによる破壊"] > 0


def test_the_page_and_the_json_have_the_counts(simulate, tmp_path):
    found = simulate("even", "even", "--games", 4, "--format", "json", "--html", "r.html").json
    assert {"rule", "card"} <= {clause["kind"] for clause in found["clauses"]}
    assert all(clause["games"] <= min(4, clause["count"]) for clause in found["clauses"])
    assert "What took effect" in (tmp_path / "r.html").read_text("utf-8")
