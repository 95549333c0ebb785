"""Real cards: one that compiles does what it says."""

import pytest

from cardlang.tools.scenarios import run_file


@pytest.mark.parametrize("game", ["gundam-war", "gundam-war-nexa"])
def test_no_printed_card_compiles_and_then_fails(shared, game):
    outcomes = list(run_file(shared / "scenarios" / game / "printed.yaml"))
    assert [(each.name, each.message) for each in outcomes if each.status == "failed"] == []
    assert any(each.status == "passed" for each in outcomes)
