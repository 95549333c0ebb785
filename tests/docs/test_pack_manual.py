"""docs/packs.md names everything that a pack can say, and its variant works."""

import pkgutil
import re
from pathlib import Path

import msgspec
import pytest

from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import InputError
from cardlang.packs.pack import load_pack
from cardlang.runtime import Match, check_deck, mechanics
from cardlang.runtime.core import spec
from tests.commands import write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "packs.md").read_text("utf-8")


def test_every_key_option_and_mechanic_is_described():
    kinds = (spec.Spec, spec.FieldSpec, spec.TypeSpec, spec.ZoneSpec, spec.StateSpec)
    names = {field.name for kind in kinds for field in msgspec.structs.fields(kind)}
    names |= {each.name for each in pkgutil.iter_modules(mechanics.__path__)}
    assert sorted(name for name in (*names, *spec.OPTIONS) if f"`{name}`" not in PAGE) == []


def test_the_options_that_a_pack_may_set_are_those_that_are_read(tmp_path):
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("dsl/**/*.py"))
    assert set(re.findall(r'(?:options\.get|\.option)\("(\w+)"', source)) == set(spec.OPTIONS)
    write(tmp_path / "game.yaml", "format: 1\nextends: abcd\noptions: {no_target: true}\n")
    with pytest.raises(InputError, match="no option no_target"):
        load_pack(str(tmp_path))


def test_the_variant_changes_a_number_and_drops_a_rule(tmp_path):
    write(tmp_path / "game.yaml", re.search(r"```yaml\n(format.*?)```", PAGE, re.S)[1])
    game = Compiler(load_pack(str(tmp_path))).load()
    game.card({"id": "rare", "type": "クリーチャー", "レアリティ": "☆"})
    deck = {"main": ["rare"] * 40}
    assert [breach.rule for breach in check_deck(game, deck)] == ["同名カード"]
    assert Match(game, [deck, deck]).view(None).players["p1"].numbers["HP"] == 10
