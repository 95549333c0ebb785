"""Every rule of a game's inventory has a scenario, or a line in the game's page on why not."""

import re
from pathlib import Path

import pytest

from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import plain
from cardlang.packs.pack import built_in_games, load_pack

PAGES = Path(__file__).parents[2] / "docs" / "games"
INVENTORIES = {
    "gundam-war": ("GW", 173),
    "gundam-war-nexa": ("NX", 64),
    "abcd": ("AB", 76),
    "evolution": ("EV", 69),
    "armored-infantry": ("AI", 63),
    "hearthstone": ("HS", 69),
}


def inventory(game):
    prefix, last = INVENTORIES[game]
    return [f"{prefix}-{number}" for number in range(1, last + 1)]


def covered(game):
    files = built_in_games()[game].glob("scenarios/*.yaml")
    scenarios = (each for path in files for each in plain(load_yaml(path))["scenarios"])
    return {rule for each in scenarios for rule in each.get("covers", ())}


def excused(page):
    """The ids that stand beside a reason, after the words "no scenario" in their section."""
    found, inside = set(), False
    for line in page.splitlines():
        opens = re.search(r"(no|without( a)?|cannot have a) scenario", line, re.I)
        inside = bool(opens) or (inside and not line.startswith("#"))
        if inside and len(re.findall(r"[a-z]{2,}", line)) >= 3:
            found.update(re.findall(r"[A-Z]{2}-\d+", line))
    return found


def test_every_built_in_game_has_an_inventory():
    assert INVENTORIES.keys() == {
        game for game in built_in_games() if not load_pack(game).translated
    }


@pytest.mark.parametrize("game", INVENTORIES)
def test_every_rule_has_a_scenario_or_a_reason(game):
    accounted = covered(game) | excused((PAGES / f"{game}.md").read_text("utf-8"))
    assert [rule for rule in inventory(game) if rule not in accounted] == []


def test_a_mere_mention_is_no_reason():
    page = "## Rules\nAB-1 is how a game is won.\n## Rules with no scenario\n|AB-2||\n"
    assert excused(page + "|AB-3|It is about the artwork.|") == {"AB-3"}


@pytest.mark.parametrize("game", INVENTORIES)
def test_the_inventory_is_whole(game, shared):
    text = (shared / "rules" / f"{game}.md").read_text("utf-8")
    assert set(re.findall(r"^(?:\||- )([A-Z]{2}-\d+)", text, re.M)) == set(inventory(game))
