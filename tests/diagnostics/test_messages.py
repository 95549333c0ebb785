import ast
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from cardlang.diagnostics.messages import catalogue, language

SOURCE = Path(__file__).resolve().parents[2] / "dsl"


def templates():
    trees = (ast.parse(path.read_bytes()) for path in SOURCE.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {
        ast.literal_eval(call.args[0]) for call in calls if getattr(call.func, "id", "") == "tr"
    }


def blanks(template):
    return {(name, form) for _, name, form, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("code", ["ja", "zh"])
def test_every_message_is_translated_with_the_same_blanks(code):
    translated = catalogue(code)
    assert translated.keys() == templates()
    assert [key for key, text in translated.items() if blanks(key) != blanks(text)] == []


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "zh_CN.GBK"}, "zh"),
        ({"LC_ALL": "zh_CN.UTF-8", "CARDLANG_LANG": "en"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, settings, code):
    for name in ("CARDLANG_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert language() == code


def run(*arguments):
    command = [sys.executable, "-c", "from cardlang.tools.cli import main; main()", *arguments]
    return subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONUTF8": "1"})


def test_lang_changes_the_words_and_not_the_codes(tmp_path):
    cards = tmp_path / "cards.yaml"
    cards.write_text("game: abcd\ncards:\n  - {id: a, type: 猫}\n", encoding="utf-8")
    flags = [["--lang", "en"], ["--lang=ja"], ["--lang", "zh"]]
    printed = [run("lint", str(cards), "--format", "json", *each).stdout for each in flags]
    found = [json.loads(each)["diagnostics"][0] for each in printed]
    assert [each["message"] for each in found] == [
        "猫 is not a card type",
        "猫 はカードの種類ではありません",
        "猫 不是卡牌类型",
    ]
    assert {(each["code"], *each) for each in found} == {("field", *found[0])}
    assert run("--lang", "fr", "lint", str(cards)).returncode == 2


@pytest.mark.parametrize(
    "call",
    [
        *("--help", "lint", "lnt", "lint x --fx", "lint x --format y", "lint x --fix=1", "schema"),
        *("play --seed", "play --seed x", "play --seed -1", "deck a b", "compile x", "new --help"),
    ],
)
def test_help_and_usage_errors_hold_no_english_sentence(call):
    done = run(*call.split(), "--lang", "ja")
    said = (done.stdout + done.stderr).decode()
    assert done.returncode == (0 if "--help" in call else 2)
    prose = re.sub(r"'[^']*'|cardlang \w+|JSON Schema|--lang en|(?m:^  \S+)", "", said)
    assert re.findall(r"[A-Za-z][a-z]+ [a-z]{2,}|Error|Usage|Options", prose) == []
