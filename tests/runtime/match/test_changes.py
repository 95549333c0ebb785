"""A match tells of changes, and that alters no game and gives nothing away."""

import random

import pytest

from cardlang.runtime.bots.random_bot import random_answer
from tests.runtime.match import test_leaks
from tests.runtime.match.invariants import GAMES, start, table


def play(game, ask_when):
    match, chance = start(game, 2), random.Random(2)
    session = match._session
    while session.question and len(session.answers) < 150:
        if ask_when(session):
            match.events(None)
        session.answer(random_answer(session.question, chance))
    return match


def in_mid_effect(session):
    return len(session.answers) > 40 and not session.engine.window


@pytest.mark.parametrize("game", GAMES)
def test_when_events_are_first_asked_for_changes_neither_them_nor_the_game(game):
    early, midway = play(game, lambda _: True), play(game, in_mid_effect)
    late = play(game, lambda _: False)
    assert late._session.state.onlooker is None
    assert early._session.state.clock == late._session.state.clock
    assert early.replay() == midway.replay() == late.replay()
    assert early.events("p1") == midway.events("p1") == late.events("p1")
    assert early.copy().events("p1") == early.events("p1")
    assert any(each.kind == "change" for each in early.events("p1"))


def test_a_hidden_cards_change_is_not_told():
    match = test_leaks.start("changes", 1, (["LORD", "SECRET"] * 10, ["SECRET"] * 20))
    test_leaks.follow(match, [("p1", "LORD", "play")], until=lambda asked: asked is None)
    hand = match.view("p1").players["p1"].zones["手札"].cards
    assert {card.numbers["合計国力"] for card in hand if card.id == "SECRET"} == {8}
    for viewer in ("p1", "p2", None):
        told = [each.roles for each in match.events(viewer) if each.kind == "change"]
        assert [(each["thing"]["id"], each["before"], each["after"]) for each in told] == [
            ("LORD", {"rolled": False}, {"rolled": True}),
            ("LORD", {"格闘力": 1}, {"格闘力": 2}),
            ("LORD", {"rolled": True}, {"rolled": False}),
        ]


@pytest.mark.parametrize(
    ("game", "state", "word"),
    [
        ("gundam-war", ("rolled", True), "ロール状態"),
        ("gundam-war", ("rolled", False), "リロール状態"),
        ("gundam-war-nexa", ("g", True), "G"),
        ("armored-infantry", ("activated", False), "未激活"),
        ("armored-infantry", ("commander", True), "起始指挥官"),
    ],
)
def test_a_module_has_its_games_words_for_states(game, state, word):
    assert table(game).game.state_words[state] == word
    assert table(game).game.at_revision(0).state_words[state] == word
