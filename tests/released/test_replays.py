"""Replays that an earlier version stored. Add a folder for a new format; never rewrite one."""

import json
from pathlib import Path

import pytest

from cardlang.runtime import Match, Replay
from tests.runtime.match.invariants import table

STORED = Path(__file__).parent / "replays"
WINNERS = {
    "format-1/abcd": "p1",
    "format-1/armored-infantry": "p2",
    "format-1/evolution": "p2",
    "format-1/gundam-war": "p2",
    "format-1/gundam-war-nexa": "p1",
}


@pytest.mark.parametrize(("name", "winner"), WINNERS.items())
def test_a_stored_replay_plays_to_the_same_end(name, winner):
    data = json.loads((STORED / f"{name}.json").read_text(encoding="utf-8"))
    replay = Replay.from_json(data)
    match = Match.from_replay(table(replay.game).game, replay)
    assert match.result.winner == winner
    assert match.replay(events=False).answers == replay.answers
