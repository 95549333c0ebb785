import sys

import pytest

from cardlang import load_game
from cardlang.files.settings import Config
from cardlang.tools.cli import main
from cardlang.tools.editor.buffers import SetBuffer
from cardlang.tools.editor.proofreader import Checker

SET = """game: gundam-war
cards:
  - {id: A-1, name: 一, type: COMMAND, text: "(常時):敵軍ユニツト1枚を破壊する。"}
  - {id: A-2, name: 二, type: COMMAND, text: "(常時):カード1枚を引く。"}
"""


def errors(buffer):
    marks = (each for each in buffer.marks if each.diagnostic.severity == "error")
    return [buffer.text[slice(*each.span)] for each in marks]


def test_only_a_changed_card_is_compiled_again(tmp_path, compilations):
    buffer = SetBuffer(tmp_path / "set.yaml")
    buffer.update(SET)
    before = errors(buffer)
    compilations.clear()
    buffer.update("# Everything moves down.\n" + SET.replace("カード1枚", "カード2枚"))
    assert compilations == ["A-2"]
    assert errors(buffer) == before != []


def test_a_repeated_id_is_noticed_though_neither_card_is_new(tmp_path):
    buffer = SetBuffer(tmp_path / "set.yaml")
    buffer.update(SET)
    buffer.update(SET + SET.splitlines()[-1])
    assert errors(buffer)[-1] == "A-2"


def test_a_changed_game_is_followed(tmp_path):
    buffer = SetBuffer(tmp_path / "set.yaml")
    buffer.update(SET)
    buffer.update(SET.replace("gundam-war", "gundam"))
    assert [each.diagnostic.code for each in buffer.marks] == ["unknown-game"]


@pytest.mark.parametrize(
    ("game", "typed", "word"),
    [
        ("gundam-war", "(常時):敵軍ユニ", "ユニット"),
        ("gundam-war", "(常時):カード2枚を", "引く"),
        ("gundam-war", "速攻\n高", "高機動"),
        ("evolution", "抽1张", "牌"),
    ],
)
def test_a_likely_word_is_among_the_first_completions(tmp_path, game, typed, word):
    buffer = SetBuffer(tmp_path / "set.yaml", game)
    buffer.update(SET)
    assert word in [each.word for each in buffer.checker.completer.complete(typed)[:12]]


@pytest.mark.parametrize(
    ("arguments", "module"), [(["lsp"], "pygls"), (["studio", "set.yaml"], "uvicorn")]
)
def test_a_command_without_its_extra_says_what_to_install(arguments, module, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert f'pip install ".[{arguments[0]}]"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "typed", "good", "bad"),
    [
        ("gundam-war", "(常時):敵軍", "ユニット", "を"),
        ("gundam-war", "(常時):敵軍ユニット1枚", "を", "ユニット"),
        ("gundam-war", "(常時):敵軍ユニット1枚に3ダメージを", "与える", "引く"),
        ("gundam-war", "(常時):敵軍ユニット1枚を", "破壊する", "を引いた値"),
        ("gundam-war", "(自軍", "配備フェイズ", "ユニット"),
        ("evolution", "你的主角色提升", "1个位阶", "对手"),
    ],
)
def test_words_that_make_a_sentence_come_before_the_rest(game, typed, good, bad):
    offered = Checker(load_game(game), Config()).completer.complete(typed)
    fitting = [each.word for each in offered if each.fits]
    assert good in fitting and bad not in fitting
    assert fitting == [each.word for each in offered[: len(fitting)]]
