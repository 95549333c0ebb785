"""A plug-in's mechanic, and its words in a Chinese game."""

import pytest

from tests.commands import write
from tests.extension.samples import write_plugin

PLUGIN = """
    @plugin.mechanic("tally")
    class Tally(Mechanic):
        class Settings(Mechanic.Settings):
            step: int = 1
        def observe(self, state, event):
            if event.kind == "cheer":
                state.data["tally"] = state.data.get("tally", 0) + 6 // self.settings.step
        def read(self, state, thing, key):
            return state.data.get("tally", 0) if key == "tally" else NotImplemented

    @plugin.action(mechanic="tally")
    def cheer(ctx: Context, card: Card) -> None: ...
    plugin.words("zh", verbs={"声援": "cheer(宾)"})
"""
SCENARIO = """
game: ./own
scenarios:
  - given: {p1: {主角色: [{as: u, type: 角色, text: 主动：声援此角色。}]}}
    when: [{p1: use, card: u}]
    then: {p1: {tally: 3}}
"""


@pytest.mark.parametrize(
    ("mechanics", "status", "said"),
    [
        ("{tally: {step: 2}}", 0, "1 passed"),
        ("{}", 1, "1 uncompiled"),
        ("{tally: {step: two}}", 2, "mechanics.tally.step: Expected `int`"),
        ("{tally: {step: 0}}", 1, "plug-in own, at own.py:9: ZeroDivisionError"),
    ],
)
def test_a_pack_chooses_it_and_gives_its_settings(cardlang, mechanics, status, said):
    write("own/game.yaml", f"format: 1\nextends: evolution\nmechanics: {mechanics}")
    result = cardlang("test", write("s.yaml", SCENARIO), "--plugin", write_plugin(PLUGIN))
    assert result.status == status and said in result.out + result.err
