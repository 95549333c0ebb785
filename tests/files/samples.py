"""One invented set, and a way to save rows as a workbook."""

import io
import zipfile
from xml.sax.saxutils import escape

TEXT = "(戦闘フェイズ):《(1)》敵軍ユニット1枚に2ダメージを与える。\n速攻"
FIELDS = {"防御力": ["防御"], "特徴": []}
CARDS = [
    {"id": "001", "name": "試作機", "type": "UNIT", "防御力": "3", "text": TEXT},
    {"id": "A-2", "name": 'No, "見張り"', "type": "COMMAND", "text": "カード2枚を引く。"},
]
CSV = f'''id,name,type,防御力,text
001,試作機,UNIT,3,"{TEXT}"
A-2,"No, ""見張り""",COMMAND,,カード2枚を引く。
'''
YAML = """game: demo
cards:
  - id: 001
    name: 試作機
    type: UNIT
    防御力: 3
    text: |
      (戦闘フェイズ):《(1)》敵軍ユニット1枚に2ダメージを与える。
      速攻
  - {id: A-2, name: 'No, "見張り"', type: COMMAND, 防御力: , text: "カード2枚を引く。"}
"""
ROWS = [
    ["id", "name", "type", "防御力", "text"],
    ["001", "試作機", "UNIT", 3, TEXT],
    ["A-2", 'No, "見張り"', "COMMAND", "", "カード2枚を引く。"],
]

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def values(card_set):
    return [{name: cell.value for name, cell in card.cells.items()} for card in card_set.cards]


def faults(result):
    return [(d.code, d.location.line, d.card) for d in result.diagnostics]


def sheet_xml(rows):
    """A cell is text, a number, or a tuple that holds the serial number of a date."""

    def cell(reference, value):
        if isinstance(value, str):
            return f'<c r="{reference}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        if isinstance(value, tuple):
            return f'<c r="{reference}" s="1"><v>{value[0]}</v></c>'
        return f'<c r="{reference}"><v>{value}</v></c>'

    return "".join(
        f'<row r="{number}">'
        + "".join(cell(f"{chr(65 + i)}{number}", v) for i, v in enumerate(row) if v != "")
        + "</row>"
        for number, row in enumerate(rows, start=1)
    )


def workbook(sheets, strings=()):
    """An XLSX file from each worksheet's name and the XML of its rows."""
    listed = "".join(
        f'<sheet name="{name}" sheetId="{i + 1}" r:id="s{i}"/>' for i, name in enumerate(sheets)
    )
    links = "".join(
        f'<Relationship Id="s{i}" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet{i}.xml"/>'
        for i in range(len(sheets))
    )
    shared = "".join(f"<si><t>{text}</t></si>" for text in strings)
    parts = {
        "_rels/.rels": f'<Relationships {_PACKAGE}><Relationship Id="w" '
        f'Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONS}">'
        f"<sheets>{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships {_PACKAGE}>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst {_MAIN}>{shared}</sst>",
        "xl/styles.xml": f"<styleSheet {_MAIN}>"
        '<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    }
    for i, rows in enumerate(sheets.values()):
        parts[f"xl/worksheets/sheet{i}.xml"] = (
            f"<worksheet {_MAIN}><sheetData>{rows}</sheetData></worksheet>"
        )
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)
    return data.getvalue()
