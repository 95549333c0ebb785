"""Damaged files give diagnostics that can be shown, and never another exception."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardlang.diagnostics.diagnostic import InputError, Span
from cardlang.diagnostics.rendering import render
from cardlang.files.decks import read_deck
from cardlang.files.sets import read_set
from tests.files.samples import CARDS, CSV, FIELDS, ROWS, YAML, sheet_xml, workbook

PIECES = [*"\"'\\\n\r\t ,;:-#&*!|>[]{}%\0\x85\u2028\ufeff9個", "<<: ", "&a ", "*a", "\\u", "---\n"]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 1000),
        st.integers(0, 6),
        st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=2),
    ),
    min_size=1,
    max_size=4,
)
FILES = {
    "a.csv": CSV.encode(),
    "cp932.csv": CSV.encode("cp932"),
    "a.yaml": YAML.encode(),
    "utf16.yaml": YAML.encode("utf-16"),
    "a.json": json.dumps({"cards": CARDS}).encode(),
    "a.xlsx": workbook({"a": sheet_xml(ROWS)}),
    "deck.txt": "[main]\n3x 試作機 # note\n２ A-1\n".encode(),
}


def mutate(data, edits):
    for place, removed, added in edits:
        start = len(data) * place // 1000
        data = data[:start] + added + data[start + removed :]
    return data


def check(path):
    try:
        result = read_deck(path) if path.suffix == ".txt" else read_set(path, FIELDS)
    except InputError as error:
        diagnostics, cards = [error.diagnostic], []
    else:
        diagnostics, cards = result.diagnostics, getattr(result, "cards", [])
    for diagnostic in diagnostics:
        assert f"--> {path}:".encode() in render(diagnostic).encode()
    for cell in (cell for card in cards for cell in card.cells.values()):
        for start in (0, len(cell.value) // 2, len(cell.value)):
            place = cell.locate(Span(start, len(cell.value)))
            assert place.line >= 1 and place.column >= 1


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mutations")


@pytest.mark.parametrize("name", FILES)
@given(edits=EDITS)
def test_damaged_files(folder, name, edits):
    (folder / name).write_bytes(mutate(FILES[name], edits))
    check(folder / name)


@given(edits=EDITS)
def test_damaged_worksheets(folder, edits):
    rows = mutate(sheet_xml(ROWS).encode(), edits).decode(errors="ignore")
    (folder / "sheet.xlsx").write_bytes(workbook({"a": rows}))
    check(folder / "sheet.xlsx")
