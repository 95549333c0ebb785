"""Format 2 names a pending effect by its card, where format 1 named it by the clock."""

import json
import random

import pytest
from msgspec.structs import replace

from cardlang.runtime import Match, Replay, ReplayError
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.core.state import State
from cardlang.runtime.match.session import identities
from tests.runtime.match.invariants import start, table

GAME = "evolution"


@pytest.fixture(scope="module")
def recorded():
    """A match up to an answer that names a pending effect, and its replay in format 1."""
    for seed in range(50):
        match, chance, answers = start(GAME, seed), random.Random(seed), []
        while question := match._session.question:
            answer, keys = random_answer(question, chance), identities(question.options)
            answers.append([keys[question.options.index(each)] for each in answer])
            match._session.answer(answer)
            if any(key.startswith("effect ") for key in answers[-1]):
                return match, replace(match.replay(events=False), format=1, answers=answers)
    raise AssertionError("no game named a pending effect")


def through_json(replay):
    return Replay.from_json(json.loads(json.dumps(replay.to_json())))


def test_format_1_opens_and_is_written_as_format_2(recorded):
    match, old = recorded
    migrated = Match.from_replay(table(GAME).game, through_json(old)).replay()
    assert migrated == match.replay() == through_json(migrated)
    assert migrated.format == 2 and migrated.answers[-1] != old.answers[-1]


def test_only_format_1_depends_on_the_clock(recorded, monkeypatch):
    match, old = recorded
    pass_time = State.pass_time
    monkeypatch.setattr(State, "pass_time", lambda state: pass_time(state) and pass_time(state))
    new = match.replay(events=False)
    assert Match.from_replay(table(GAME).game, new).replay(events=False) == new
    with pytest.raises(ReplayError, match="not allowed"):
        Match.from_replay(table(GAME).game, old)


def test_each_players_events_can_be_read_after_the_rules_change(recorded):
    match, _ = recorded
    replay = through_json(replace(match.replay(), rules="changed"))
    with pytest.raises(ReplayError, match="rules have changed"):
        Match.from_replay(table(GAME).game, replay)
    assert replay.events == {"p1": match.events("p1"), "p2": match.events("p2")}
    assert replay.events["p1"] != replay.events["p2"]
    assert match.replay(events=False).events == {}


def test_a_match_that_raises_can_still_be_saved(monkeypatch):
    match = start(GAME, 1)
    monkeypatch.setattr("cardlang.runtime.core.flow.Engine.start", lambda *_: 1 / 0)
    assert match.replay() == match.replay(events=False)
