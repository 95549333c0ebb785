"""Save changes the values that it is given, and nothing else."""

import json
import random
import re
from itertools import count

import pytest

from cardlang.compiler.loader import Loader
from cardlang.tools.editor.studio import Refusal
from cardlang.tools.editor.studio.workbench import Workbench

LOADER = Loader("gundam-war")
WORDS = ["速攻", "強襲", "宇宙", "地球", "a b", "x#y", 'say "hi"', "1,2", "[R]", "a: b", "- c", "}"]
FIELDS = ["name", "text", "特徴", "色"]


def saved(path, data, changes):
    path.write_bytes(data)
    bench = Workbench(path, LOADER, path.with_name("tests.yaml"))
    bench.save(bench.version, changes)
    for index, values in changes.items():
        assert {name: bench.saved.cards[index].get(name) for name in values} == values
    return path.read_bytes()


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("> # c\n  速攻", "強襲", "> # c\n  強襲"),
        (">- # c\n  速攻\n  高機動", "強襲\n速攻", "|- # c\n  強襲\n  速攻"),
        ("| # c\n  速攻\n# d", "", '"" # c\n# d'),
        ("| # c", "速攻", "速攻 # c"),
        ("&t # c\n  速攻", "強襲", "&t # c\n  強襲"),
        ("\n- 甲 # a\n# b\n- 乙 # c", "甲\n丙", "\n- 甲 # a\n# b\n- 丙 # c"),
        ("\n- 甲 # a\n- 乙 # b", "乙", "\n# a\n- 乙 # b"),
        ("\n- 甲\n- 乙 # b", "乙", "\n- 乙 # b"),
        ("\n- 甲 # a\n- 乙 # b", "丁\n甲\n丙\n乙", "\n- 丁\n- 甲 # a\n- 丙\n- 乙 # b"),
        ("[甲, # a\n  乙] # b", "甲\n丙\n丁", "[甲, # a\n  丙, 丁] # b"),
        ("[甲, 乙, 丙]", "甲\n丙", "[甲, 丙]"),
        ("[甲, 乙]", "甲", "[甲]"),
        ("[] # a", "甲", "[甲] # a"),
    ],
)
def test_comments_stay_where_they_were(tmp_path, before, value, after):
    def file(text):
        card = f"name: 一\ntext: {text}".replace(" \n", "\n").replace("\n", "\n  ")
        return f"cards:\n- {card}\n".encode()

    assert saved(tmp_path / "set.yaml", file(before), {0: {"text": value}}) == file(after)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('"a","一", UNIT ,速攻,"5"" 砲"', '"a","一", UNIT ,強襲,"5"" 砲"'),
        ('a,  一,UNIT,"速攻",5" 砲', 'a,  一,UNIT,"強襲",5" 砲'),
        ('a,一,UNIT,,"x\r\ny"', 'a,一,UNIT,強襲,"x\r\ny"'),
        ("a,一", "a,一,,強襲"),
        ("a,一,UNIT,,,,", "a,一,UNIT,強襲,,,"),
    ],
)
@pytest.mark.parametrize("other", ["", 'b,"二,UNIT\n', 'b,"二"x,UNIT\n'])
def test_only_the_cell_changes_even_below_a_stray_quote(tmp_path, before, after, other):
    def file(row):
        return f"id,name,type,text,memo\n{other}{row}\n".encode()

    assert saved(tmp_path / "set.csv", file(before), {0: {"text": "強襲"}}) == file(after)


@pytest.mark.parametrize("head", ["", "title\n\n"])
@pytest.mark.parametrize("rows", ["", '\n\n\nc,三,UNIT,"y\nz"', '\nb,"二,UNIT'])
def test_a_new_card_is_the_tables_last_row(tmp_path, head, rows):
    before, new = f"{head}id,name,type,text{rows}", {"id": "d", "name": "四", "type": "UNIT"}
    after = saved(tmp_path / "set.csv", before.encode(), {rows.count("三"): new})
    assert after.decode() == f"{before}\nd,四,UNIT,"


@pytest.mark.parametrize("index", [0, 1])
def test_a_value_that_an_alias_shares_is_refused(tmp_path, index):
    before = "cards:\n- {id: a, text: &t 速攻}\n- {id: b, text: *t}\n".encode()
    with pytest.raises(Refusal, match="nothing was saved"):
        saved(tmp_path / "set.yaml", before, {index: {"text": "強襲"}})
    assert (tmp_path / "set.yaml").read_bytes() == before


def shift_jis(text):
    """With the code for 髙 that Python itself does not write."""
    head = "カード名,種類,テキスト\r\n" + "試作機,UNIT,敵軍ユニット1枚を破壊する。\r\n" * 5
    rows = head.encode("cp932") + b"\xfb\xfc" + f"橋,UNIT,{text}\r\n".encode("cp932")
    assert rows.decode("cp932").encode("cp932") != rows
    return rows


def test_a_character_with_two_codes_keeps_its_own(tmp_path):
    changes = {5: {"text": "高機動"}}
    assert saved(tmp_path / "set.csv", shift_jis("速攻"), changes) == shift_jis("高機動")


@pytest.mark.parametrize("character", "𠮷〜")
def test_a_character_that_the_encoding_lacks_is_refused(tmp_path, character):
    with pytest.raises(Refusal, match=f"has no {character}"):
        saved(tmp_path / "set.csv", shift_jis("速攻"), {0: {"name": character}})
    assert (tmp_path / "set.csv").read_bytes() == shift_jis("速攻")


def some_changes(chance, cards, fields=FIELDS):
    def value(name):
        words = chance.choices(WORDS, k=chance.randint(name == "name", 4))
        return ("\n" if name == "text" else " ").join(words)

    places = [index for index in range(cards + 1) if chance.random() < 0.6]
    return {
        index: {name: value(name) for name in ["name", *chance.sample(fields, 2)]}
        for index in places
    }


class YamlWriter:
    """Cards in every layout, with a numbered comment wherever one may stand."""

    def __init__(self, chance):
        self.chance, self.numbers = chance, count()

    def note(self):
        return f" # note {next(self.numbers)} ]}},-;" if self.chance.random() < 0.5 else ""

    def word(self):
        word = self.chance.choice(WORDS)
        return word if word.isalpha() else json.dumps(word)

    def flow(self, brackets, items, indent):
        def gap():
            note = self.note()
            return f"{note}\n{indent}  " if note else self.chance.choice(["", " "])

        inner = ",".join(gap() + each + gap() for each in items)
        return brackets[0] + inner + self.chance.choice(["", "," * bool(items)]) + brackets[1]

    def flow_value(self, indent):
        words = [self.word() for _ in range(self.chance.randint(0, 4))]
        return self.chance.choice([self.word(), self.flow("[]", words, indent)])

    def value(self, indent, nested=False):
        kind = self.chance.randrange(3 if nested else 5)
        if kind == 0:
            return self.chance.choice(["", f" {self.word()}"]) + self.note()
        if kind == 1:
            return f"{self.note()}\n{indent}  {self.word()}{self.note()}"
        if kind == 2:
            lines = self.chance.choices(WORDS, k=self.chance.randint(0, 2))
            style = self.chance.choice(["|", ">", "|-", ">+", "|2"])
            return f" {style}{self.note()}" + "".join(f"\n{indent}  {each}" for each in lines)
        if kind == 3:
            return f" {self.flow_value(indent)}{self.note()}"
        indent += self.chance.choice(["", "  "])
        items = range(self.chance.randint(1, 4))
        return self.note() + "".join(
            f"\n{self.note().strip()}\n{indent}-{self.value(indent, True)}" for _ in items
        )

    def card(self, number):
        names = self.chance.sample(FIELDS, self.chance.randint(0, 4))
        if self.chance.random() < 0.3:
            pairs = [f"id: c{number}", *(f"{each}: {self.flow_value('  ')}" for each in names)]
            return f"  - {self.flow('{}', pairs, '  ')}{self.note()}\n"
        opening = self.chance.choice([" ", f"{self.note()}\n    ", f" &c{number}\n    "])
        pairs = [f"id: c{number}", *(f"{each}:{self.value('    ')}" for each in names)]
        return f"  -{opening}" + "\n    ".join(pairs) + f"\n{self.note().strip()}\n"


@pytest.mark.parametrize("batch", range(4))
def test_any_yaml_keeps_its_comments_and_its_other_cards(tmp_path, batch):
    for seed in range(100 * batch, 100 * batch + 100):
        chance = random.Random(seed)
        writer, newline = YamlWriter(chance), chance.choice(["\n", "\r\n"])
        cards = [writer.card(number).replace("\n", newline) for number in range(3)]
        before, changes = f"cards:{newline}" + "".join(cards), some_changes(chance, 3)
        after = saved(tmp_path / "set.yaml", before.encode(), changes).decode()
        assert re.findall("# note.*;", after) == re.findall("# note.*;", before), seed
        assert all(card in after for n, card in enumerate(cards[:2]) if n not in changes), seed
        assert set(re.findall("\r?\n", after)) == {newline}, seed


def test_any_json_stays_json(tmp_path):
    for seed in range(100):
        chance = random.Random(seed)
        cards = [
            {"id": f"c{n}"}
            | {name: chance.sample(WORDS, chance.randrange(4)) for name in FIELDS[1:]}
            for n in range(3)
        ]
        before = json.dumps({"cards": cards}, indent=chance.choice([None, 2])).encode()
        changes = some_changes(chance, 3)
        after = json.loads(saved(tmp_path / "set.json", before, changes))["cards"]
        assert all(after[n] == card for n, card in enumerate(cards) if n not in changes), seed


def test_any_table_changes_in_the_edited_cells_alone(tmp_path):
    columns = ["id", "name", "memo", *FIELDS[1:]]
    for seed in range(200):
        chance = random.Random(seed)
        delimiter, newline = chance.choice(",\t;|"), chance.choice(["\n", "\r\n", "\r"])
        typed = ["", "甲", "乙 ", '""', '"丙"', f'"a{delimiter}""b"""', '"a\r\nb"', '5" 砲']
        rows = [[f"c{n}", "名", *chance.choices(typed, k=4)] for n in range(3)]
        changes = some_changes(chance, 2)
        encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16"])
        lines = [re.escape(delimiter.join(columns))]
        for number, row in enumerate(rows):
            cells = [
                '(?:"(?:[^"]|"")*"|[^"\r\n]*)'
                if name in changes.get(number, ())
                else re.escape(cell)
                for name, cell in zip(columns, row, strict=True)
            ]
            lines.append(re.escape(delimiter).join(cells))
        before = newline.join(map(delimiter.join, [columns, *rows])).encode(encoding)
        after = saved(tmp_path / "set.csv", before, changes).decode(encoding)
        assert re.fullmatch(newline.join(lines), after), seed
