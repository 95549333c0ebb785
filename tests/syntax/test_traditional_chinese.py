"""Traditional Chinese is Chinese: in cards, packs, names, headers and readings."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import CompiledCard, Compiler
from cardlang.diagnostics.diagnostic import Location
from cardlang.files.headers import Headers
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.hanzi import only_in, script_of, simplified, traditional
from cardlang.packs.pack import built_in_games, load_pack

GAMES = ("armored-infantry", "evolution")


@cache
def compiler(game: str) -> Compiler:
    return Compiler(load_pack(game))


def compiled(game: str, **cells: str) -> CompiledCard:
    source = SourceCard({name: Cell(each) for name, each in cells.items()}, Location("example"))
    return compiler(game).card(source)


def own_cards(game: str) -> list[dict[str, str]]:
    pack = compiler(game).pack
    cards = (c for path in pack.files("sets/*.yaml") for c in read_set(path, pack.headers).cards)
    return [{name: cell.value for name, cell in card.cells.items()} for card in cards]


def rewritten(game: str, folder: Path) -> str:
    """The whole pack, in traditional characters."""
    root = built_in_games()[game]
    for path in (each for each in root.rglob("*.*") if each.suffix in (".yaml", ".rules", ".txt")):
        (copy := folder / path.relative_to(root)).parent.mkdir(exist_ok=True)
        copy.write_text(traditional(path.read_text("utf-8")), "utf-8")
    return str(folder)


@pytest.mark.parametrize("game", GAMES)
def test_a_card_and_its_reading_mean_the_same_in_either_script(game):
    for cells in own_cards(game):
        usual = compiled(game, **cells)
        other_cells = {name: traditional(each) for name, each in cells.items()}
        other = compiled(game, **other_cells)
        assert other.compiled, other.diagnostics
        reading = "\n".join(compiler(game).reading(other))
        assert simplified(reading) == simplified("\n".join(compiler(game).reading(usual)))
        if script_of(other_cells.values()) is traditional:
            assert simplified not in map(only_in, reading), reading
        if reading:
            assert compiled(game, **other_cells | {"text": reading}).meanings == other.meanings


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_may_be_traditional_and_its_cards_in_either_script(game, tmp_path):
    other = rewritten(game, tmp_path)
    assert not compiler(other).diagnostics
    for cells in own_cards(game):
        expected = simplified("\n".join(compiler(game).reading(compiled(game, **cells))))
        for script in (simplified, traditional):
            spelt = {name: script(each) for name, each in cells.items()}
            card = compiled(other, **spelt)
            assert card.compiled, card.diagnostics
            reading = "\n".join(compiler(other).reading(card))
            assert simplified(reading) == expected
            if reading:
                assert compiled(other, **spelt | {"text": reading}).meanings == card.meanings


def test_a_name_is_the_same_in_either_script():
    card = compiled("evolution", id="a", name="鐵衛", type="角色卡", 种族="魔獸")
    game = compiler("evolution").load([card])
    assert game.plain_name("鐵衛") == game.plain_name("铁卫")
    assert (card.fields["name"], card.fields["种族"]) == ("鐵衛", "魔兽")


def test_japanese_names_are_not_folded():
    game = compiler("gundam-war").load()
    assert game.plain_name("機動") != game.plain_name("机动")


def test_a_variant_redefines_a_keyword_in_the_other_script(tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\nname: v\nextends: armored-infantry\n")
    (tmp_path / "a.rules").write_text("〖重裝甲〗：本單位射程+1。\n", "utf-8")
    pack = load_pack(str(tmp_path))
    assert "重裝甲" not in pack.lexicon.keywords
    assert sum(bool(c.keyword and c.keyword.name == "重装甲") for c in pack.clauses) == 1


def test_headers_are_read_in_either_script():
    headers = Headers({"移动力": [], "價格": []})
    found = [headers.field(each) for each in ("移動力", "价格", "卡牌類型", "備註")]
    assert found == ["移动力", "價格", "type", None]


def test_what_is_doubtful_is_so_in_either_script():
    assert not compiled("armored-infantry", type="戰術", text="丟棄手牌。").compiled
