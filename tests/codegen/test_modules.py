"""A generated module stands alone, repeats exactly, and keeps an author's text as text."""

import ast
import json
import os
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import cardlang
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import CardSet, Cell, SourceCard

CARDS = [
    {"id": "blast", "type": "COMMAND", "text": "(常時):敵軍本国に3ダメージを与える。"},
    {"id": "scout", "type": "UNIT", "text": "クイック\n(常時):《R》カード1枚を引く。"},
]

PLAY = """\
import runpy, sys
sys.modules["lark"] = sys.modules["jinja2"] = None
from cardlang.runtime.core.flow import Engine
from cardlang.runtime.core.state import State

game = runpy.run_path(sys.argv[1])["GAME"]
state = State(game, 0)
for player in state.players:
    for _ in range(10):
        state.create(game.blank, player.zones["本国"], None)
blast = state.create(game.cards["blast"], state.players[0].zones["手札"], None)
state.turn, state.active = 3, state.players[0]
engine = Engine(state)
engine.start("配備フェイズ")
engine.answer([next(offer for offer in engine.question.options if offer.verb == "play")])
while blast.zone.name != "ジャンクヤード":
    engine.answer(list(engine.question.options[: engine.question.least]))
print(len(state.players[1].zones["本国"].cards))
loaded = {m for m in sys.modules if m.startswith("cardlang.") and ".runtime" not in m}
errors = {f"cardlang.diagnostics{each}" for each in ("", ".diagnostic", ".messages")}
print(sorted(loaded - errors - {"cardlang.hanzi"}))
"""


def python(*arguments, **environment):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)


@pytest.fixture
def card_set(tmp_path):
    path = tmp_path / "set.json"
    path.write_text(json.dumps({"game": "gundam-war", "cards": CARDS}), encoding="utf-8")
    return path


def test_a_module_plays_a_card_with_lark_and_jinja_blocked(card_set, tmp_path):
    module, script = tmp_path / "module.py", tmp_path / "play.py"
    module.write_text(cardlang.compile_set(card_set).source, encoding="utf-8")
    script.write_text(PLAY, encoding="utf-8")
    assert python(script, module).stdout.split() == [b"7", b"[]"]


def test_a_second_compile_gives_the_same_bytes(card_set, tmp_path):
    for seed in "12":
        python("-m", "cardlang", "compile", card_set, "-o", tmp_path / seed, PYTHONHASHSEED=seed)
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_module_for_another_runtime_says_to_recompile(card_set, monkeypatch):
    source = cardlang.compile_set(card_set).source
    monkeypatch.setattr("cardlang.runtime.core.game.VERSION", -1)
    with pytest.raises(ImportError, match="recompile"):
        exec(source, {})


AWKWARD = [
    '"',
    "'",
    '"""',
    "\\",
    "\\N",
    "\n",
    "\r",
    "\x0c",
    "\x00",
    "\u2028",
    "{{ 7*7 }}",
    "{% x %}",
]


def compiled(words):
    quoted = "".join(words.splitlines())
    fields = {
        "id": f"a{words}",
        "name": f"b{words}",
        "型番": f"c{words}d",
        "type": "UNIT",
        "text": f"(常時):《(1)》敵軍「e{quoted}f」1枚を破壊する。",
    }
    card = SourceCard({key: Cell(value) for key, value in fields.items()}, Location("set"))
    pack = cardlang.load_game("gundam-war")
    return fields, cardlang.Compilation(pack, [CardSet("set", None, [card])])


def shape(source):
    return [type(node) for node in ast.walk(ast.parse(source))]


@settings(max_examples=15)
@given(st.lists(st.sampled_from([*AWKWARD, "raise SystemExit", "#"]), max_size=6).map("".join))
@example("".join(AWKWARD))
@example('"""\nraise SystemExit\n"""\\')
def test_names_and_text_stay_text(words):
    fields, compilation = compiled(words)
    assert compilation.ok
    assert shape(compilation.source) == shape(compiled("plain")[1].source)
    card = compilation.load().cards[fields["id"]]
    assert (card.name, card.fields["型番"]) == (fields["name"], fields["型番"])
