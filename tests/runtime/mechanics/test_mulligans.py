"""A whole game starts with a shuffle, a deal and a first player picked at random."""

from functools import cache

from cardlang.compiler.cards import Compiler
from cardlang.packs.pack import load_pack
from cardlang.runtime.core.flow import Engine
from cardlang.runtime.core.state import State


@cache
def game():
    return Compiler(load_pack("gundam-war")).load()


def started(seed):
    state = State(game(), seed)
    for player in state.players:
        for _ in range(50):
            state.create(game().blank, player.zones["本国"])
    engine = Engine(state)
    engine.start(None)
    return engine


def hand(engine, seat):
    return [card.number for card in engine.state.players[seat].zones["手札"].cards]


def test_each_player_is_dealt_six_from_a_shuffled_deck():
    engine = started(1)
    assert [len(hand(engine, seat)) for seat in (0, 1)] == [6, 6]
    assert hand(engine, 0) == hand(started(1), 0) != hand(started(2), 0)


def test_either_player_may_start_and_decides_first():
    engines = [started(seed) for seed in range(8)]
    assert {engine.state.active.seat for engine in engines} == {0, 1}
    assert all(engine.question.player is engine.state.active for engine in engines)
