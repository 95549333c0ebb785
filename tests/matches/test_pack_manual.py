"""docs/packs.md names everything that a pack can say, and its variant works."""

import pkgutil
import re
from pathlib import Path

import msgspec

from cardlang.compiler import Compiler
from cardlang.pack import load_pack
from cardlang.runtime import Match, check_deck, mechanics, spec
from tests.cli.running import write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "packs.md").read_text("utf-8")


def test_every_key_option_and_mechanic_is_described():
    kinds = (spec.Spec, spec.FieldSpec, spec.TypeSpec, spec.ZoneSpec, spec.StateSpec)
    names = {field.name for kind in kinds for field in msgspec.structs.fields(kind)}
    names |= {each.name for each in pkgutil.iter_modules(mechanics.__path__)}
    for path in ROOT.glob("dsl/**/*.py"):
        names.update(re.findall(r'options\.get\("(\w+)"', path.read_text("utf-8")))
    assert sorted(name for name in names if f"`{name}`" not in PAGE) == []


def test_the_variant_changes_a_number_and_drops_a_rule(tmp_path):
    write(tmp_path / "game.yaml", re.search(r"```yaml\n(format.*?)```", PAGE, re.S)[1])
    game = Compiler(load_pack(str(tmp_path))).load()
    game.card({"id": "rare", "type": "クリーチャー", "レアリティ": "☆"})
    deck = {"main": ["rare"] * 40}
    assert [breach.rule for breach in check_deck(game, deck)] == ["同名カード"]
    assert Match(game, [deck, deck]).view(None).players["p1"].numbers["HP"] == 10
