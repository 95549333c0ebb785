"""The studio's table without a browser: what it stops at, tells and records."""

import random

import msgspec
import pytest
import yaml

from cardlang.packs.pack import built_in_games
from cardlang.tools.editor.studio import Refusal
from cardlang.tools.editor.studio.scenario_file import record
from cardlang.tools.editor.studio.table.play import Play
from cardlang.tools.editor.studio.table.recording import scenario
from cardlang.tools.editor.studio.table.starts import Placement, Trial, WholeGame
from cardlang.tools.editor.studio.table.stock import Stock, deck_files
from cardlang.tools.editor.studio.table.supplies import position_for
from cardlang.tools.editor.studio.table.tables import Tables
from cardlang.tools.editor.studio.table.view import TableView
from cardlang.tools.editor.studio.workbench import Workbench
from tests.tools.editor.browsing import bench_of, loader_for


def stock_of(tmp_path, game, *cards):
    path = tmp_path / "cards.yaml"
    text = f"game: {game}\ncards:\n" + "".join(f"- {{{each}}}\n" for each in cards)
    path.write_text(text, encoding="utf-8")
    bench = bench_of(path)
    return Stock(bench, bench.saved.cards)


def asked(play):
    return TableView(play).whole()["decision"]


def take_first(play):
    play.answer([asked(play)["options"][0]["key"]])


@pytest.mark.parametrize("game", built_in_games())
def test_play_from_an_offered_position_is_saved_as_a_passing_scenario(tmp_path, game):
    path = built_in_games()[game] / "sets" / "house.yaml"
    bench = Workbench(path, loader_for(game), tmp_path / "tests.yaml")
    stock = Stock(bench, bench.saved.cards)
    for card in random.Random(1).sample(stock.cards, 2):
        play = Play(position_for(card.id, stock), stock)
        for _ in range(3):
            if play.session.question is None:
                break
            options = [each["key"] for each in asked(play)["options"] if each["card"]]
            play.answer(options[:1]) if options else play.run_on()
            while play.session.question and not play.session.engine.window:
                decision = asked(play)
                play.answer([each["key"] for each in decision["options"][: decision["least"]]])
        record(scenario(play, card.id), bench.scenarios, path, stock.library)
    saved = yaml.safe_load(bench.scenarios.read_bytes())["scenarios"]
    assert len(saved) == 2 and all(each["when"] for each in saved)


def test_one_optional_effect_can_be_taken_and_the_next_declined(tmp_path):
    text = "你可以抽1张牌。你可以抽2张牌。"
    stock = stock_of(tmp_path, "evolution", f"name: 选择, type: 工具卡, text: {text}")
    play = Play(position_for("选择", stock), stock)
    take_first(play)
    with pytest.raises(Refusal, match="not allowed"):
        play.answer(["perhaps"])
    play.answer(["yes"])
    play.answer(["no"])
    saved = scenario(play, "mixed")
    assert saved["when"] == [{"p1": "play", "card": "选择", "may": [True, False]}]
    assert saved["then"]["p1"]["牌库"] == 19


def test_a_pass_is_recorded_where_no_other_step_would_stop_there(tmp_path):
    quick = 'name: 即応, type: COMMAND, text: "(常時):カード1枚を引く。"'
    stock = stock_of(tmp_path, "gundam-war", quick)
    play = Play(Trial([Placement(0, "p2", "手札", "即応")]), stock)
    play.answer(["pass"])
    saved = scenario(play, "passing")
    assert saved["when"] == [{"p1": "pass"}]
    with pytest.raises(Refusal, match="p2 is not offered"):
        record(saved | {"when": [{"p2": "pass"}]}, stock.bench.scenarios, tmp_path, stock.library)


def test_a_move_that_an_edit_rules_out_comes_back_with_the_card(tmp_path):
    def costing(cost):
        return stock_of(tmp_path, "hearthstone", f"name: 兵, type: MINION, cost: {cost}")

    play = Play(Trial([Placement(0, "p1", "hand", "兵")], numbers={"p1": {"mana": 1}}), costing(1))
    take_first(play)
    board = []
    for stock in (costing(2), costing("many"), costing(0)):
        play.follow(stock)
        board.append((len(play.session.state.players[0].zones["board"].cards), bool(play.trouble)))
    assert board == [(0, True), (0, True), (1, False)]


def test_against_a_bot_nothing_of_its_hand_or_deck_is_sent(tmp_path):
    stock = stock_of(tmp_path, "abcd", "id: SECRET, name: 秘密, type: ソーサリー, MP: 99")
    (tmp_path / "secret.txt").write_text("40 SECRET", encoding="utf-8")
    decks = list(deck_files(stock.bench))[1], "secret.txt"
    sent = {}
    for bot in ("greedy", None):
        play = Play(WholeGame(decks, bot), stock, seed=1)
        play.end_turn()
        view = TableView(play).whole()
        sent[bot] = msgspec.json.encode(view | {"notices": []}).decode()
    assert "秘密" not in sent["greedy"] and "SECRET" not in sent["greedy"]
    assert "秘密" in sent[None]


def test_a_whole_game_goes_on_after_a_restart_and_can_be_undone(tmp_path):
    stock = stock_of(tmp_path, "hearthstone", "name: 兵, type: MINION")
    before = Tables(stock.bench.path)
    play = before.start("tab", WholeGame(tuple(deck_files(stock.bench))[:2], "random"), stock)
    for _ in range(6):
        play.suggest()
    before.keep()
    after = Tables(stock.bench.path)
    resumed = after.at("another tab", stock)
    for _ in range(2):
        assert TableView(resumed).whole() | {"version": 0} == TableView(play).whole() | {
            "version": 0
        }
        play.undo()
        resumed.undo()
    with pytest.raises(Refusal, match="cleared away"):
        after.at("a third tab", stock)
    resumed.concede()
    after.keep()
    with pytest.raises(Refusal, match="cleared away"):
        Tables(stock.bench.path).at("another tab", stock)


def test_a_damaged_file_of_tables_costs_only_those_tables(tmp_path):
    stock = stock_of(tmp_path, "hearthstone", "name: 兵, type: MINION")
    file = Tables(stock.bench.path).file
    file.parent.mkdir()
    file.write_bytes(b"{\xff")
    tables = Tables(stock.bench.path)
    tables.start("tab", trial := Trial([Placement(0, "p1", "hand", "兵")]), stock)
    tables.keep()
    assert Tables(stock.bench.path).at("tab", stock).start == trial
