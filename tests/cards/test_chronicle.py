"""The record of a match tells nothing that a player did not see."""

from cardlang.compiler.cards import Compiler
from cardlang.files.sets import read_set
from cardlang.packs.pack import load_pack
from cardlang.runtime import Match

CARDS = """
game: hearthstone
cards:
  - {id: hidden, name: 落とし穴, type: SPELL, text: "秘策:ミニオンが攻撃した時、装甲を7獲得する。"}
  - {id: recall, name: 回想, type: SPELL, text: この対戦で使用した呪文全てを自分の手札に戻す。}
"""


def test_a_secret_is_not_named_to_the_opponent_as_it_is_played_or_copied(tmp_path):
    (path := tmp_path / "set.yaml").write_text(CARDS, "utf-8")
    compiler = Compiler(pack := load_pack("hearthstone"))
    game = compiler.load([compiler.card(each) for each in read_set(path, pack.headers).cards])
    match = Match.from_position(game, {"p1": {"hand": [{"card": "hidden"}, {"card": "recall"}]}})
    for card in ("hidden", "recall"):
        keys = (each.key for each in match.decision.options if each.card and each.card.id == card)
        match.answer("p1", [next(keys)])
    assert [card.id for card in match.view("p1").players["p1"].zones["hand"].cards] == ["hidden"]
    assert "落とし穴" in repr(match.events("p1"))
    assert "落とし穴" not in (told := repr(match.events("p2"))) and "装甲" not in told
