"""Tags that are run together are refused, never split and never taken for one."""

import pytest

from cardlang.diagnostics.diagnostic import InputError, Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.fields import check_fields
from cardlang.packs.pack import load_pack


def faults(game, traits):
    cells = {"id": Cell("t"), "type": Cell("UNIT"), "特徴": Cell(traits)}
    return check_fields(SourceCard(cells, Location("t")), load_pack(game))[1]


@pytest.mark.parametrize("game", ["gundam-war", "gundam-war-nexa"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("男性子供ＮＴ", "男性 子供 NT"),
        ("水中用 回復展開", "回復 展開"),
        ("ハヤテ系カワセミ系ＭＡ", "ハヤテ系 カワセミ系 MA"),
        ("MS専用「ミナト・アオイ」", "MS 専用「ミナト・アオイ」"),
    ],
)
def test_traits_run_together_are_refused(game, typed, meant):
    (fault,) = faults(game, typed)
    assert (fault.code, fault.severity, fault.hint) == ("field", "error", f"write {meant}")


@pytest.mark.parametrize(
    "typed", ["強化人間", "小型MS", "MF", "NT-9系", "専用「甲」「乙」", "M Ad"]
)
def test_a_trait_that_only_contains_another_is_whole(typed):
    assert faults("gundam-war", typed) == []


def test_a_bad_pattern_is_blamed_on_the_pack(tmp_path):
    spec = "format: 1\nname: mine\nextends: gundam-war\nwords: {whole_tags: {特徴: ['(']}}\n"
    (tmp_path / "game.yaml").write_text(spec, "utf-8")
    with pytest.raises(InputError) as raised:
        load_pack(str(tmp_path))
    assert raised.value.diagnostic.location.line == 4
