import pytest

from cardlang.compiler.loader import Loader
from cardlang.tools.editor.studio import Refusal
from cardlang.tools.editor.studio.calls import Call, Studio
from cardlang.tools.editor.studio.drafts import Drafts, Edit
from cardlang.tools.editor.studio.workbench import Workbench

LOADER = Loader("gundam-war")
FILES = {
    "block.yaml": "# Kept.\r\ncards:\r\n  - name: 一  # Kept.\r\n    type: UNIT\r\n"
    "    text: |\r\n      速攻\r\n\r\n# Kept.\r\n",
    "bare.yaml": "cards:\n- name: 一\n  text:\n  色:\n  type: UNIT",
    "flow.yaml": "cards:\n  - {name: 一, type: UNIT, text: [速攻, 強襲]}  # Kept.\n",
    "set.json": '{"cards": [{"name": "一", "type": "UNIT"}]}',
    "set.csv": "カード名,type,色,text,memo\r\n一,UNIT,,速攻,Kept.\r\n",
}


def bench_of(path):
    return Workbench(path, LOADER, path.with_name("tests.yaml"))


@pytest.mark.parametrize("name", FILES)
def test_saving_changes_adds_and_keeps_the_rest(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name].encode("utf-8-sig"))
    bench = bench_of(tmp_path / name)
    changed = {"name": 'a: "𠮷", #1', "色": "青", "text": "速攻\n高機動"}
    new = {"name": "二", "type": "UNIT", "text": "強襲\n速攻"}
    bench.save(bench.version, {0: changed, 1: new})
    assert [bench.values(c) for c in bench.saved.cards] == [changed | {"type": "UNIT"}, new]
    data = (tmp_path / name).read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"Kept.") == FILES[name].count("Kept.")


def test_a_value_that_cards_share_is_not_changed_for_both(tmp_path):
    text = (
        "cards:\n  - {name: 一, type: UNIT, text: &t 速攻}\n  - {name: 二, type: UNIT, text: *t}\n"
    )
    (tmp_path / "set.yaml").write_text(text, encoding="utf-8")
    bench = bench_of(tmp_path / "set.yaml")
    with pytest.raises(Refusal, match="layout"):
        bench.save(bench.version, {1: {"text": "強襲"}})
    assert (tmp_path / "set.yaml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize("gone", [[0], [1], [2], [0, 1], [1, 2], [0, 2]])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("set.yaml", "cards:\n- id: a\n  text: |\n    速攻\n# Kept.\n- {id: b}\n-\n  id: c"),
        ("set.json", '{"Kept.": 1, "cards": [{"id": "a"}, {"id": "b"},\n {"id": "c"}]}'),
        ("set.csv", 'id,name,text,Kept.\r\na,一,"x\r\ny"\r\nb,二,\r\nc,三,'),
    ],
)
def test_deleting_takes_only_those_cards(tmp_path, name, text, gone):
    (tmp_path / name).write_bytes(text.encode())
    bench = bench_of(tmp_path / name)
    bench.save(bench.version, {3: {"id": "d", "name": "四", "text": "速攻"}}, gone)
    left = [each for place, each in enumerate("abcd") if place not in gone]
    assert [each.id for each in bench.saved.cards] == left
    assert b"Kept." in (tmp_path / name).read_bytes()


@pytest.fixture
def drafts(tmp_path):
    text = "cards:\n- {id: a, name: 一, type: UNIT}\n- {id: b, name: 二, type: UNIT}\n"
    (tmp_path / "set.yaml").write_text(text, encoding="utf-8")
    return Drafts(bench_of(tmp_path / "set.yaml"))


def names(drafts):
    return [each.card.get("name") for each in drafts.entries() if not each.deleted]


def test_two_pages_that_change_one_field_keep_both_values(drafts):
    drafts.take([Edit("a", {"name": "一"}, {"name": name}) for name in "甲乙"])
    assert (names(drafts)[0], drafts.entries()[0].draft.rivals) == ("乙", {"name": ["甲"]})


def test_a_draft_outlives_its_card_and_a_broken_file(drafts):
    path, before = drafts.bench.path, drafts.bench.path.read_bytes()
    drafts.take([Edit("a", {"name": "一"}, {"name": "甲"})])
    for text in (b"cards: [{id: b}]", b"cards: [{{", b"", before):
        path.write_bytes(text)
        drafts.take([])
        assert names(drafts).count("甲") == 1
    assert names(Drafts(bench_of(path))) == ["甲", "二"]


def test_a_card_that_changed_on_disk_is_not_deleted(drafts):
    drafts.take([Edit("a", action="delete"), Edit("b", action="delete")])
    path = drafts.bench.path
    path.write_bytes(path.read_bytes().replace("一".encode(), "甲".encode()))
    drafts.take([])
    assert names(drafts) == ["甲"]


def test_an_edit_made_during_a_save_finds_its_new_card(drafts):
    drafts.take([Edit("new", {}, {"id": "c", "name": "三"})])
    drafts.save()
    drafts.take([Edit("new", {"name": "三"}, {"name": "丙"})])
    assert names(drafts) == ["一", "二", "丙"]


def test_what_cannot_be_saved_is_known_before_editing(tmp_path):
    (tmp_path / "set.yaml").write_text(
        "cards:\n- {id: a, text: &t 速攻}\n- {id: b, text: *t}\n- {id: c, text: 速攻}\n", "utf-8"
    )
    bench = bench_of(tmp_path / "set.yaml")
    assert [list(bench.locked_fields(n)) for n in range(3)] == [["text"], ["text"], []]
    assert bench.unsavable() is None
    bench.path.chmod(0o444)
    assert "read-only" in bench.unsavable()


def test_a_warning_about_the_whole_set_survives_an_edit(tmp_path):
    card = "- {{id: {}, name: 一, type: UNIT, 格闘力: 1, text: {}}}\n"
    text = "cards:\n" + card.format("a", "速攻") + card.format("b", "強襲")
    (tmp_path / "set.yaml").write_text(text, encoding="utf-8")
    studio = Studio(bench_of(tmp_path / "set.yaml"))
    assert studio.review(Call()) == {"hasNews": True}
    before = studio.check(Call(key="b"))["card"]["problems"]
    studio.drafts.take([Edit("b", {"格闘力": "1"}, {"格闘力": "2"})])
    assert before and studio.check(Call(key="b"))["card"]["problems"] == before
    studio.drafts.take([Edit("a", {"name": "一"}, {"name": "二"})])
    studio.review(Call())
    assert len(studio.check(Call(key="b"))["card"]["problems"]) < len(before)
