"""`test`, `explain`, and what all commands have in common."""

import json
import os
import subprocess
import sys

import pytest

from tests.commands import NONSENSE, ZAP, write, write_set


def write_scenarios(name, text=ZAP, damage=2):
    scenario = {
        "name": "砲撃",
        "given": {
            "at": "防御ステップ AF",
            "p1": {"配備エリア": [{"as": "gun", "type": "UNIT", "text": text}]},
            "p2": {"配備エリア": [{"as": "foe", "type": "UNIT", "防御力": 5}]},
        },
        "when": [{"p1": "use", "card": "gun", "pick": ["foe"]}],
        "then": {"foe": {"damage": damage}},
    }
    file = {"game": "gundam-war", "scenarios": [scenario]}
    return write(name, json.dumps(file, ensure_ascii=False))


def test_scenarios_that_pass_exit_0(cardlang):
    result = cardlang("test", write_scenarios("a.yaml"))
    assert (result.status, result.out) == (0, "1 passed, 0 failed, 0 uncompiled\n")


def test_a_folder_is_searched_for_scenario_files(cardlang):
    write_scenarios("all/a.yaml")
    write_scenarios("all/deep/b.yml", damage=3)
    write_scenarios("all/deep/c.yaml", text=NONSENSE)
    write_set("all/set.yaml", a=ZAP)
    result = cardlang("test", "all", "--format", "json")
    assert result.status == 1
    outcomes = result.json["scenarios"]
    assert [each["status"] for each in outcomes] == ["passed", "failed", "uncompiled"]
    assert outcomes[1]["message"] == "foe.damage: expected 3, got 2"


def test_a_broken_file_exits_2_and_the_others_still_run(cardlang):
    write("all/a.yaml", "scenarios: [\n")
    write_scenarios("all/b.yaml")
    result = cardlang("test", "all", "--format", "json")
    assert result.status == 2 and "a.yaml:" in result.err
    assert [each["status"] for each in result.json["scenarios"]] == ["passed"]


def test_running_no_scenario_is_not_a_pass(cardlang):
    assert cardlang("test", ".").status == 2
    assert cardlang("test", write_scenarios("a.yaml"), "-k", "other").status == 2


def test_explain_leads_with_the_reading_in_either_language(cardlang):
    out = cardlang("explain", ZAP, "--game", "gundam-war").out
    assert (
        out.splitlines()[2].startswith("▶［使用］") and "場にある敵軍ユニットから1枚を選び" in out
    )
    assert "deal_damage" not in out
    assert (
        "场上的敌方ユニット" in cardlang("explain", ZAP, "--game", "gundam-war", "--to", "zh").out
    )


@pytest.mark.parametrize(
    ("game", "text", "clause"),
    [("gundam-war", "速攻", "「速攻」:"), ("armored-infantry", "〖指挥(6)〗", "〖指挥")],
)
def test_explain_shows_a_keywords_clauses(cardlang, game, text, clause):
    explained = cardlang("explain", text, "--game", game).out.partition(" means:")[2]
    assert clause in explained and "▶" in explained


def test_explain_shows_each_phrase_and_the_python_on_request(cardlang):
    result = cardlang("explain", ZAP, "--game", "gundam-war", "--tree", "--python")
    assert result.status == 0
    rows = [line.split(maxsplit=1) for line in result.out.splitlines()]
    assert ["敵軍ユニット1枚", "target: select"] in rows
    assert "yield from deal_damage(" in result.out


def test_the_tree_is_in_the_readers_language(cardlang, monkeypatch):
    monkeypatch.setenv("CARDLANG_LANG", "ja")
    out = cardlang("explain", ZAP, "--game", "gundam-war", "--tree").out
    assert ["敵軍ユニット1枚", "対象: 選択"] in [
        line.split(maxsplit=1) for line in out.splitlines()
    ]


def test_explain_takes_an_id_from_a_set(cardlang):
    cards = write_set(first=ZAP, second=NONSENSE)
    assert "def card_first" in cardlang("explain", "first", "--set", cards, "--python").out
    assert cardlang("explain", "second", "--set", cards).status == 1
    result = cardlang("explain", "frist", "--set", cards)
    assert result.status == 2 and "did you mean first?" in result.err


def test_help_lists_the_commands(cardlang):
    result = cardlang("--help")
    assert result.status == 0
    assert all(f"\n  {name} " in result.out for name in ("compile", "lint", "test", "explain"))
    assert cardlang("--version").out.startswith("cardlang 0")
    assert cardlang("frobnicate").status == 2


def test_a_fault_of_our_own_shows_no_traceback(cardlang, monkeypatch):
    monkeypatch.delenv("CARDLANG_TRACEBACK")
    monkeypatch.setattr("cardlang.compiler.loader.Loader.read_all", lambda *_: 1 / 0)
    result = cardlang("compile", "set.yaml", "-o", "out.py")
    assert result.status == 2 and result.err.startswith("error[internal]")


@pytest.mark.parametrize("encoding", ["", "ascii", "cp1252"])
def test_json_is_whole_in_any_locale(tmp_path, encoding):
    scenarios = write_scenarios(tmp_path / "a.yaml")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    process = subprocess.run(
        [sys.executable, "-m", "cardlang", "test", scenarios, "--format", "json"],
        env=os.environ | locale | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        check=True,
    )
    assert json.loads(process.stdout)["scenarios"][0]["name"] == "砲撃"


def test_help_loads_no_compiler():
    script = (
        "import atexit, sys; from cardlang.tools.cli import main\n"
        "atexit.register(lambda: print({'lark', 'jinja2', 'yaml'} & set(sys.modules)))\n"
        "main(['--help'])"
    )
    process = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert process.stdout.splitlines()[-1] == b"set()"
