"""What a player must not learn, on sets made to tempt it. The invariants would catch each."""

import json
import random
from functools import cache
from pathlib import Path

import pytest

import cardlang
from cardlang.runtime import Match
from cardlang.runtime.match.sight import Sight
from tests.runtime.match.invariants import Referee

DECKS = {
    "facedown": (["BOX", "SECRET"] * 10, ["BOX"] * 20),
    "follow": (["PICK", "BACK", "R"] * 7, ["U"] * 3 + ["Z", "R"] * 9),
}


@cache
def module(name):
    return cardlang.compile_set(Path(__file__).parent / "leaks" / f"{name}.yaml").load()


def start(name, seed, decks=None):
    return Match(module(name), [{"main": each} for each in decks or DECKS[name]], seed)


def idly(decision):
    passing = [each for each in decision.options if each.key in ("pass", "no", "keep")]
    return passing[:1] or decision.options[: decision.least]


def follow(match, plan, until=lambda decision: False):
    """Takes each (player, card id, words) in turn, and otherwise does nothing."""
    while (asked := match.decision) and match.view(None).turn < 9 and not until(asked):
        pick, waiting = idly(asked), match.view(None).pending
        if asked.topic == "act" and not waiting and not plan and until(None):
            return
        if plan and asked.player == plan[0][0] and (asked.topic != "act" or not waiting):
            _, card, words = plan[0]
            fit = [o for o in asked.options if o.card and o.card.id == card]
            if fit := [o for o in fit if words in o.label + o.text]:
                pick, plan[:] = fit[:1], plan[1:]
        match.answer(asked.player, [each.key for each in pick])


def test_a_face_down_card_is_not_named_when_it_leaves():
    match = start("facedown", 1)
    plan = [("p1", "BOX", "play"), ("p1", "BOX", "セットする"), ("p1", "SECRET", "")]
    plan.append(("p1", "BOX", "手札に移す"))
    follow(match, plan, until=lambda asked: asked is None)
    assert plan == []
    seen = {who: json.dumps([e.to_json() for e in match.events(who)]) for who in ("p1", "p2", None)}
    assert [who for who in seen if "SECRET" in seen[who]] == ["p1"]


def test_a_card_cannot_be_followed_through_a_hand():
    taken = []
    for seed in range(30):
        match = start("follow", seed, (["PICK", "BACK"] * 10, ["U"] * 3 + ["Z"] * 17))
        plan = [("p2", "U", "play"), ("p1", "BACK", "play"), ("p1", "PICK", "play")]
        follow(match, plan, until=lambda asked: asked and asked.options[-1].kind == "hidden card")
        if (asked := match.decision) and asked.options[-1].kind == "hidden card":
            match.answer("p1", [asked.options[-1].key])
            moves = [e.roles["card"] for e in match.events("p1") if e.kind == "move"]
            taken.append([c["id"] for c in moves if c["zone"] == "p2.ジャンクヤード"][-1])
    assert len(taken) > 10
    assert taken.count("U") < len(taken) / 2


def test_decision_numbers_do_not_tell_that_the_opponent_holds_a_response():
    for foe in ("Z", "R"):
        match, numbers = start("follow", 1, (["R"] * 20, [foe] * 20)), []
        while len(numbers) < 6:
            asked = match.decision
            numbers += [asked.number] * (asked.player == "p1")
            match.answer(asked.player, [each.key for each in idly(asked)])
        assert numbers == [0, 1, 2, 3, 4, 5]


def referee(name):
    for seed in range(2):
        Referee(start(name, seed), random.Random(seed), set()).play()


@pytest.mark.parametrize("name", DECKS)
def test_random_games_keep_the_invariants(name):
    referee(name)


def open_eyed(saw=Sight._saw):
    def leaky(self, viewer, card, zone, life, face_down):
        return saw(self, viewer, card, zone, life, face_down and life == card.life)

    return leaky


@pytest.mark.parametrize(
    ("name", "method", "leaky", "complaint"),
    [
        ("facedown", "_saw", open_eyed(), "an event names a hidden card"),
        ("follow", "place", lambda self, card: card.zone.cards.index(card) + 1, "when its card"),
    ],
)
def test_the_invariants_catch_a_leak(monkeypatch, name, method, leaky, complaint):
    monkeypatch.setattr(Sight, method, leaky)
    with pytest.raises(AssertionError, match=complaint):
        referee(name)


def test_the_invariants_catch_a_shared_count():
    match = start("follow", 0)
    match._session.answered = type("Shared", (list,), {"__getitem__": lambda *_: match.answered})(
        [0, 0]
    )
    with pytest.raises(AssertionError, match="counts the opponent's"):
        Referee(match, random.Random(0), set()).play()
