"""`--fix` and `fmt` change the characters at fault, and no other byte."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardlang import load_game
from tests.commands import write
from tests.files.samples import sheet_xml, workbook

TYPO, RIGHT = "ユニツト", "ユニット"
TEXT = f"(常時):《(1)》敵軍{TYPO}1枚に2ダメージを与える。"
TABLE = f"""\
第1弾の一覧

id,type,text,メモ
a,UNIT,"速攻
{TEXT}",{TYPO}の絵は高橋さん
b,UNIT, {TEXT} ,
"""
YAML = f"""\
# {TYPO} in a comment stays.
cards:
  - id: a   # so does this
    type: UNIT
    text: &shared |
      速攻
      {TEXT}
  - {{id: b, type: UNIT, text: *shared}}
  - id: c
    type: 'UNIT'
    text: [速攻, "{TEXT}"]
"""


def fix(cardlang, path, *options):
    return cardlang("lint", path, "--game", "gundam-war", "--fix", *options)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize(("name", "text"), [("set.csv", TABLE), ("set.yaml", YAML)])
def test_only_the_typo_changes(cardlang, name, text, encoding, line_end):
    text = text.replace("\n", line_end)
    path = write(name, text, encoding)
    assert fix(cardlang, path).status == 0
    assert path.read_bytes() == text.replace(f"軍{TYPO}", f"軍{RIGHT}").encode(encoding)


def test_a_character_with_two_codes_keeps_its_own(cardlang):
    data = TABLE.encode("cp932").replace("高".encode("cp932"), b"\xfb\xfc")
    Path("set.csv").write_bytes(data)
    fix(cardlang, "set.csv")
    typed, meant = (f"軍{each}".encode("cp932") for each in (TYPO, RIGHT))
    assert Path("set.csv").read_bytes() == data.replace(typed, meant)


def test_json_escapes_round_a_fix_stay(cardlang):
    text = f'[{{"id": "a", "type": "UNIT", "text": "速攻\\n{TEXT}"}}]'.replace("敵", "\\u6575")
    path = write("set.json", text)
    fix(cardlang, path)
    assert path.read_bytes().decode() == text.replace(TYPO, RIGHT)


def test_a_diff_writes_nothing(cardlang):
    path = write("set.csv", TABLE)
    result = cardlang("lint", path, "--game", "gundam-war", "--diff")
    assert result.status == 1 and path.read_bytes() == TABLE.encode()
    assert f"-b,UNIT, {TEXT} ,\n" in result.out
    assert f"+b,UNIT, {TEXT.replace(TYPO, RIGHT)} ,\n" in result.out


def test_a_workbook_is_never_rewritten(cardlang):
    rows = [["id", "type", "text"], ["a", "UNIT", TEXT.replace("1", "１")]]
    data = workbook({"cards": sheet_xml(rows)})
    Path("set.xlsx").write_bytes(data)
    result = fix(cardlang, "set.xlsx")
    assert result.status == 1 and "never rewritten" in result.err and TYPO in result.out
    assert cardlang("fmt", "set.xlsx", "--game", "gundam-war").status == 1
    assert Path("set.xlsx").read_bytes() == data


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (
            "gundam-war",
            "（常時）：《（１）Ｒ》｢Ｆ９１｣１枚をロールする｡",
            "(常時):《(1)R》「Ｆ９１」1枚をロールする。",
        ),
        (
            "gundam-war-nexa",
            "速攻<br>(常時)〔1〕:自軍Ｇ1枚をロールする。",
            "速攻<br>（常時）〔１〕：自軍G１枚をロールする。",
        ),
        ("evolution", "主动:此角色提升１个位阶。", "主动：此角色提升1个位阶。"),
    ],
)
def test_fmt_writes_the_games_own_widths(cardlang, game, typed, meant):
    path = write("set.csv", f"id,name,text\n１,名（１）,{typed}\n")
    assert cardlang("fmt", path, "--game", game, "--check").status == 1
    assert typed in path.read_bytes().decode()
    assert cardlang("fmt", path, "--game", game).status == 0
    assert path.read_bytes().decode() == f"id,name,text\n１,名（１）,{meant}\n"
    assert cardlang("fmt", path, "--game", game, "--check").status == 0
    assert load_game(game).parser.parse(typed) == load_game(game).parser.parse(meant)


def test_the_settings_choose_other_widths(cardlang):
    write("cardlang.toml", 'game = "gundam-war"\n[fmt]\nwide = "()"')
    path = write("set.csv", "id,text\na,範囲兵器(２)\n")
    cardlang("fmt", path)
    assert "範囲兵器（2）" in path.read_bytes().decode()


def test_a_bare_value_gains_quotes_only_if_it_needs_them(cardlang):
    text = "cards:\n  - {id: a, text: 《［1］》}\n  - id: b\n    text: 《［1］》\n"
    path = write("set.yaml", text)
    cardlang("fmt", path, "--game", "gundam-war")
    expected = 'cards:\n  - {id: a, text: "《[1]》"}\n  - id: b\n    text: 《[1]》\n'
    assert path.read_bytes().decode() == expected


SLIPS = st.tuples(
    st.integers(0, 60), st.sampled_from([*'のを、。「」（)《』ー１ ,"\\{:#ツ', "", "\n"])
)


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(st.lists(SLIPS, min_size=1, max_size=4))
def test_mutated_text_gives_diagnostics_only_and_fixes_settle(cardlang, slips):
    text = (
        "範囲兵器(2)\n(常時):《(1)》「NT」を持つ敵軍ユニット1枚は、ターン終了時まで-1/-1/-1を得る。"
    )
    for at, slip in slips:
        text = text[:at] + slip + text[at + (slip == "") :]
    path = write("set.csv", 'id,type,text\na,UNIT,"' + text.replace('"', '""') + '"\n')
    for command in (["lint", "--fix"], ["fmt"]):
        result = cardlang(*command, path, "--game", "gundam-war")
        assert result.status in (0, 1) and "[internal]" not in result.out
        once = path.read_bytes()
        cardlang(*command, path, "--game", "gundam-war")
        assert path.read_bytes() == once
