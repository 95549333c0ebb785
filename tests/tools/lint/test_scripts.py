"""A Chinese set may be in either script, but not in both."""

import pytest

from tests.tools.lint.samples import codes, lint, values

SIMPLIFIED, TRADITIONAL = "对手丢弃1张手牌，然后抽1张牌。", "對手丟棄1張手牌，然後抽1張牌。"


def spells(*texts):
    return [f'{{type: 魔法卡, text: "{text}"}}' for text in texts]


@pytest.mark.parametrize("text", [SIMPLIFIED, TRADITIONAL])
def test_one_script_gets_no_warning(tmp_path, text):
    assert not codes(lint(tmp_path, spells(text), "evolution"))


@pytest.mark.parametrize(
    ("usual", "odd", "mended"),
    [(SIMPLIFIED, "抽2張牌。", "抽2张牌。"), (TRADITIONAL, "抽2张牌。", "抽2張牌。")],
)
def test_the_rarer_script_is_mended(tmp_path, usual, odd, mended):
    assert codes(lint(tmp_path, spells(usual, odd), "evolution")) == ["traditional"]
    assert values(lint(tmp_path, spells(usual, odd), "evolution", True))[1]["text"] == mended
