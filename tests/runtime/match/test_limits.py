"""What a match refuses, and what does not change one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import cardlang
from cardlang.runtime import Match, RandomBot, Replay
from tests.commands import Runner, write_set
from tests.runtime.match.invariants import start


@pytest.mark.parametrize("seed", [2**64, -(2**63) - 1, 1.5, "7", True])
def test_a_seed_that_a_replay_could_not_hold_is_refused(seed):
    with pytest.raises(ValueError, match="64 bits"):
        start("abcd", seed)


@pytest.mark.parametrize("seed", [2**64 - 1, -(2**63)])
def test_the_widest_seeds_survive_json(seed):
    stored = json.dumps(start("abcd", seed).replay().to_json())
    assert Replay.from_json(json.loads(stored)).seed == seed


def test_the_limit_on_tokens_is_told_when_it_is_reached(tmp_path):
    text = "(常時):《(0)》囮コイン{UNIT、0/0/1}300個を場に出す。"
    module = cardlang.compile_set(write_set(tmp_path / "set.yaml", A=text)).load()
    match, told = Match(module, [{"main": ["A"] * 20}] * 2, 1), []
    while not told and (asked := match.decision):
        acts = [each for each in asked.options if each.label in ("play", "use")]
        match.answer(asked.player, [o.key for o in acts[:1] or asked.options[: asked.least]])
        told = [event.roles for event in match.events(None) if event.kind == "token_limit"]
    assert told == [{"limit": 500, "unmade": 100}]


def test_fmt_does_not_break_a_saved_match(tmp_path, capsys):
    typed = {"A": "（常時）：《（１）》カード１枚を引く。", "B": "(常時):《(1)》カード2枚を引く。"}
    path = write_set(tmp_path / "set.yaml", **typed)
    match = Match(cardlang.compile_set(path).load(), [{"main": ["A", "B"] * 10}] * 2, 1)
    bot, before = RandomBot(1), path.read_bytes()
    while match.answered < 20 and match.decision:
        match.answer(match.decision.player, bot.choose(match))
    assert Runner(capsys)("fmt", path).status == 0
    assert path.read_bytes() != before
    again = Match.from_replay(cardlang.compile_set(path).load(), match.replay())
    assert again.replay(events=False) == match.replay(events=False)


def test_the_rules_are_the_same_without_docstrings():
    scenario = Path(__file__).parent / "no-docstrings.yaml"
    program = "from cardlang.tools.cli import main; main()"
    run = subprocess.run(
        [sys.executable, "-OO", "-c", program, "test", scenario],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert "1 passed, 0 failed" in run.stdout, run.stdout + run.stderr
