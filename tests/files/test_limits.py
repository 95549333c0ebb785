import pytest

from cardlang.diagnostics.diagnostic import Fault, InputError, Span
from cardlang.files import limits
from cardlang.files.sets import parse_set, read_set
from tests.files.samples import ROWS, faults, sheet_xml, workbook


def laughs(first, template):
    levels = [f"a{n}: &a{n} " + template.format(f"*a{n - 1}, " * 9) for n in range(1, 10)]
    return "\n".join([f"a0: &a0 {first}", *levels])


TOO_MUCH = {
    "large.csv": (lambda: b"a" * (limits.MAX_FILE_BYTES + 1), "larger than 16 MB"),
    "rows.csv": (lambda: "id,text" + "\n" * limits.MAX_ROWS + "A,b", "rows"),
    "columns.csv": (lambda: "id,text\n" + "," * limits.MAX_COLUMNS + "a", "columns"),
    "lines.yaml": (lambda: "\n" * limits.MAX_LINES + "cards: []\n", "lines"),
    "deep.yaml": (lambda: "[" * 100_000, "nested"),
    "deep.json": (lambda: "[" * 100_000, "nested"),
    "chain.yaml": (
        lambda: "- &a0 x\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(100)),
        "nested",
    ),
    "laughs.yaml": (lambda: laughs("x", "[{}]"), "values"),
    "merges.yaml": (lambda: laughs("{x: y}", "{{<<: [{}]}}"), "values"),
    "echo.yaml": (lambda: laughs("x" * 9000, "[{}]"), "characters"),
    "corner.xlsx": (
        lambda: workbook({"a": sheet_xml(ROWS) + '<row><c r="XFD99999"><v>1</v></c></row>'}),
        "spans",
    ),
    "packed.xlsx": (lambda: workbook({"a": " " * limits.MAX_UNPACKED_BYTES}), "unpacks"),
    "echo.xlsx": (
        lambda: workbook({"a": '<row><c t="s"><v>0</v></c></row>' * 1000}, ["x" * 30_000]),
        "characters",
    ),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused(save, name):
    content, words = TOO_MUCH[name]
    with pytest.raises(InputError, match=words) as raised:
        read_set(save(name, content()))
    assert raised.value.diagnostic.code == "limit"


def test_a_long_text_fails_only_its_card():
    longest = "あ" * limits.MAX_TEXT_LENGTH
    result = parse_set(f"id,text\nA,{longest}あ\nB,{longest}\n", "a.csv")
    assert ([card.id for card in result.cards], faults(result)) == (["B"], [("limit", 2, "A")])


def test_numbers():
    assert limits.bounded_number("１００００００", Span(0, 7)) == limits.MAX_NUMBER
    for digits in ["1000001", "9" * 5000]:
        with pytest.raises(Fault, match="1,000,000"):
            limits.bounded_number(digits, Span(0, len(digits)))


def test_ten_times_the_largest_real_set_is_read():
    header = "id,text," + ",".join(f"note{number}" for number in range(12))
    rows = (f"{number},あ" + ",1" * 12 for number in range(24_000))
    assert len(parse_set("\n".join([header, *rows]), "a.csv").cards) == 24_000
