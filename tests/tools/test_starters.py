"""The starters with combat, and cards that were written for such games without the manual."""

from pathlib import Path

import pytest

from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import load_pack
from cardlang.runtime import GreedyBot, Match, RandomBot
from cardlang.tools import new
from cardlang.tools.scenarios import run_file

DRAFTS = Path(__file__).parent / "first_drafts"


def started(folder, style, language):
    new.write_new(folder, new.whole_pack(folder, language, style).files)
    return folder


def failures(outcomes):
    return [(each.name, each.message) for each in outcomes if each.status != "passed"]


@pytest.mark.parametrize("style", ["duel", "blocking"])
@pytest.mark.parametrize("language", ["ja", "zh", "zh-TW"])
def test_a_starter_passes_its_scenarios_and_the_greedy_bot_wins_it(tmp_path, style, language):
    folder = started(tmp_path, style, language)
    assert failures(run_file(folder / "scenarios" / "rules.yaml")) == []
    pack = load_pack(str(folder))
    table = Table(Loader(pack), pack, pack_decks(pack), [])
    assert [each for deck in table.decks for each in deck.faults + table.broken_rules(deck)] == []
    match = Match(table.game, [deck.parts for deck in table.decks], seed=1)
    bots = {"p1": GreedyBot(1), "p2": RandomBot(1)}
    while decision := match.decision:
        match.answer(decision.player, bots[decision.player].choose(match))
    assert match.result.winner == "p1"


@pytest.mark.parametrize(("style", "language"), [("duel", "ja"), ("blocking", "zh")])
def test_first_drafts_do_what_they_say(tmp_path, style, language):
    game = str(started(tmp_path, style, language))
    assert failures(run_file(DRAFTS / f"{language}-scenarios.yaml", game)) == []


def test_everyday_japanese_works_in_a_game_of_blockers(tmp_path):
    game = str(started(tmp_path, "blocking", "ja"))
    assert failures(run_file(DRAFTS / "ja-blocking-scenarios.yaml", game)) == []


def test_a_tag_of_the_pack_names_its_cards_bare(tmp_path):
    folder = started(tmp_path, "blocking", "ja")
    spec = (folder / "game.yaml").read_text("utf-8")
    spec = spec.replace("fields:\n", "fields:\n  系統: {kind: tags, values: {幽霊: []}}\n")
    (folder / "game.yaml").write_text(spec, "utf-8")
    (path := folder / "scenarios" / "tags.yaml").write_text(
        """
game: ..
scenarios:
  - name: tags
    given:
      p1:
        戦場:
          - {as: x, type: クリーチャー, 系統: 幽霊, パワー: 1, text: 自分の幽霊は+1/+1を得る。}
          - {as: y, type: クリーチャー, パワー: 1}
    then: {x: {パワー: 2}, y: {パワー: 1}}
""",
        "utf-8",
    )
    assert failures(run_file(path)) == []


@pytest.mark.parametrize(("style", "kind"), [("duel", "フォロワー"), ("blocking", "クリーチャー")])
def test_a_card_that_lowers_its_own_cost_is_cheaper_in_the_hand(tmp_path, style, kind):
    folder = started(tmp_path, style, "ja")
    (path := folder / "scenarios" / "cheaper.yaml").write_text(
        f"""
game: ..
scenarios:
  - name: cheaper
    given:
      p1:
        手札:
          - as: x
            type: {kind}
            コスト: 5
            text: このカードのコストは、自分の手札1枚につき1減る。
          - {{as: y, type: {kind}, コスト: 5}}
    then: {{x: {{コスト: 3}}, y: {{コスト: 5}}}}
""",
        "utf-8",
    )
    assert [(each.status, each.message) for each in run_file(path)] == [("passed", "")]
