"""The runner can fail: each case spoils a passing scenario in one way."""

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.tools.scenarios import run_file

PASSING = """\
game: gundam-war
scenarios:
  - name: zap
    given:
      at: 防御ステップ AF
      p1:
        配備エリア:
          - {as: gun, type: UNIT, text: "(防御ステップ):《(1)》敵軍ユニット1枚に2ダメージを与える"}
      p2:
        配備エリア: [{as: foe, type: UNIT, 防御力: 3}, {as: other, type: UNIT, 防御力: 3}]
    when:
      - {p1: use, card: gun, pick: [foe]}
      - {p1: use, card: gun, pick: [other], illegal: true}
    then:
      foe: {damage: 2}
      p1: {本国: 19}
"""


def run(tmp_path, text):
    path = tmp_path / "scenario.yaml"
    path.write_text(text, encoding="utf-8")
    [outcome] = run_file(path)
    return outcome


def test_the_unspoilt_scenario_passes(tmp_path):
    assert run(tmp_path, PASSING).status == "passed"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("damage: 2", "damage: 1", "foe.damage: expected 1, got 2"),
        ("本国: 19", "本国: 20", "expected 20, got 19"),
        ("damage: 2", "rolled: 0", "expected 0, got false"),
        ("damage: 2", "damge: 2", "no key damge"),
        ("本国: 19", "山札: 19", "no key 山札"),
        ("    then:", "    than:", "no key than"),
        ("at: 防御", "when: 防御", "no key when"),
        ("as: foe,", "as: foe, sleepy: true,", "no key sleepy"),
        ("pick: [foe]", "pik: [foe]", "no key pik"),
        ("foe: {damage", "fo: {damage", "no card is labelled fo"),
        ("gun, pick: [foe]", "gnu, pick: [foe]", "no card is labelled gnu"),
        ("pick: [other]", "pick: [othre]", "othre"),
        ("pick: [foe]", "pick: [foe, other]", "other"),
        ("pick: [foe]", "pick: []", "step 1"),
        ("pick: [foe]", "pick: [foe], illegal: true", "marked illegal, but it can be taken"),
        (", illegal: true", "", "step 2: p1 is not offered"),
        ("illegal: true", "illegal: maybe", "illegal"),
        ("p1: use, card: gun, pick: [other]", "p1: dance, card: gun", "no action dance"),
        ("at: 防御ステップ AF", "at: 昼休み", "no moment 昼休み"),
    ],
)
def test_a_spoilt_scenario_fails(tmp_path, old, new, message):
    assert old in PASSING
    outcome = run(tmp_path, PASSING.replace(old, new))
    assert outcome.status == "failed" and message in outcome.message


def test_a_card_that_does_not_compile_is_told_apart(tmp_path):
    assert run(tmp_path, PASSING.replace("敵軍ユニット", "ホゲホゲ")).status == "uncompiled"


def test_a_scenario_must_check_something(tmp_path):
    outcome = run(tmp_path, PASSING.partition("    when:")[0])
    assert outcome.status == "failed" and "checks nothing" in outcome.message


@pytest.mark.parametrize("text", ["[]", "game: gundam-war\nscenarios: [1]", "scenarios: []"])
def test_a_file_of_another_shape_is_refused(tmp_path, text):
    with pytest.raises(InputError):
        run(tmp_path, text)
