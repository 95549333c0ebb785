import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.sets import read_set
from tests.files.samples import CARDS, FIELDS, ROWS, faults, sheet_xml, values, workbook


def test_the_sheet_with_cards_is_found_and_rows_keep_their_numbers(save):
    offset = [[], ["", "第1弾"], *(["", *row] for row in ROWS)]
    path = save("a.xlsx", workbook({"表紙": sheet_xml([["説明"]]), "一覧": sheet_xml(offset)}))
    result = read_set(path, FIELDS)
    assert (values(result), result.diagnostics) == (CARDS, [])
    assert [card.location.line for card in result.cards] == [4, 5]


def test_several_sheets_of_cards_need_a_choice(save):
    path = save("a.xlsx", workbook({"一": sheet_xml(ROWS), "二": sheet_xml(ROWS[:2])}))
    assert values(read_set(path, FIELDS, sheet="二")) == CARDS[:1]
    with pytest.raises(InputError, match="several worksheets hold cards: 一, 二"):
        read_set(path)
    with pytest.raises(InputError, match="no worksheet named 三"):
        read_set(path, sheet="三")


def test_a_field_that_became_a_date_fails_only_its_card(save):
    rows = [["id", "text", "更新日"], ["A", (36527,), ""], ["B", "速攻", (36527,)]]
    result = read_set(save("a.xlsx", workbook({"一": sheet_xml(rows)})))
    assert faults(result) == [("date-cell", 2, "A")]
    assert values(result) == [{"id": "B", "text": "速攻", "更新日": "2000-01-02"}]


def test_formatting_far_from_the_table_is_harmless(save):
    rows = sheet_xml(ROWS) + '<row r="1048576"><c r="XFD1048576" s="1"/></row>'
    assert values(read_set(save("a.xlsx", workbook({"一": rows})), FIELDS)) == CARDS


def test_a_formula_error_is_not_read_as_empty(save):
    rows = sheet_xml([["id", "text"], ["A", "速攻"], ["B", 0]])
    rows = rows.replace('<c r="B3"><v>0</v>', '<c r="B3" t="e"><v>#REF!</v>')
    result = read_set(save("a.xlsx", workbook({"一": rows})))
    assert values(result) == [{"id": "A", "text": "速攻"}]
    assert faults(result) == [("error-cell", 3, "B")]
