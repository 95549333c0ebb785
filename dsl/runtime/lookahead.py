"""A bot that tries each action on a copy of the match, and takes the best-looking result.

It knows no game. A win is best; short of that it likes cards in play, then in hand, and high
numbers. Cards that it cannot see are dealt afresh in the copy, and so is chance.
"""

from __future__ import annotations

import random
from typing import Any

from .bots import random_answer
from .flow import Engine, Pass
from .session import Session
from .state import State
from .things import Player

MAX_TRIES = 8
"""Of more actions than this, a random few are tried."""
MAX_STEPS = 40
"""Answers given in a copy, to see an action through."""
WIN, IN_PLAY, IN_HAND, IN_DECK, POINT = 10_000, 6, 1, 1, 2


def greedy_answer(session: Session, chance: random.Random) -> list[Any]:
    question = session.asked
    if session.engine.window is None:
        return random_answer(question, chance)
    count = len(question.options)
    others = chance.sample(range(1, count), min(count - 1, MAX_TRIES - 1))
    seed, seat = chance.getrandbits(48), question.player.seat
    # Of equally good actions the last wins, and passing is first.
    scores = {n: _try(session.engine, n, seat, random.Random(seed)) for n in [*others, 0]}
    return [question.options[max(scores, key=scores.__getitem__)]]


def _try(original: Engine, option: int, seat: int, chance: random.Random) -> int:
    engine = original.copy()
    state = engine.state
    assert engine.question is not None
    offer = engine.question.options[option]
    state.journal = None
    redeal(state, state.players[seat], chance, keep=offer.card)
    if not isinstance(offer, Pass):
        engine.answer([offer])
    for _ in range(MAX_STEPS):
        question, window = engine.question, engine.window
        if question is None or (window and not window.is_responding(state)):
            break
        idle = [window.idle(question.options, None)] if window else None
        engine.answer(idle or question.forced or random_answer(question, chance))
    return _worth(state, state.players[seat]) - _worth(state, state.players[1 - seat])


def redeal(state: State, viewer: Player, chance: random.Random, keep: object = None) -> None:
    """Mix up the cards that the viewer cannot see, each player's among their own."""
    for player in state.players:
        hidden = [
            card
            for zone in player.zones.values()
            if zone.seen_by == "none" or (zone.seen_by == "owner" and player is not viewer)
            for card in zone.cards
            if card is not keep
        ]
        faces = sorted((card.printed for card in hidden), key=lambda printed: printed.id)
        chance.shuffle(faces)
        for card, printed in zip(hidden, faces, strict=True):
            card.printed, card.base = printed, printed.view
    state.random.seed(chance.getrandbits(48))
    state.tick()


def _worth(state: State, player: Player) -> int:
    if state.result:
        return WIN * (state.result == player.key)
    roles, stats = state.spec.roles, state.spec.stats
    worth = POINT * sum(player.numbers.values())
    for role, each in (("hand", IN_HAND), ("deck", IN_DECK)):
        worth += each * len(player.zones[roles[role]].cards) if role in roles else 0
    for card in state.in_play():
        if card.controller is player:
            numbers = state.view(card).numbers
            worth += IN_PLAY + sum(numbers.get(stat) or 0 for stat in stats)
    return worth
