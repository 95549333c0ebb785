"""A newcomer's ordinary mistakes, each of which is told what to do."""

from pathlib import Path

import pytest

from tests.commands import write


def append(file, text):
    write(file, Path(file).read_text("utf-8") + text)


@pytest.fixture(autouse=True)
def started(cardlang):
    cardlang("new", ".")


@pytest.mark.parametrize("indent", ["\u3000", "    \u3000"])
def test_a_card_indented_with_wide_spaces_is_not_lost_in_silence(cardlang, indent):
    append("cards.yaml", f"{indent}- id: MY-1\n{indent}\u3000type: COMMAND\n")
    result = cardlang("lint", "cards.yaml")
    assert result.status == 1 and "half-width spaces" in result.out + result.err


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("lint scenarios.yaml", "cardlang test"),
        ("lint cards.yml", "the right folder"),
        ("test cards.yaml", "cardlang lint"),
        ("play cards.yaml", "give the set with --set"),
        ("explain NEW-1", "name its set with --set"),
    ],
)
def test_the_wrong_kind_of_argument_is_named(cardlang, call, advice):
    result = cardlang(*call.split())
    assert result.status != 0
    assert (result.out + result.err).count(advice) == 1


@pytest.mark.parametrize(
    ("written", "slip", "advice"),
    [
        ("card: 試作砲撃機", "card: 試作砲激機", "did you mean 試作砲撃機?"),
        ("配備エリア: [{card", "配置エリア: [{card", "did you mean 配備エリア?"),
        ("foe: {damage: 2}", "p1: {手礼: 0}", "did you mean 手札?"),
        ("then:", "than:", "did you mean then?"),
        ("{card: 試作砲撃機, as: gun}", "試作砲撃機", "write {card: 試作砲撃機}"),
        ("at: 防御ステップ AF", "at: 配備フェイズ", "only at its timing"),
    ],
)
def test_a_slip_in_a_scenario_says_what_to_write(cardlang, written, slip, advice):
    write("scenarios.yaml", Path("scenarios.yaml").read_text("utf-8").replace(written, slip))
    result = cardlang("test", "scenarios.yaml")
    assert result.status == 1 and advice in result.out
