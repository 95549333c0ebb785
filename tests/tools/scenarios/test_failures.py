"""A failed scenario explains itself, under `cardlang test` and under pytest."""

import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tests.commands import write


@pytest.fixture
def spoil(cardlang):
    cardlang("new", ".")

    def replace(old, new):
        text = Path("scenarios.yaml").read_text("utf-8")
        assert old in text
        write("scenarios.yaml", text.replace(old, new))

    return replace


def test_expected_stands_beside_actual_above_the_events(cardlang, spoil):
    spoil("foe: {damage: 2}", "foe: {damage: 4, 防御力: 5}")
    lines = [line[4:] for line in cardlang("test", ".").out.splitlines()]
    assert lines[3:6] == [
        "            expected  actual",
        "foe.damage  4         2       <- differs",
        "foe.防御力  5         5",
    ]
    assert lines[7] == "step 1: {p1: use, card: gun, pick: [foe]}"
    assert lines[8].startswith("  gun (試作砲撃機): (戦闘フェイズ):")
    assert "    - 2 damage to foe" in lines


def test_a_refused_action_lists_what_is_on_offer(cardlang, spoil):
    spoil("p1: use", "p1: play")
    assert "p1 can pick: use gun (試作砲撃機)" in cardlang("test", ".").out


def test_json_has_the_comparisons_of_a_failed_expect(cardlang, spoil):
    spoil("    then:", "      - {expect: {p1: {本国: 20}}}\n    then:")
    [outcome] = cardlang("test", ".", "--format", "json").json["scenarios"]
    assert outcome["message"].startswith("step 2:")
    assert outcome["comparisons"] == [
        {"what": "p1.本国", "expected": "20", "actual": "19", "holds": False}
    ]
    assert any("p1.本国 -> p1.捨て山" in line for line in outcome["events"])


@pytest.fixture
def run_pytest(tmp_path, request):
    def run(*options):
        installed = "cardlang" in entry_points(group="pytest11").names
        options += ("--rootdir", tmp_path, "-c", write(tmp_path / "pytest.ini", ""), tmp_path)
        options += ("-pcardlang.pytest_plugin",)[installed:]
        command = [sys.executable, "-X", "utf8", "-m", "pytest", *options]
        return subprocess.run(command, cwd=request.config.rootpath, capture_output=True)

    write("test_own.py", "def test_own():\n    assert 1 + 1 == 2\n")
    return run


def test_pytest_runs_each_scenario_and_a_faulty_file_stops_no_other(spoil, run_pytest):
    spoil("scenarios:\n", "scenarios:\n  - {name: wrong, given: {}, then: {turn: 9}}\n")
    scenarios = "scenarios:\n- {given: {}, then: {turn: 1}}\n"
    write("typo.yaml", f"game: gundam-wra\n{scenarios}")
    write("moved.yaml", f"game: ./gone\n{scenarios}")
    write("broken.yaml", f"game: 'abcd' # ours\n{scenarios}- [")
    out = run_pytest().stdout.decode()
    assert "4 failed, 2 passed in" in out, out
    assert "<- differs" in out and "there is no game gundam-wra" in out and "Traceback" not in out


def test_pytest_leaves_other_tools_yaml_alone(cardlang, run_pytest):
    steps = "scenarios:\n- {given: a board, when: I move, then: I win}\n"
    write("game.yaml", "name: chess\n")
    for number, text in enumerate(
        [
            "scenarios: [{flow: []}]",
            "game: chess\nscenarios: []",
            "game: evolution\nscenarios: [easy, hard]",
            f"game: chess\n{steps}",
            f"game: .\n{steps}",
            f"game: {{title: chess}}\n{steps}",
            f"game:\n{steps}",
            f"game: {'long' * 2000}\n{steps}",
            f"game: !Ref chess\n{steps}---\n{{{{ template }}}}",
        ]
    ):
        write(f"other{number}.yaml", text)
    done = run_pytest()
    assert (done.returncode, b" 1 passed in" in done.stdout) == (0, True), done.stdout.decode()


def test_pytest_collects_a_packs_own_and_with_the_option_those_of_no_game(cardlang, run_pytest):
    cardlang("new", "mine", "--extends", "gundam-war")
    write("bare.yaml", "scenarios:\n- {name: bare, given: {}, then: {turn: 1}}\n")
    usual = run_pytest("--collect-only", "-q").stdout
    assert b"keywords.yaml::" in usual and b"bare" not in usual
    assert b"bare.yaml::bare" in run_pytest("--collect-only", "-q", "--cardlang-game=abcd").stdout
