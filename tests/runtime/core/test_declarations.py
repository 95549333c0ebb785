"""Whether several targets can be named is found without trying every combination."""

import pytest

from cardlang.runtime.core.context import Context
from cardlang.runtime.core.declarations import Target, can_declare
from cardlang.runtime.core.state import State
from tests.runtime.match.invariants import table


@pytest.mark.parametrize(("fitting", "expected"), [(0, False), (5, False), (6, True)])
def test_each_candidate_is_tried_once(fitting, expected):
    state = State(table("gundam-war").game, 0)
    player = state.players[0]
    cards = [state.create(state.game.blank, player.zones["配備エリア"]) for _ in range(12)]
    tried = []

    def test(ctx):
        tried.extend(ctx.the.cards)
        return ctx.the.cards[0] in cards[12 - fitting :]

    steps = [Target("cards", lambda ctx: cards, least=6, most=6)]
    assert can_declare(Context(state, player), steps, test) is expected
    assert tried == cards
