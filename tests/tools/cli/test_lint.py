from pathlib import Path

import pytest

from cardlang.packs.pack import built_in_games
from tests.commands import DRAW, NONSENSE, ZAP, write, write_set
from tests.files.samples import sheet_xml, workbook

TYPO = ZAP.replace("ユニット", "ユニツト")
SPACED = DRAW.replace("1枚", "1 枚")


def codes(result):
    return [each["code"] for each in result.json["diagnostics"]]


def test_only_errors_exit_1_unless_strict(cardlang):
    assert cardlang("lint", write_set(a=ZAP)) == (0, "No problems found.\n", "")
    assert cardlang("lint", write_set(a=TYPO)).status == 1
    assert cardlang("lint", write_set(a=SPACED)).status == 0
    assert cardlang("lint", "set.yaml", "--strict").status == 1
    write("cardlang.toml", "lint.strict = true")
    assert cardlang("lint", "set.yaml").status == 1


def test_json_says_where_and_what_to_write(cardlang):
    [found] = cardlang("lint", write_set(a=TYPO), "--format", "json").json["diagnostics"]
    line = Path("set.yaml").read_bytes().decode().splitlines()[found["line"] - 1]
    assert line[found["column"] - 1 :][: found["length"]] == "ツ"
    assert (found["card"], found["fix"], found["fixable"]) == ("a", "ッ", True)


def test_github_and_sarif_give_the_files_own_line_and_column(cardlang):
    table = write("my set,1.csv", f'id,type,text\na,UNIT,"速攻\n高機動"\nb,UNIT,{TYPO}\n')
    column = len("b,UNIT,") + TYPO.index("ツ") + 1
    github = cardlang("lint", table, "-g", "gundam-war", "--format", "github").out
    assert github.startswith(f"::error file=my set%2C1.csv,line=4,col={column},")
    assert github.count("\n") == 1
    [run] = cardlang("lint", table, "-g", "gundam-war", "--format", "sarif").json["runs"]
    [result] = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == "near-miss"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20set%2C1.csv"},
        "region": {"startLine": 4, "startColumn": column, "endColumn": column + 1},
    }


def test_braces_are_doubled_in_sarif_alone(cardlang):
    cards = write("set.yaml", "game: gundam-war\ncards: [{id: a, type: '{0}'}]")
    [result] = cardlang("lint", cards, "--format", "sarif").json["runs"][0]["results"]
    assert result["message"]["text"].startswith("a: {{0}} is not")
    assert "a: {0} is not" in cardlang("lint", cards, "--format", "github").out


@pytest.mark.parametrize(
    ("settings", "options", "expected"),
    [
        ("", "", ["stray-space", "unsupported"]),
        ("", "--ignore unsupported", ["stray-space"]),
        ("", "--select typo", ["stray-space"]),
        ("", "--select typo,support --ignore stray-space", ["unsupported"]),
        ("ignore = ['typo']", "", ["unsupported"]),
        ("ignore = ['typo']", "--select stray-space", ["stray-space"]),
        ("select = ['support']", "", ["unsupported"]),
        ("words = ['1 枚']", "", ["unsupported"]),
    ],
)
def test_rules_are_selected_and_ignored(cardlang, settings, options, expected):
    write("cardlang.toml", f"[lint]\n{settings}")
    cards = write_set(a=SPACED, b=NONSENSE)
    assert codes(cardlang("lint", cards, "--format", "json", *options.split())) == expected


def test_ignoring_a_typo_does_not_hide_that_its_card_fails(cardlang):
    assert cardlang("lint", write_set(a=TYPO), "--ignore", "typo").status == 1


def test_an_unknown_rule_is_a_wrong_call(cardlang):
    result = cardlang("lint", write_set(a=ZAP), "--ignore", "near-mis")
    assert result.status == 2 and "did you mean near-miss?" in result.err


def test_a_file_that_cannot_be_read_hides_nothing_about_the_others(cardlang):
    result = cardlang("lint", "missing.yaml", write_set(a=TYPO), "--format", "json")
    assert (result.status, codes(result)) == (2, ["unreadable-file", "near-miss"])


def test_sets_of_one_game_are_proofread_together(cardlang):
    sets = write_set("1.yaml", a=ZAP), write_set("2.yaml", a=DRAW)
    other = write_set("3.yaml", "gundam-war-nexa", a="")
    assert codes(cardlang("lint", *sets, other, "--format", "json")) == ["duplicate-id"]


def test_a_worksheet_is_picked_by_name(cardlang):
    sheets = {
        name: [["id", "type", "text"], ["a", "UNIT", t]] for name, t in (("x", ZAP), ("y", TYPO))
    }
    Path("set.xlsx").write_bytes(workbook({name: sheet_xml(rows) for name, rows in sheets.items()}))
    options = [[], ["--sheet", "x"], ["--sheet", "y"]]
    assert [cardlang("lint", "set.xlsx", "-g", "gundam-war", *o).status for o in options] == [
        2,
        0,
        1,
    ]


def test_a_deck_is_checked_against_the_sets_beside_it(cardlang):
    deck = write("deck.txt", "4 scout\n1 scuot\n")
    result = cardlang("lint", deck, write_set(scout=ZAP), "--format", "json")
    assert (result.status, codes(result)) == (1, ["deck-rule", "unknown-card"])


def test_a_pack_is_linted_with_its_clauses_and_sets(cardlang):
    write("mine/game.yaml", "format: 1\nname: mine\nextends: gundam-war\n")
    write("mine/own.rules", f"「砲台」:{TYPO}\n「索敵」:{DRAW}\n「索敵」:{DRAW}\n")
    write_set("mine/sets/first.yaml", "mine", a=SPACED)
    found = cardlang("lint", "mine", "--format", "json").json["diagnostics"]
    places = {(each["code"], Path(each["file"]).name, each["line"]) for each in found}
    assert places >= {
        ("near-miss", "own.rules", 1),
        ("duplicate-clause", "own.rules", 3),
        ("stray-space", "first.yaml", 5),
    }


def test_a_typo_that_stops_a_clause_is_one_error(cardlang):
    write("mine/game.yaml", "format: 1\nname: mine\nextends: gundam-war\n")
    write("mine/own.rules", f"「砲台」:{TYPO}\n")

    def found(*options):
        diagnostics = cardlang("lint", "mine", "--format", "json", *options).json["diagnostics"]
        return [(each["code"], each["severity"]) for each in diagnostics]

    assert found() == [("near-miss", "error")]
    assert found("--ignore", "near-miss") == [("unknown-word", "error")]


@pytest.mark.parametrize("game", built_in_games())
def test_the_built_in_packs_are_clean(cardlang, game):
    assert cardlang("lint", built_in_games()[game], "--strict").out == "No problems found.\n"
