import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from cardlang.diagnostics.diagnostic import Location
from cardlang.files.source import Cell, SourceCard
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.print.faces import faces
from tests.commands import NONSENSE, ZAP, write, write_set

MEASURE = """<script>
const mm = 25.4 / 96;
document.body.textContent = JSON.stringify([...document.querySelectorAll(".card")].map(card => {
  const box = card.getBoundingClientRect(), range = document.createRange();
  range.selectNodeContents(card);
  const text = range.getBoundingClientRect();
  const margin = Math.min(box.bottom - text.bottom, box.right - text.right);
  return [box.width * mm, box.height * mm, margin * mm];
}));
</script>"""


@pytest.fixture
def chromium(tmp_path):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("needs chromium to lay out the page: apt install chromium fonts-noto-cjk")

    def run(page, option):
        quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        options = ["--headless", "--no-sandbox", f"--user-data-dir={tmp_path}/profile", *quiet]
        command = [program, *options, option, page.resolve().as_uri()]
        return subprocess.run(command, check=True, capture_output=True, timeout=300).stdout

    return run


def html():
    return Path("cards.html").read_text("utf-8")


def test_cards_that_do_not_compile_are_printed_and_text_stays_text(cardlang):
    assert cardlang("print", write_set(A=NONSENSE, B="<script>alert(1)</script>")).status == 0
    assert NONSENSE in html()
    assert "&lt;script&gt;" in html() and "<script" not in html()


def test_a_deck_prints_every_copy_and_names_what_is_missing(cardlang):
    deck = write("deck.txt", "7 A\n3 青基本G\n1 nothing\n")
    result = cardlang("print", deck, "--set", write_set(A=ZAP, B=NONSENSE))
    assert (result.status, "unknown-card" in result.err) == (1, True)
    assert (html().count(ZAP), html().count("<article"), html().count('"sheet"')) == (7, 10, 2)


def test_only_the_keywords_that_are_used_are_explained(cardlang):
    cardlang("print", write_set(A="クイック", B="１枚制限／自軍"))
    assert re.findall("<dt>(.*)</dt>", html()) == ["「クイック」", "「1枚制限/自軍」"]


def test_text_too_long_for_one_card_runs_on(cardlang):
    cardlang("print", write_set(A="龍" * 3000))
    assert html().count("龍") == 3000 and "(continued)" in html()


def test_the_set_is_not_overwritten(cardlang):
    cards = write_set(A=ZAP)
    assert cardlang("print", cards, "-o", cards).status == 2
    assert ZAP in cards.read_text("utf-8")


def assert_nothing_is_cut_off(chromium):
    dom = chromium(write("measured.html", html() + MEASURE), "--dump-dom").decode()
    boxes = json.loads(re.search(r"<body>(.*)</body>", dom, re.S)[1])
    assert len(boxes) == html().count("<article") > 0
    for width, height, margin in boxes:
        assert (width, height) == pytest.approx((63, 88), abs=0.05)
        assert margin > 2.5


def test_cards_have_their_size_and_hold_their_text(cardlang, chromium):
    texts = [ZAP * n for n in range(1, 60, 3)] + ["W" * 900, "あ\n" * 90, "「あ」。" * 200]
    cards = write_set(**{f"C{n}": text for n, text in enumerate(texts)})
    cardlang("print", cards, built_in_games()["gundam-war"] / "sets/house.yaml")
    assert_nothing_is_cut_off(chromium)


def test_real_cards_hold_their_text(cardlang, chromium, shared):
    cardlang("print", shared / "corpus/gundam-war.csv", "--game", "gundam-war")
    assert_nothing_is_cut_off(chromium)


def test_the_pdf_is_a4_with_nine_cards_a_page_and_then_the_keywords(cardlang, chromium):
    cardlang("print", write_set(**{f"C{n}": "速攻" for n in range(18)}))
    chromium(Path("cards.html"), "--print-to-pdf=cards.pdf")
    pages = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", Path("cards.pdf").read_bytes())
    assert [tuple(round(float(n) * 25.4 / 72) for n in page) for page in pages] == [(210, 297)] * 3


def test_a_face_shows_words_and_no_keys():
    def printed(game, fields):
        card = SourceCard({name: Cell(value) for name, value in fields.items()}, Location("set"))
        return [each.text for each in faces(card, load_pack(game))[0].paragraphs]

    shifter = {"name": "一", "変形_name": "二", "変形_格闘力": "2", "変形_text": "速攻"}
    assert "_" not in "".join(shown := printed("gundam-war", shifter))
    assert shown[-2:] == ["変形", "速攻"]
    assert printed("hearthstone", {"name": "一", "type": "MINION"}) == ["一", "ミニオン"]
