"""Lint names what a pack lacks, and a pack that it passes can be played."""

import os
import shutil
from collections import Counter
from pathlib import Path

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.packs.needs import require_playable, unmet_needs
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.editor.mechanics_page import page
from tests.packs.fuzzing import STARTERS, outcome

DUEL = next(each for each in STARTERS if each.parts[-2:] == ("duel", "ja"))
COUNT = int(os.environ.get("CARDLANG_PACKS", "12"))


def changed(tmp_path, old, new):
    spec = Path(shutil.copytree(DUEL, tmp_path / "pack")) / "game.yaml"
    assert old in spec.read_text("utf-8")
    spec.write_text(spec.read_text("utf-8").replace(old, new), "utf-8")
    return load_pack(str(spec.parent))


@pytest.mark.parametrize("game", built_in_games())
def test_a_built_in_pack_lacks_nothing(game):
    assert unmet_needs(load_pack(game)) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("  direct_attacks: {}\n", "", "combat needs the mechanic direct_attacks / blocking"),
        (", removed: 消滅領域", "", "capacities needs the role removed"),
        ("pool: PP,", "pool: MP,", "this game has no player's number called MP"),
        ("zone: リーダーエリア}", "zone: 墓場}", "this game has no zone in play called 墓場"),
    ],
)
def test_what_is_missing_is_named_at_its_line(tmp_path, old, new, said):
    (fault,) = unmet_needs(changed(tmp_path, old, new))
    assert (fault.code, fault.message) == ("missing-part", said)
    assert fault.location.line > 30


def test_a_game_without_a_mechanic_that_it_needs_is_not_started(tmp_path):
    with pytest.raises(InputError, match="needs the mechanic wounds"):
        require_playable(changed(tmp_path, "  wounds: {field: 体力}\n", ""))


def test_a_changed_pack_is_refused_or_plays(tmp_path):
    """CARDLANG_PACKS sets how many are tried."""
    outcomes = Counter(outcome(seed, tmp_path) for seed in range(COUNT))
    assert outcomes.keys() == {"refused", "played"}


def test_the_page_of_mechanics_is_up_to_date():
    assert (Path(__file__).parents[2] / "docs" / "mechanics.md").read_text("utf-8") == page()
