"""Sets as spreadsheets and editors save them."""

from pathlib import Path

import pytest
import xlsxwriter

from cardlang import compile_set, load_set
from cardlang.files.documents import decode
from cardlang.files.formats.xlsx_numbers import shown
from tests.commands import ZAP, read_json, write, write_set
from tests.files.samples import faults, values

SETS = Path(__file__).parent / "sets"
GAME = ("--game", "gundam-war")


def read(path, **options):
    return load_set(path, "gundam-war", **options)


def html():
    return Path("cards.html").read_text("utf-8")


@pytest.fixture
def book(tmp_path):
    """A workbook with a header row, for a test to fill and close."""
    made = xlsxwriter.Workbook(tmp_path / "a.xlsx")
    made.add_worksheet().write_row(0, 0, ["id", "name", "type", "防御力", "text"])
    return made


def saved(book):
    book.close()
    return read(book.filename)


@pytest.mark.parametrize(
    ("name", "sheet"), [("merged", None), ("strike", None), ("sheets", ["カード", "追加"])]
)
def test_a_workbook_is_its_clean_table(name, sheet):
    found = read(SETS / f"{name}.xlsx", sheet=sheet)
    assert (values(found), found.diagnostics) == (values(read(SETS / f"{name}.clean.csv")), [])


def test_every_sheet_that_is_named_is_compiled(cardlang):
    sheets = ("--sheet", "追加", "--sheet", "カード", "--sheet", "追加")
    result = cardlang(
        "compile", SETS / "sheets.xlsx", *GAME, *sheets, "-o", "a.py", "--report", "r"
    )
    assert result.status == 0
    assert sorted(card["id"] for card in read_json("r")["cards"]) == ["M-1", "M-2", "M-3"]


def test_a_formula_with_no_saved_value_fails_its_card():
    found = read(SETS / "formula-uncached.xlsx")
    assert faults(found) == [("formula-cell", 2, "001"), ("formula-cell", 4, "003")]
    assert "open the workbook" in found.diagnostics[0].hint


def test_lint_knows_the_code_of_an_unsaved_formula(cardlang):
    call = ("lint", SETS / "formula-uncached.xlsx", *GAME, "--format", "json")
    found = cardlang(*call, "--select", "formula-cell").json["diagnostics"]
    assert [each["code"] for each in found] == ["formula-cell"] * 2


def test_a_formula_with_a_saved_value_is_read(book):
    sheet = book.worksheets()[0]
    sheet.write_row(1, 0, ["A", "甲", "UNIT"])
    sheet.write_formula("D2", "=1+2", None, 3)
    assert values(saved(book)) == [{"id": "A", "name": "甲", "type": "UNIT", "防御力": "3"}]


def test_ids_are_read_as_they_are_shown():
    assert [card.id for card in read(SETS / "ids001.xlsx").cards] == ["001", "002", "003", "004"]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (1, "000", "001"),
        (1234, "000", "1234"),
        (7, '"HW-"000', "HW-007"),
        (1203, "00\\-00", "12-03"),
    ],
)
def test_a_number_format(number, code, text):
    assert shown(number, code) == text


def test_a_card_may_go_on_over_merged_rows(book):
    sheet = book.worksheets()[0]
    for column, value in enumerate(["A", "甲", "UNIT"]):
        sheet.merge_range(1, column, 2, column, value)
    sheet.write_column("E2", ["速攻", ZAP])
    assert [card.get("text") for card in saved(book).cards] == [f"速攻\n{ZAP}"]


def test_a_struck_row_is_left_out_and_a_struck_cell_fails_its_card(book):
    sheet, struck = book.worksheets()[0], book.add_format({"font_strikeout": True})
    sheet.write_row(1, 0, ["A", "甲", "UNIT", 1, ZAP], struck)
    sheet.write_row(2, 0, ["B", "乙", "UNIT", 1])
    sheet.write("E3", ZAP, struck)
    sheet.write_row(3, 0, ["C", "丙", "UNIT", 1, ZAP])
    found = saved(book)
    assert ([card.id for card in found.cards], faults(found)) == (["C"], [("struck-cell", 3, "B")])


@pytest.mark.parametrize("header", ["Qty", "Quantity", "枚数", "数量"])
def test_a_quantity_column_prints_as_a_deck_would(cardlang, header):
    table = write("qty.csv", (SETS / "qty.csv").read_text("utf-8").replace("Qty", header))
    assert cardlang("print", table, *GAME).status == 0
    cards = html().partition("<article")[2]
    cardlang("print", SETS / "qty.clean.txt", "--set", SETS / "qty.set.csv", *GAME)
    assert (html().partition("<article")[2], html().count("<article")) == (cards, 6)


def test_quantities_that_are_empty_zero_or_no_number(cardlang):
    rows = "id,name,type,text,枚数\nA,甲,UNIT,,\nB,乙,UNIT,,0\nC,丙,UNIT,,２枚\nD,丁,UNIT,,多め\n"
    result = cardlang("print", write("a.csv", rows), *GAME)
    assert (result.status, result.err.count("bad-quantity")) == (1, 1)
    assert [html().count(name) for name in "甲乙丙丁"] == [1, 0, 2, 0]


def test_big5_is_read(cardlang):
    assert cardlang("print", SETS / "big5.csv", "--game", "evolution").status == 0
    assert "你的主角色提升1個位階。你抽1張牌。" in html()


@pytest.mark.parametrize(
    ("game", "encoding", "text"),
    [
        ("gundam-war", "cp932", "速攻"),
        ("gundam-war", "utf-8", "速攻"),
        ("evolution", "gbk", "你抽1张牌。"),
        ("evolution", "big5", "你抽1張牌。"),
    ],
)
def test_a_set_of_one_card_is_read_in_the_games_language(tmp_path, game, encoding, text):
    path = write(tmp_path / "a.csv", f"id,text\nA,{text}\n", encoding)
    assert values(load_set(path, game)) == [{"id": "A", "text": text}]


@pytest.mark.parametrize(("encoding", "is_blamed"), [("gbk", True), ("utf-8", False)])
def test_a_misread_short_file_names_its_encoding_as_the_cause(cardlang, encoding, is_blamed):
    result = cardlang("deck", write("deck.txt", "3 裂爪\n", encoding), *GAME)
    assert "unknown-card" in result.out
    assert ("encoding was guessed" in result.out) == is_blamed


def messages(path):
    cards = compile_set(path, "gundam-war").cards
    return [(each.code, each.message) for card in cards for each in card.diagnostics]


def test_a_card_with_no_type():
    assert messages(SETS / "no-type.csv") == [("field", "the card has no type")]


def test_a_long_chain_is_refused_at_a_stated_limit():
    limit = "a text that is compiled has at most 2,000 characters and 100 lines"
    assert messages(SETS / "long-chain.csv") == [("limit", limit)]


def test_a_short_chain_with_too_many_readings_is_refused(tmp_path):
    text = "(常時):《R》" + "部隊にいるユニットの" * 40 + "ユニット1枚を破壊する。"
    limit = "this text has too many possible readings: the limit is 40,000 steps"
    assert messages(write_set(tmp_path / "a.yaml", A=text)) == [("limit", limit)]


@pytest.mark.parametrize(
    "call", ["compile -o a.py", "lint", "lint --format github", "fmt --check", "print"]
)
def test_card_text_starts_no_line_of_output(cardlang, call):
    result = cardlang(*call.split(), SETS / "newline.json")
    lines = (result.out + result.err).splitlines()
    assert lines and not [line for line in lines if line.lstrip().startswith("::warning::")]


def test_valid_utf_8_is_never_taken_for_big5():
    text = '{"game": "gundam-war", "cards": [{"id": "a", "type": "UNIT", "name": "%s"}]}'
    for name in ("甲", "新しい", "砲台", "的"):
        for language in (None, "ja", "zh"):
            assert decode((text % name).encode(), "set.json", language).text == text % name
