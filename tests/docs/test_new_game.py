"""Builds the game of docs/new-game.md from that page, and runs its commands."""

import re
from pathlib import Path

import pytest

from tests.commands import Runner, write
from tests.runtime.match.invariants import play_checked

PAGE = (Path(__file__).parents[2] / "docs" / "new-game.md").read_text("utf-8")
START, *COMMANDS = (line.split() for line in re.findall(r"^cardlang (.+)", PAGE, re.M))


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runner = Runner(capsys)
    assert runner(*START).status == 0
    for name, text in re.findall(r"^`(arena/\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S):
        write(name, text)
    return runner


def test_the_pages_commands_succeed(cardlang):
    results = [cardlang(*line) for line in COMMANDS]
    assert [each.status for each in results] == [0, 0, 0, 0], results
    assert "11 passed" in results[1].out


def test_it_keeps_the_invariants(cardlang):
    for seed in range(2):
        assert play_checked(str(Path("arena").resolve()), seed).match.result


def test_the_greedy_bot_beats_the_random_one(cardlang):
    decks = ["arena/decks/mine.txt"] * 2
    result = cardlang("simulate", *decks, "--opponent", "greedy", "--games", 8, "--format", "json")
    random_wins, greedy_wins = result.json["wins"]
    assert greedy_wins > random_wins
