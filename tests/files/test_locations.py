import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from cardlang.diagnostics.diagnostic import Span
from cardlang.files.formats.yaml_files import parse_yaml
from cardlang.files.sets import parse_set
from tests.files.samples import CSV, YAML


def find(text, file, word, card=0):
    cell = parse_set(text, file).cards[card].cells["text"]
    start = cell.value.index(word)
    return cell, Span(start, start + len(word))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("value", "line", "column", "marked"),
    [
        ("1個を引く", 2, 10, "個"),
        ("𠮷\n    1個", 3, 6, "個"),
        ("'it''s 個'", 2, 16, "個"),
        ('"\\"\\n\\u679a個"', 2, 20, "個"),
        ('"枚\\u500b"', 2, 11, "\\u500b"),
        ('"枚\\\n    個"', 3, 5, "個"),
        ("| # 個\n    枚\n\n      1個\n  # 個", 5, 8, "個"),
        (">-\n    枚\n    1個", 4, 6, "個"),
        ("&a 個", 2, 12, "個"),
        ("[枚, ' 1個']", 2, 16, "個"),
    ],
)
def test_yaml_columns_are_the_files_own(value, line, column, marked, line_end):
    cell, span = find(f"cards:\n- text: {value}\n".replace("\n", line_end), "a.yaml", "個")
    place = cell.locate(span)
    assert (place.line, place.column) == (line, column)
    assert place.excerpt[slice(*place.marked)] == marked


def test_json_columns_count_escapes():
    cell, span = find('[\n {"text": "\\ud842\\udfb7\\n1個"}]', "a.json", "個")
    assert (cell.locate(span).line, cell.locate(span).column) == (2, 27)


def test_the_end_of_a_text_is_after_its_last_character():
    cell, span = find(YAML, "a.yaml", "速攻")
    place = cell.locate(Span(span.end, span.end))
    assert (place.line, place.column) == (9, 9)


def test_a_table_gives_the_row_and_the_place_in_the_cell():
    cell, span = find('題\n\nid,text\nA,"甲\r\n乙"\nB," 甲\r\n1個"\n', "a.csv", "個", card=1)
    place = cell.locate(span)
    assert (place.line, place.column, place.excerpt, place.marked) == (5, 5, "1個", Span(1, 2))


@pytest.mark.parametrize(("text", "file"), [(CSV, "a.csv"), (YAML, "a.yaml")])
@pytest.mark.parametrize(("word", "card"), [("速攻", 0), ("2枚", 1)])
def test_raw_spans_allow_rewriting_part_of_a_cell(text, file, word, card):
    text = text.replace("\n", "\r\n")
    cell, span = find(text, file, word, card)
    assert cell.raw_span(span) == Span(text.index(word), text.index(word) + len(word))


TEXTS = st.text("枚a \n\t'\"\\#:𠮷\u3000", max_size=30)


@given(TEXTS, TEXTS, st.sampled_from([None, "'", '"', "|", ">"]), st.booleans())
def test_a_character_is_found_however_yaml_writes_it(before, after, style, unicode):
    text = yaml.dump(
        {"k": f"{before}Z{after}"}, default_style=style, allow_unicode=unicode, width=9
    )
    found = parse_yaml(text)["k"].raw_span(Span(len(before), len(before) + 1))
    assert found.start == text.index("Z")


@given(TEXTS, TEXTS, st.booleans())
def test_a_character_is_found_however_json_writes_it(before, after, escaped):
    text = json.dumps([{"text": f"{before}Z{after}"}], ensure_ascii=escaped)
    cell, span = find(text, "a.json", "Z")
    assert cell.locate(span).column == text.index("Z") + 1
