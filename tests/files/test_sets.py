import csv
import io
import json

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.documents import read_document, read_text
from cardlang.files.sets import declared_game, is_deck, parse_set, read_set
from tests.files.samples import CARDS, CSV, FIELDS, ROWS, YAML, faults, values


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


FORMS = {
    "plain.csv": CSV,
    "windows.CSV": CSV.replace("\n", "\r\n"),
    "mac.csv": CSV.replace("\n", "\r"),
    "tabs.tsv": table(delimiter="\t"),
    "tabs.txt": table(delimiter="\t"),
    "semicolons.csv": "sep=;\n" + table(delimiter=";"),
    "quoted.csv": table(quoting=csv.QUOTE_ALL),
    "titled.csv": table([["第1弾"], ["name", "仮"], [], ROWS[0], ["", ""], *ROWS[1:], [" "]]),
    "repeated.csv": table([*ROWS[:2], ROWS[0], ROWS[2]]),
    "case.csv": table([["ＩＤ", " Card Name", "TYPE", "防御", "Text "], *ROWS[1:]]),
    "japanese.csv": table([["カード番号", "カード名", "種類", "防御力", "ﾃｷｽﾄ"], *ROWS[1:]]),
    "chinese.csv": table([["编号", "名称", "类型", "防御力", "效果"], *ROWS[1:]]),
    "plain.yaml": YAML,
    "windows.yml": "---\r\n" + YAML.replace("\n", "\r\n") + "---\r\n",
    "escaped.json": json.dumps({"cards": CARDS}, indent="\t"),
    "list.json": json.dumps(CARDS, ensure_ascii=False),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_cards(save, name):
    result = read_set(save(name, FORMS[name]), FIELDS)
    assert (values(result), result.diagnostics) == (CARDS, [])
    assert values(parse_set(FORMS[name], name, FIELDS)) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
@pytest.mark.parametrize("name", ["windows.CSV", "plain.yaml"])
def test_encodings_are_read_and_can_be_written_back(save, name, encoding):
    path = save(name, FORMS[name], encoding)
    assert values(read_set(path, FIELDS)) == CARDS
    document = read_document(path)
    assert document.encode(document.text) == path.read_bytes()


def test_gbk(save):
    text = "每当本单位进行『基本攻击』时，你可以抽1张牌。"
    path = save("set.csv", f"名称,效果\n侦察机,{text}\n", "gbk")
    assert values(read_set(path)) == [{"name": "侦察机", "text": text}]


def test_read_text_drops_the_bom_and_unifies_line_ends(save):
    assert read_text(save("a.rules", "ルール\r\n次\r", "utf-8-sig")) == "ルール\n次\n"


def test_declared_game(save):
    assert declared_game(save("a.yaml", YAML)) == "demo"
    assert declared_game(save("a.json", '{"game": "abcd"}')) == "abcd"
    assert declared_game(save("b.yaml", "cards: []")) is None
    assert declared_game(save("a.csv", CSV)) is None


def test_a_txt_file_is_a_set_only_with_a_header(save):
    assert not is_deck(save("set.txt", FORMS["tabs.txt"]))
    assert is_deck(save("deck.txt", "[main]\n3 試作機\n"))


def test_yaml_values_stay_as_typed():
    text = "cards:\n- {id: 001, name: No, 修正: 2/0/2, a: 1.10, b: 1:30, c: ~, 特徴: [甲, 0x1]}"
    assert values(parse_set(text, "a.yaml")) == [
        {"id": "001", "name": "No", "修正": "2/0/2", "a": "1.10", "b": "1:30", "特徴": "甲 0x1"}
    ]


def test_a_list_of_texts_is_a_list_of_abilities():
    assert values(parse_set("cards: [{text: [速攻, 強襲]}]", "a.yaml")) == [{"text": "速攻\n強襲"}]


def test_own_columns_are_mapped_and_others_kept():
    text = "No,id,能力,text,絵\n1,A,速攻,古い,誰か\n"
    assert values(parse_set(text, "a.csv", columns={"能力": "text"})) == [
        {"No": "1", "id": "A", "text": "速攻", "(column 4)": "古い", "絵": "誰か"}
    ]


@pytest.mark.parametrize("header", ["txet", "Texts", "テキスト欄", "テキス"])
def test_a_column_that_looks_like_a_missing_field_gets_a_hint(header):
    warning = parse_set(f"id,name,{header}\nA,甲,速攻\n", "a.csv").diagnostics[0]
    assert (warning.code, warning.severity) == ("ignored-column", "warning")
    assert warning.message == f"{header} is ignored, and text is missing"


def test_no_hint_when_the_field_is_there():
    assert parse_set("id,name,text,flavor text\nA,甲,速攻,風\n", "a.csv").diagnostics == []


def test_a_misspelt_key_gets_a_hint():
    result = parse_set("cards:\n- {id: A, text: 速攻}\n- {id: B, txet: 速攻}", "a.yaml")
    assert faults(result) == [("ignored-column", 3, None)]


def test_bad_rows_hide_no_others():
    text = 'id,name,text\nA,甲,"速攻\nB,乙,"強襲"\nC,丙,速攻,強襲\n第2弾\nD,丁\n'
    result = parse_set(text, "a.csv")
    assert [card.id for card in result.cards] == ["B", "D"]
    assert faults(result) == [("bad-row", 2, None), ("bad-row", 4, "C"), ("skipped-row", 5, None)]


def test_a_total_is_not_a_card():
    result = parse_set(CSV + "Total,,,3,\n", "a.csv", FIELDS)
    assert (values(result), faults(result)) == (CARDS, [("skipped-row", 4, None)])


def test_bad_cards_hide_no_others():
    text = """cards:
  - id: A
    text: (常時): 引く。
  - id: B
  - {id: C, name: 甲, name: 乙}
  - {id: D, name: 甲, カード名: 乙, Name: 丙}
  - {id: E, text: {a: b}}
  - name：丁
  - {id: F, text:速攻}
  - id: G
    text: "閉じない
  - id: H
game: demo
"""
    result = parse_set(text, "a.yaml")
    assert ([card.id for card in result.cards], result.game) == (["B", "H"], "demo")
    assert [fault for fault in faults(result) if fault[0] != "ignored-column"] == [
        ("file-syntax", 3, None),
        ("duplicate-key", 5, "C"),
        ("duplicate-key", 6, "D"),
        ("bad-card", 7, "E"),
        ("bad-card", 8, None),
        ("bad-card", 9, "F"),
        ("file-syntax", 11, None),
    ]


@pytest.mark.parametrize(
    ("name", "content", "code", "words"),
    [
        ("a.csv", "", "no-header", "header"),
        ("a.csv", "甲,速攻\n", "no-header", "name the columns"),
        ("a.csv", "name,text,Text\n", "duplicate-key", "text a second time"),
        ("a.csv", b"\x81\x00\xff", "unknown-encoding", "UTF-8"),
        ("a.yaml", "game: demo\n", "not-a-set", "cards:"),
        ("a.yaml", "cards:\n\t- id: A\n", "file-syntax", "tabs"),
        ("a.yaml", "cards: []\n---\ncards: []\n", "file-syntax", "only one"),
        ("a.json", '{"cards": [],}', "file-syntax", "comma"),
        ("a.json", '// set\n{"cards": []}', "file-syntax", "comments"),
        ("a.json", '[{"name": "\\ud800"}]', "file-syntax", "surrogate"),
        ("a.xlsx", CSV, "file-syntax", "XLSX"),
        ("a.xls", "", "unknown-format", "XLSX or CSV"),
    ],
)
def test_an_unusable_file_names_the_cause(save, name, content, code, words):
    with pytest.raises(InputError) as raised:
        read_set(save(name, content))
    diagnostic = raised.value.diagnostic
    assert diagnostic.code == code
    assert words in f"{diagnostic.message} {diagnostic.hint}"


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="cannot read this file"):
        read_set(tmp_path / "absent.csv")


@pytest.mark.parametrize(("name", "count"), [("gundam-war.csv", 539), ("nexa.csv", 2384)])
def test_the_corpus(shared, name, count):
    result = read_set(shared / "corpus" / name)
    assert (len(result.cards), result.diagnostics) == (count, [])
