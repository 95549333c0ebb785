"""The public match API, on a small game whose cards hide, show and choose."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardlang.runtime import (
    DeckError,
    IllegalAnswer,
    Match,
    RandomBot,
    Replay,
    ReplayError,
    Result,
    check_deck,
)
from tests.commands import Runner, write
from tests.runtime.match.invariants import table

PACK = """\
format: 1
name: peek
language: ja
fields: {}
types: {ユニット: {}, コマンド: {stays: false}}
zones:
  山札: {seen_by: none, pile: true, listed: true}
  手札: {seen_by: owner, own: true}
  捨て札: {}
  場: {in_play: true}
roles: {deck: 山札, hand: 手札, discard: 捨て札, home: 場}
mechanics:
  phases: {default: メイン, phases: [{name: メイン, windows: [before]}]}
  scripted_opening: {period: 準備}
  card_play: {zones: [手札], any_time: true}
"""
RULES = """\
ルール(準備):準備開始時に、全てのプレイヤーは、自分の山札をシャッフルし、カード3枚を引く。
ルール(ドロー):ターン終了時に、カード1枚を引く。
ルール(敗北):全てのプレイヤーは、自分の山札が0枚の場合、敗北する。
ルール(同名):同名のカードは、デッキに4枚まで入れられる。
"""
TEXTS = {
    "spy": "敵軍手札を全て見て、その中のカード1枚を廃棄する。",
    "raid": "敵軍手札1枚を選んで廃棄する。",
    "recall": "敵軍ユニット1枚を持ち主の手札に移す。",
    "seek": "自軍山札にあるユニット1枚を自軍手札に移す。",
    "sift": "自軍手札2枚を選んで廃棄できる。",
}


def compile_peek(cardlang, rules=RULES, **texts):
    write("peek/game.yaml", PACK)
    write("peek/game.rules", rules)
    cards = [{"id": key, "type": "コマンド", "text": text} for key, text in (TEXTS | texts).items()]
    cards += [{"id": f"secret-{n}", "name": f"name-{n}", "type": "ユニット"} for n in range(8)]
    write("set.json", json.dumps({"cards": cards}))
    result = cardlang("compile", "set.json", "--game", "peek", "-o", "peek_cards.py")
    assert result.status == 0, result
    return runpy.run_path("peek_cards.py")["GAME"]


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Runner(capsys)


@pytest.fixture
def game(cardlang):
    return compile_peek(cardlang)


SECRETS = {"main": [f"secret-{n}" for n in range(8)]}
MIXED = {"main": [*TEXTS, *TEXTS, *SECRETS["main"]]}


def duel(game, card):
    """p1 has only `card` and is to act; p2 has only units."""
    match = Match(game, [{"main": [card] * 8}, SECRETS], seed=1)
    if match.decision.player == "p2":
        take(match, "pass")
    return match


def take(match, label):
    def is_it(option):
        return label in (option.label, option.card and option.card.id)

    decision = match.decision
    match.answer(decision.player, [next(o.key for o in decision.options if is_it(o))])


def everything(match, player):
    records = [match.view(player), *match.events(player)]
    return json.dumps([each.to_json() for each in records], ensure_ascii=False)


def play_on(match, seed, answers=10_000):
    bot = RandomBot(seed)
    while (decision := match.decision) and answers:
        match.answer(decision.player, bot.choose(match))
        answers -= 1
    return match


def test_a_hand_is_seen_only_by_its_owner(game):
    match = duel(game, "spy")
    hand = match.view("p2").players["p2"].zones["手札"]
    assert len(hand.cards) == hand.count > 0
    for viewer in ("p1", None):
        assert not re.search("secret|name-", everything(match, viewer))
        assert not any(card.key in everything(match, viewer) for card in hand.cards)
        assert match.view(viewer).players["p2"].zones["手札"].count == hand.count
    assert match.view("p2").decision is None
    assert match.view("p2").waiting_for == "p1"


def test_a_listed_pile_tells_its_owner_what_it_holds_but_not_the_order(game):
    pile = duel(game, "spy").view("p2").players["p2"].zones["山札"]
    assert pile.cards == []
    assert pile.contents == sorted(pile.contents)
    assert len(pile.contents) == pile.count


def test_a_view_does_not_depend_on_the_opponents_hidden_cards(game):
    seen = [
        everything(Match(game, [MIXED, {"main": [f"secret-{n}"] * 8}], seed=3), "p1")
        for n in (0, 1)
    ]
    assert seen[0] == seen[1]


def test_looking_shows_cards_to_one_player_until_the_effect_ends(game):
    match = duel(game, "spy")
    take(match, "play")
    assert {option.kind for option in match.decision.options} == {"card"}
    assert match.view("p1").players["p2"].zones["手札"].cards
    assert "secret" not in everything(match, None)
    play_on(match, 0, answers=1)
    assert match.view("p1").players["p2"].zones["手札"].cards == []
    assert len(match.view("p1").players["p2"].zones["捨て札"].cards) == 1


def test_a_blind_choice_offers_places(game):
    match = duel(game, "raid")
    take(match, "play")
    assert [option.key for option in match.decision.options][:2] == ["p2.手札[1]", "p2.手札[2]"]
    assert "secret" not in everything(match, "p1")
    held = [card.id for card in match.view("p2").players["p2"].zones["手札"].cards]
    match.answer("p1", ["p2.手札[2]"])
    assert match.view("p1").players["p2"].zones["捨て札"].cards[0].id in held


def test_a_search_shows_the_cards_that_fit_but_not_their_order(game):
    match = Match(game, [{"main": ["seek"] * 20 + SECRETS["main"]}, {"main": ["spy"] * 9}], seed=1)
    if match.decision.player == "p2":
        take(match, "pass")
    take(match, "seek")
    found = [option.card.id for option in match.decision.options]
    assert found == sorted(found)
    assert len(found) > 3
    assert "secret" not in everything(match, "p2")


def test_a_card_cannot_be_followed_through_a_hand(game):
    match = Match(game, [{"main": ["recall"] * 8}, {"main": ["secret-0"] * 8}], seed=1)
    if match.decision.player == "p1":
        take(match, "pass")
    take(match, "play")
    take(match, "pass")
    (unit,) = match.view("p1").players["p2"].zones["場"].cards
    take(match, "play")
    moved = next(e for e in match.events("p1") if e.roles.get("card", {}).get("was") == unit.key)
    assert moved.roles["card"] == {
        "zone": "p2.手札",
        "id": unit.id,
        "name": unit.name,
        "was": unit.key,
    }
    assert unit.key not in json.dumps(match.view("p2").to_json())


@pytest.mark.parametrize(
    ("player", "keys", "number"),
    [
        ("p2", ["pass"], None),
        ("p3", ["pass"], None),
        ("p1", ["pass"], 99),
        ("p1", [], None),
        ("p1", ["pass", "pass"], None),
        ("p1", ["play c0"], None),
        ("p1", "pass", None),
        ("p1", [["pass"]], None),
        ("p1", None, None),
    ],
)
def test_a_wrong_answer_changes_nothing(game, player, keys, number):
    match, twin = duel(game, "sift"), duel(game, "sift")
    with pytest.raises(IllegalAnswer):
        match.answer(player, keys, number)
    assert everything(play_on(match, 2), "p1") == everything(play_on(twin, 2), "p1")


def test_only_real_decisions_are_asked(game):
    match, bot = Match(game, [MIXED, MIXED], seed=4), RandomBot(4)
    while decision := match.decision:
        assert len(decision.options) > 1 or decision.least < decision.most
        match.answer(decision.player, bot.choose(match), decision.number)
    assert match.result.winner


def test_either_player_may_concede_and_nothing_follows(game):
    match = duel(game, "spy")
    take(match, "play")
    match.concede("p2")
    assert match.result == Result("p1", conceded=True) == match.copy().result
    assert match.decision is None
    assert Match.from_replay(game, match.replay()).result == match.result
    with pytest.raises(IllegalAnswer):
        match.answer("p1", ["pass"])
    with pytest.raises(IllegalAnswer):
        match.concede("p1")


def test_a_copy_at_any_decision_plays_on_alike_and_apart(game):
    match, bot, topics = Match(game, [MIXED, MIXED], seed=5), RandomBot(5), set()
    while decision := match.decision:
        before = everything(match, "p1")
        one, other = play_on(match.copy(), 1, 6), play_on(match.copy(), 1, 6)
        assert everything(one, "p1") == everything(other, "p1") != before
        assert everything(match, "p1") == everything(match.copy(), "p1") == before
        topics.add(decision.topic)
        match.answer(decision.player, bot.choose(match))
    assert topics > {"act"}


def test_a_replay_goes_through_json(game):
    match = play_on(Match(game, [MIXED, SECRETS]), 6)
    replay = Replay.from_json(json.loads(json.dumps(match.replay().to_json())))
    assert everything(Match.from_replay(game, replay), "p2") == everything(match, "p2")
    assert Match.from_replay(game, replay, upto=2).answered == 2


def test_a_replay_says_what_has_changed(game, cardlang):
    replay = play_on(Match(game, [{"main": ["sift"] * 8}, SECRETS], seed=7), 7).replay()
    draw = "カード1枚を引く。"
    assert Match.from_replay(compile_peek(cardlang, spy=draw), replay).result
    with pytest.raises(ReplayError, match="changed since the replay: sift$"):
        Match.from_replay(compile_peek(cardlang, sift=draw), replay)
    with pytest.raises(ReplayError, match="rules have changed"):
        Match.from_replay(compile_peek(cardlang, RULES.replace("3枚", "2枚")), replay)
    with pytest.raises(ReplayError, match="answer 1 "):
        Match.from_replay(game, replace(replay, answers=[["play c99"]]))
    with pytest.raises(ReplayError, match="format 3"):
        Replay.from_json(replay.to_json() | {"format": 3})
    with pytest.raises(ReplayError, match="seed"):
        Replay.from_json(replay.to_json() | {"seed": "x"})


@pytest.mark.parametrize("deck", [{"main": ["nothing"]}, {"手札": ["spy"]}, ["spy"], {"main": [1]}])
def test_a_deck_must_name_known_cards_and_parts(game, deck):
    with pytest.raises(DeckError):
        Match(game, [deck, SECRETS])


def test_a_broken_deck_rule_is_described(game):
    (breach,) = check_deck(game, {"main": ["name-1"] * 5 + ["spy"]})
    assert (breach.rule, breach.cards, breach.count, breach.most) == ("同名", ["secret-1"], 5, 4)


def test_the_manuals_example_runs_without_the_compiler(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.S)[1]
    write(tmp_path / "my_cards.py", table("abcd").source)
    check = (
        "import sys; assert not {'lark', 'jinja2', 'cardlang.compiler.cards'} & sys.modules.keys()"
    )
    script = write(tmp_path / "example.py", example + check)
    subprocess.run([sys.executable, script], check=True, capture_output=True)
