"""Starting a match from a position, and pickling one."""

import copy
import importlib
import json
import pickle
import runpy
import subprocess
import sys

import pytest

import cardlang
from cardlang.runtime import Match, PositionError, RandomBot, Replay
from tests.commands import ZAP, write_set
from tests.runtime.match.invariants import GAMES, start

GIVEN = {
    "turn": 5,
    "active": "p2",
    "at": "攻撃ステップ",
    "p1": {
        "手札": 2,
        "配備エリア": [
            {"as": "one", "type": "ユニット", "防御力": 4, "damage": 1},
            {"as": "two", "type": "UNIT", "防御力": 2},
        ],
    },
    "p2": {"配備エリア": [{"card": "Z", "as": "gunner"}]},
}


@pytest.fixture(scope="module")
def compilation(tmp_path_factory):
    return cardlang.compile_set(write_set(tmp_path_factory.mktemp("set") / "set.yaml", Z=ZAP))


@pytest.fixture(scope="module")
def game(compilation):
    return compilation.load()


def aiming(game):
    """In the middle of an effect."""
    match = Match.from_position(game, GIVEN, 1)
    match.answer("p2", [next(e.key for e in match.decision.options if e.label == "use")])
    assert match.decision.topic == "target"
    return match


def test_it_starts_as_a_scenario_would(game):
    view = Match.from_position(game, GIVEN).view("p2")
    assert (view.turn, view.active, view.moment) == (5, "p2", "攻撃ステップ")
    zones = view.players["p1"].zones
    assert (zones["本国"].count, zones["手札"].count, zones["手札"].cards) == (20, 2, [])
    one = zones["配備エリア"].cards[0]
    assert (one.type, one.numbers["防御力"], one.states["damage"]) == ("UNIT", 4, 1)


def test_it_is_copied_replayed_and_pickled_in_the_middle_of_an_effect(game):
    match = aiming(game)
    replay = Replay.from_json(json.loads(json.dumps(match.replay().to_json())))
    others = [match.copy(), copy.deepcopy(match), Match.from_replay(game, replay)]
    for each in [*others, pickle.loads(pickle.dumps(match))]:
        assert each.view("p2") == match.view("p2")
        each.answer("p2", [each.key_of("two")])
        assert "destroy" in [event.kind for event in each.events(None)]
    assert match.decision.topic == "target"


def test_the_seed_is_the_callers_or_the_positions(game):
    seeds = [Match.from_position(game, GIVEN | {"seed": 4}, s).replay().seed for s in (None, 9)]
    assert seeds == [4, 9]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ([], "a mapping"),
        ({"p1": {"手札": object()}}, "plain data"),
        ({"p3": {}}, "no key p3"),
        ({"at": "昼休み"}, "no moment"),
        ({"p1": {"手札": ["Z"]}}, "write {card: Z}"),
        ({"p1": {"手札": [{"card": "Y"}]}}, "id or name Y"),
        ({"p1": {"手札": [{"type": "UNTI"}]}}, "not a card type"),
        ({"p1": {"手札": [{"type": "UNIT", "text": ZAP}]}}, "compiles no text"),
        ({"p1": {"配備エリア": [{"as": "a", "host": "a"}]}}, "on itself"),
    ],
)
def test_a_bad_position_says_why(game, given, said):
    with pytest.raises(PositionError, match=said):
        Match.from_position(game, given)


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_match_goes_on_alike(name):
    match, bot = start(name, 3), RandomBot(1)
    while match.decision and match.answered < 30:
        match.answer(match.decision.player, bot.choose(match))
    other = pickle.loads(pickle.dumps(match))
    if decision := match.decision:
        keys = bot.choose(match)
        for each in (match, other):
            each.answer(decision.player, keys)
    assert (other.view("p1"), other.events("p2")) == (match.view("p1"), match.events("p2"))


def test_a_concession_is_pickled(game):
    match = aiming(game)
    match.concede("p1")
    assert pickle.loads(pickle.dumps(match)).result == match.result


def test_a_pickle_opens_in_another_process(compilation, tmp_path, monkeypatch):
    path = tmp_path / "pickled_cards.py"
    path.write_text(compilation.source, "utf-8")
    by_source = pickle.dumps(aiming(runpy.run_path(str(path))["GAME"]))
    monkeypatch.syspath_prepend(tmp_path)
    by_name = pickle.dumps(aiming(importlib.import_module("pickled_cards")))
    assert len(by_name) < 2000 < len(by_source)
    script = (
        "import pickle, sys\nfor _ in 'ab': print(pickle.load(sys.stdin.buffer).decision.topic)"
    )
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, input=by_name + by_source, cwd=tmp_path, capture_output=True)
    assert done.stdout.split() == [b"target", b"target"]
