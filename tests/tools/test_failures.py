"""A failed scenario explains itself, under `cardlang test` and under pytest."""

import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from tests.cli.running import write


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


def test_pytest_collects_each_scenario_and_no_other_yaml(spoil, tmp_path, request):
    spoil("scenarios:\n", "scenarios:\n  - {name: wrong, given: {}, then: {turn: 9}}\n")
    write("load.yaml", "scenarios: [{flow: []}]")
    write("broken.yaml", "game: chess\nscenarios: []")
    installed = "cardlang" in entry_points(group="pytest11").names
    options = ["--rootdir", tmp_path, "-c", write(tmp_path / "pytest.ini", ""), tmp_path]
    options += ["--continue-on-collection-errors", *["-pcardlang.pytest_plugin"][installed:]]
    command = [sys.executable, "-X", "utf8", "-m", "pytest", *options]
    done = subprocess.run(command, cwd=request.config.rootpath, capture_output=True)
    out = done.stdout.decode()
    assert "1 failed, 1 passed, 1 error" in out, out
    assert "<- differs" in out and "there is no game chess" in out and "Traceback" not in out
