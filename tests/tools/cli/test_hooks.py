"""The pre-commit hooks, which are given whatever files a commit changes."""

import re
from pathlib import Path

import pytest
import yaml

from tests.commands import DRAW, ZAP, write, write_set
from tests.files.samples import sheet_xml, workbook

HOOKS = yaml.safe_load((Path(__file__).parents[3] / ".pre-commit-hooks.yaml").read_bytes())
TYPO = ZAP.replace("ユニット", "ユニツト")
CLEAN = (0, "No problems found.\n", "")
LAYOUTS = ["", "--format csv", "--format xlsx", "--extends gundam-war", "--pack", "--game abcd"]
OTHER_TOOLS = {
    "x.rules": 'ACTION=="add", MODE="0666"\n',
    "udev/99-usb.rules": 'ACTION=="add"\n',
    "chess/game.yaml": "name: chess\nplayers: 2\n",
    "chess/words/en.yaml": "rook: castle\n",
    "style.yaml": "indent: 2\n",
    "package.json": '{"name": "site", "type": "module"}',
    "ci.yml": "jobs: [",
    "requirements.txt": "pytest\n2 eggs\n",
    "empty.txt": "",
    "people.csv": "id,name,type\n1,Ann,admin\n",
    "docs/notes.tsv": "id\ttext\n1\thello\n",
}


@pytest.fixture
def hook(cardlang):
    """Calls a hook as pre-commit does: its entry, its arguments, then the files that match."""

    def run(name, *files, args=()):
        [found] = [each for each in HOOKS if each["id"] == f"cardlang-{name}"]
        matching = [each for each in files if re.search(found["files"], Path(each).as_posix())]
        assert matching
        return cardlang(*found["entry"].split()[1:], *args, *matching)

    return run


def everything():
    return sorted(each for each in Path().rglob("*") if each.is_file())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_new_project_passes_whole_and_file_by_file(cardlang, hook, layout):
    cardlang("new", "mine", *layout.split())
    assert hook("lint", *everything()) == CLEAN
    assert hook("fmt", *everything()).status == 0
    for file in everything():
        assert file.suffix == ".toml" or hook("lint", file) == CLEAN, file


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_new_projects_deck_is_checked(cardlang, hook, layout):
    cardlang("new", ".", *layout.split())
    deck = next(Path().rglob("*.txt"))
    write(deck, deck.read_text("utf-8") + "1 nobody\n")
    result = hook("lint", deck)
    assert result.status == 1 and result.out.count("error[") == 1 and "nobody" in result.out


@pytest.mark.parametrize("suffix", ["yaml", "csv"])
def test_a_new_projects_set_is_checked_fixed_and_formatted(cardlang, hook, suffix):
    cardlang("new", ".", "--format", suffix)
    cards = Path(f"cards.{suffix}")
    good = cards.read_bytes().decode()
    write(cards, good.replace("敵軍ユニット", "敵軍ユニツト"))
    assert hook("lint", cards).status == 1
    assert hook("lint", cards, args=["--fix"]).status == 0
    write(cards, cards.read_bytes().decode().replace("1枚", "１枚"))
    assert "rewritten" in hook("fmt", cards).out
    assert cards.read_bytes().decode() == good


def test_a_workbook_is_checked_if_it_holds_cards(hook):
    write("cardlang.toml", "game = 'gundam-war'")
    for name, head in (("wave1.xlsx", "text"), ("budget.xlsx", "price")):
        rows = [["id", "type", head], ["a", "UNIT", TYPO]]
        Path(name).write_bytes(workbook({"one": sheet_xml(rows)}))
    assert hook("lint", "wave1.xlsx").status == 1
    assert hook("lint", "budget.xlsx") == CLEAN


@pytest.mark.parametrize("layout", [None, "", "--pack"])
def test_other_tools_files_pass_and_are_left_alone(cardlang, hook, layout):
    others = dict(OTHER_TOOLS)
    if layout is None:
        others |= {
            "sets/train.csv": "x,y\n1,2\n",
            "sets/a.json": "[]",
            "decks/talk.txt": "Slide one\n",
            "poker.yaml": "game: poker\ncards: [ace]\n",
        }
    else:
        cardlang("new", ".", *layout.split())
    if layout == "--pack":
        del others["x.rules"], others["style.yaml"]
    files = [write(name, text) for name, text in others.items()]
    assert hook("lint", *files, args=["--fix"]) == CLEAN
    assert hook("fmt", *files) == (0, "", "")
    assert {name: Path(name).read_text("utf-8") for name in others} == others


@pytest.mark.parametrize(
    ("cards", "deck"),
    [("cards.yaml", "deck.txt"), ("sets/a.yaml", "decks/red.txt"), ("a.yaml", "red.txt")],
)
def test_a_deck_alone_finds_its_game_and_cards(cardlang, hook, cards, deck):
    cardlang("new", "start")
    write(cards, Path("start/cards.yaml").read_text("utf-8"))
    write(Path(cards).with_name("broken.yaml"), "game: gundam-war\ncards: 3")
    other = write_set(Path(cards).with_name("other.yaml"), b=DRAW)
    good = Path("start/deck.txt").read_text("utf-8")
    assert hook("lint", write(deck, good)) == cardlang("lint", deck) == CLEAN
    assert hook("lint", deck, other) == CLEAN
    assert cardlang("lint", deck, "--set", other).status == 1
    assert hook("lint", write(deck, good + "1 nobody\n")).status == 1


def test_projects_in_one_commit_are_kept_apart(cardlang, hook):
    for name, game in (("a", "gundam-war"), ("b", "gundam-war"), ("c", "abcd")):
        cardlang("new", name, "--game", game)
    assert hook("lint", "a/cards.yaml", "b/cards.yaml", "c/deck.txt") == CLEAN


def test_strictness_is_that_of_the_files_own_project(hook):
    write("mine/cardlang.toml", "lint.strict = true")
    cards = write_set("mine/cards.yaml", a=DRAW.replace("1枚", "1 枚"))
    assert hook("lint", write("a.json", "{}"), cards).status == 1


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine/own.rules", f"「砲台」:{TYPO}\n"),
        ("mine/game.yaml", "format: 1\nextends: [\n"),
        ("mine/sets/a.yaml", "crads: ["),
        ("mine/cards.csv", "a,UNIT,速攻\n"),
        ("typo.yaml", "game: gundam-wra\ncards: []\n"),
        ("broken.json", '{"game": "abcd", "cards": [}'),
        ("sets/nameless.csv", f"id,type,text\na,UNIT,{ZAP}\n"),
    ],
)
def test_a_broken_file_of_ours_is_not_taken_for_a_strangers(cardlang, hook, name, text):
    cardlang("new", "mine", "--extends", "gundam-war")
    result = hook("lint", write(name, text))
    assert result.status and "error[" in result.out
