import json
from pathlib import Path

import pytest

from tests.commands import DRAW, NONSENSE, ZAP, read_json, write


def write_cards(*cards):
    cards = [{"id": f"A{n}", "type": "UNIT"} | each for n, each in enumerate(cards, 1)]
    return write("set.json", json.dumps({"game": "gundam-war", "cards": cards}, ensure_ascii=False))


def test_it_is_compiled_and_counted_apart(cardlang):
    path = write_cards({"text": NONSENSE, "plays_as": DRAW}, {"text": DRAW})
    result = cardlang("compile", path, "-o", "out.py", "--report", "report.json")
    report = read_json("report.json")
    assert result.status == 0 and "adds nothing to coverage: 1." in result.out
    assert [(c["compiled"], c["via"]) for c in report["cards"]] == [
        (True, "plays_as"),
        (True, None),
    ]
    assert report["cards"][0]["reading"] == report["cards"][1]["reading"]
    assert report["coverage"] == {"compiled": 1, "total": 2}
    assert report["via"]["plays_as"] == ["A1"]


def test_a_fault_in_it_fails_a_card_whose_print_compiles(cardlang):
    write("set.csv", f"id,type,text,Plays as\nA1,UNIT,{DRAW},{NONSENSE}\nA2,UNIT,{DRAW},\n")
    result = cardlang("compile", "set.csv", "-g", "gundam-war", "-o", "out.py")
    assert result.status == 1 and "ホゲホゲ" in result.err and "Compiled 1 of 2" in result.out


def test_print_shows_the_print_and_explain_both(cardlang):
    path = write_cards({"text": NONSENSE, "plays_as": [ZAP, DRAW]})
    cardlang("print", path)
    page = Path("cards.html").read_text("utf-8")
    assert "ホゲホゲ" in page and "ダメージ" not in page
    shown = cardlang("explain", "A1", "--set", path, "--tree").out
    assert f"Printed:\n  {NONSENSE}\n\nPlays as:\n  {ZAP}\n  {DRAW}\n" in shown


def test_the_log_shows_both(cardlang):
    unit = {"as": "u", "type": "UNIT", "text": NONSENSE, "plays_as": DRAW}
    scenario = {
        "given": {"p1": {"配備エリア": [unit]}},
        "when": [{"p1": "use", "card": "u"}],
        "then": {"p1": {"手札": 1}},
    }
    file = {"game": "gundam-war", "scenarios": [scenario]}
    result = cardlang("test", write("s.yaml", json.dumps(file, ensure_ascii=False)), "-v")
    assert result.status == 0 and f"u: {DRAW} (printed: {NONSENSE})" in result.out


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        (NONSENSE, []),
        (DRAW.replace("カード1枚を", "カードを1枚"), ["needless-plays-as"]),
        (ZAP, ["plays-as-differs"]),
    ],
)
def test_lint_says_when_the_print_compiles(cardlang, text, codes):
    path = write_cards({"text": text, "plays_as": DRAW})
    result = cardlang("lint", path, "--format", "json")
    assert (result.status, [each["code"] for each in result.json["diagnostics"]]) == (0, codes)
