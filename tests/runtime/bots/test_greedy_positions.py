"""The greedy bot in positions that have a plainly right answer."""

import pkgutil
import random
from functools import cache
from importlib import import_module

import pytest

from cardlang import runtime
from cardlang.compiler.cards import Compiler
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.packs.pack import load_pack
from cardlang.runtime.bots.greedy import intents
from cardlang.runtime.bots.greedy.decisions import MAX_REPEATS, Mind
from cardlang.runtime.bots.greedy.outlook import Outlook
from cardlang.runtime.bots.greedy.trials import imagine
from cardlang.syntax.signatures import signatures
from cardlang.tools.scenarios.board import set_up
from cardlang.tools.scenarios.library import Library


@cache
def library(game):
    return Library(Compiler(load_pack(game)), [])


@pytest.fixture
def position(tmp_path):
    def make(game, given):
        (tmp_path / "given.yaml").write_text(given, "utf-8")
        return set_up(load_yaml(tmp_path / "given.yaml"), library(game))

    return make


def play_turn(board, bots=("p1",)):
    """Until the turn ends. A player who is no bot passes. Returns the bots' actions."""
    engine, turn, chance = board.engine, board.state.turn, random.Random(0)
    minds, taken = {seat: Mind() for seat in bots}, []
    while (question := engine.question) and board.state.turn == turn:
        answer = question.forced
        if answer is None and question.player.key in minds:
            answer = minds[question.player.key].decide(engine, chance)
            taken += [each.verb for each in answer if engine.window and each.verb != "pass"]
        engine.answer(list(question.options[: question.least]) if answer is None else answer)
    return taken


def zones(board, *labels):
    return [board.card(label).zone.name for label in labels]


def test_it_aims_at_the_best_enemy_that_the_damage_destroys(position):
    board = position(
        "abcd",
        """
        p1:
          場: [{as: own, type: クリーチャー, Atk: 0, HP: 1}]
          手札: [{type: ソーサリー, text: クリーチャー1枚に2ダメージを与える。}]
        p2:
          場:
            - {as: small, type: クリーチャー, Atk: 0, HP: 1}
            - {as: huge, type: クリーチャー, Atk: 9, HP: 9}
            - {as: fair, type: クリーチャー, Atk: 4, HP: 2}
        """,
    )
    play_turn(board)
    assert zones(board, "own", "small", "huge", "fair") == ["場", "場", "場", "墓地"]


def test_it_aims_by_what_text_does_where_its_concept_misleads(position):
    board = position(
        "abcd",
        """
        p1:
          場: [{as: own, type: クリーチャー, Atk: 0, HP: 2}]
          手札: [{type: ソーサリー, text: クリーチャー1枚は、ターン終了時まで-2/-2を得る。}]
        p2: {場: [{as: foe, type: クリーチャー, Atk: 2, HP: 2}]}
        """,
    )
    play_turn(board)
    assert zones(board, "own", "foe") == ["場", "墓地"]


def test_it_keeps_a_card_that_would_only_hurt_it(position):
    board = position(
        "abcd",
        """
        p1:
          場: [{type: クリーチャー, Atk: 0, HP: 2}]
          手札: [{type: ソーサリー, text: クリーチャー1枚を破壊する。}]
        """,
    )
    assert play_turn(board) == []


def test_it_takes_a_win_before_a_good_play(position):
    board = position(
        "abcd",
        """
        p1:
          手札:
            - {type: クリーチャー, MP: 2, Atk: 9, HP: 9, 詠唱時間: 400f}
            - {type: ソーサリー, MP: 2, 詠唱時間: 100f, text: 相手に1ダメージを与える。}
        p2: {HP: 1}
        """,
    )
    play_turn(board)
    assert board.state.result == "p1"


@pytest.mark.parametrize(("deck", "taken"), [(2, []), (30, ["play"])])
def test_it_does_not_pay_with_its_last_life(position, deck, taken):
    given = f"p1: {{本国: {deck}, 手札: [{{type: UNIT, 資源コスト: 2, 格闘力: 5}}]}}"
    assert play_turn(position("gundam-war", given)) == taken


@pytest.mark.parametrize(("life", "place"), [(20, "場"), (3, "墓地")])
def test_it_gives_up_a_blocker_only_to_stay_alive(position, life, place):
    board = position(
        "abcd",
        f"""
        p1: {{場: [{{type: クリーチャー, Atk: 3, HP: 3}}]}}
        p2: {{HP: {life}, 場: [{{as: guard, type: クリーチャー, HP: 3, 状態: ブロック可能}}]}}
        """,
    )
    assert play_turn(board, ("p1", "p2")) == ["attack"]
    assert zones(board, "guard") == [place]


def test_it_does_not_attack_into_a_stronger_blocker(position):
    given = """
        p1: {場: [{type: クリーチャー, Atk: 1, HP: 1}]}
        p2: {場: [{type: クリーチャー, Atk: 3, HP: 3, 状態: ブロック可能}]}
        """
    assert play_turn(position("abcd", given)) == []


@pytest.mark.parametrize(("sources", "verb"), [(0, "special_mulligan"), (3, "keep")])
def test_it_redraws_a_hand_that_cannot_pay(position, sources, verb):
    hand = f"{{type: GENERATION, count: {sources}}}, {{type: UNIT, 合計国力: 2, count: 3}}"
    board = position("gundam-war", f"{{turn: 1, at: マリガン, p1: {{手札: [{hand}]}}}}")
    assert [each.verb for each in Mind().decide(board.engine, random.Random(0))] == [verb]


def test_it_pays_with_the_card_that_it_wants_least(position):
    board = position(
        "armored-infantry",
        """
        p1:
          手牌:
            - {as: good, type: 机体, 费用: ⑤, 移动力: 3, 射程: 3}
            - {as: poor, type: 机体, 费用: ⑤}
            - {as: played, type: 机体, 费用: ①}
        """,
    )
    play_turn(board)
    assert zones(board, "good", "poor", "played") == ["手牌", "展示区", "战场"]


def test_a_trigger_harms_the_best_enemy_and_an_option_is_taken(position):
    board = position(
        "abcd",
        """
        p1:
          手札:
            - as: own
              type: クリーチャー
              HP: 9
              text: このカードが場に出た場合、クリーチャー1枚を破壊できる。
        p2:
          場: [{as: small, type: クリーチャー}, {as: big, type: クリーチャー, Atk: 3, HP: 3}]
        """,
    )
    play_turn(board)
    assert zones(board, "own", "small", "big") == ["場", "場", "墓地"]


def test_a_loop_that_gains_for_ever_ends(position):
    text = "ノンアクティブスキル《0 0f》:自分のHPを1回復する。"
    board = position("abcd", f"p1: {{場: [{{type: ランドスペル, text: '{text}'}}]}}")
    assert play_turn(board) == ["use"] * MAX_REPEATS


def test_a_trial_holds_no_hidden_or_face_down_card(position):
    board = position(
        "gundam-war-nexa",
        """
        p1:
          本国: [{name: secret, type: UNIT, count: 9}]
          手札: [{name: held, type: UNIT}]
          配備エリア: [{name: open, type: UNIT}, {as: down, name: secret, type: UNIT}]
        p2: {手札: [{name: secret, type: UNIT}]}
        """,
    )
    board.card("down").status["face down"] = True
    state, _ = imagine(Outlook(board.state, board.player("p1")), None, 0)
    assert len(state.cards) == len(board.state.cards)
    assert {card.printed.name for card in state.cards} == {"", "held", "open"}
    assert {name for card in state.cards for name in state.view(card).names} == {"held", "open"}


def test_every_concept_that_it_names_exists():
    named = set().union(*(each for each in vars(intents).values() if isinstance(each, frozenset)))
    for module in pkgutil.walk_packages(runtime.__path__, f"{runtime.__name__}."):
        import_module(module.name)
    assert named - signatures().keys() == set()
