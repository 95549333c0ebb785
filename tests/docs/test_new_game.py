"""Builds the game of docs/new-game.md from that page, and runs its commands."""

import re
from pathlib import Path

import pytest

from tests.commands import Runner, write
from tests.runtime.match.invariants import play_checked

PAGE = (Path(__file__).parents[2] / "docs" / "new-game.md").read_text("utf-8")


@pytest.fixture
def cardlang(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"^`(market/\S+)`\n\n```\w+\n(.*?)^```", PAGE, re.M | re.S):
        write(name, text)
    return Runner(capsys)


def test_the_pages_commands_succeed(cardlang):
    results = [cardlang(*line.split()) for line in re.findall(r"^cardlang (.+)", PAGE, re.M)]
    assert [each.status for each in results] == [0, 0, 0, 0], results
    assert "5 passed" in results[1].out


def test_it_is_a_real_game(cardlang):
    summary = cardlang("simulate", "--game", "market", "--games", 30, "--format", "json").json
    assert min(summary["wins"]) > 0
    assert sum(summary["wins"]) == 30


def test_it_starts_with_a_shuffled_row_and_keeps_the_invariants(cardlang):
    rows = set()
    for seed in range(4):
        match = play_checked(str(Path("market").resolve()), seed).match
        assert match.result.winner
        first = [each.roles["card"] for each in match.events(None) if each.kind == "move"][:4]
        assert [card["zone"][3:] for card in first] == ["市場"] * 4
        rows.add(tuple(card["name"] for card in first))
    assert len(rows) > 1


def test_the_greedy_bot_beats_the_random_one(cardlang):
    decks = ["market/decks/country.txt"] * 2
    result = cardlang("simulate", *decks, "--opponent", "greedy", "--games", 12, "--format", "json")
    random_wins, greedy_wins = result.json["wins"]
    assert greedy_wins > random_wins
