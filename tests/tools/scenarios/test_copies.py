"""A copy of a match, taken where a player may act, plays on identically."""

import random

import pytest

from cardlang.tools.scenarios.board import set_up
from cardlang.tools.scenarios.runner import open_file

POSITION = """\
game: gundam-war
defs:
  - &side
    本国: [{count: 12, type: COMMAND, text: "(常時):敵軍本国に1ダメージを与える。"}, {count: 12}]
    配備エリア:
      - {type: UNIT, 防御力: 3, text: "(常時):《(1)》敵軍ユニット1枚に2ダメージを与える。"}
      - {type: UNIT, 防御力: 3, text: "(常時):《(0)》自軍本国をシャッフルする。"}
      - type: UNIT
        防御力: 2
        text: "(常時):《(0)》自軍ユニット1枚は、ターン終了時まで+1/+1/+1を得る。"
      - {type: OPERATION, text: "(自動D):自軍ユニットが破壊された場合、カード1枚を引く。"}
scenarios:
  - given: {seed: 7, p1: *side, p2: *side}
"""


def play(engine, chance, answers):
    """Answers at random, up to a window. Returns all that was asked and where the cards were."""
    record = []
    while (question := engine.question) and (answers > 0 or not engine.window):
        options = [getattr(option, "key", option) for option in question.options]
        cards = [(card.zone.key, card.zone.cards.index(card)) for card in engine.state.cards]
        record.append((question.player.key, question.topic, options, cards))
        answer = None
        while answer is None or not question.allows(answer):
            count = chance.randint(question.least, min(question.most, len(options)))
            answer = chance.sample(list(question.options), count)
        engine.answer(answer)
        answers -= 1
    return record


@pytest.mark.parametrize("before", [0, 3, 9, 27])
def test_a_copy_plays_on_identically_and_apart(tmp_path, before):
    path = tmp_path / "position.yaml"
    path.write_text(POSITION, encoding="utf-8")
    opened = open_file(path)
    engine = set_up(opened.scenarios[0]["given"], opened.library).engine
    play(engine, random.Random(before), before)
    twin = engine.copy()
    record = play(engine, random.Random(1), 150)
    assert len(record) > 20
    assert play(twin, random.Random(1), 150) == record
    assert twin.state.result == engine.state.result
