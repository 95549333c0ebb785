import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.editor.studio import Refusal
from cardlang.tools.editor.studio.sandbox import Drafts, Move, Placement, Sandbox, Trial
from cardlang.tools.editor.studio.scenario_file import record
from cardlang.tools.editor.studio.workbench import Workbench
from cardlang.tools.scenarios.runner import run_file

FILES = {
    "block.yaml": "# Kept.\r\ncards:\r\n  - name: 一  # Kept.\r\n    type: UNIT\r\n"
    "    text: |\r\n      速攻\r\n\r\n# Kept.\r\n",
    "bare.yaml": "cards:\n- name: 一\n  text:\n  色:\n  type: UNIT",
    "flow.yaml": "cards:\n  - {name: 一, type: UNIT, text: [速攻, 強襲]}  # Kept.\n",
    "set.json": '{"cards": [{"name": "一", "type": "UNIT"}]}',
    "set.csv": "カード名,type,色,text,memo\r\n一,UNIT,,速攻,Kept.\r\n",
}


def bench_of(path, game="gundam-war"):
    return Workbench(path, Loader(game), path.with_name("tests.yaml"))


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


@pytest.mark.parametrize("game", built_in_games())
def test_what_is_played_in_any_game_is_saved_as_passing_scenarios(tmp_path, game):
    pack = load_pack(game)
    path, roles = (
        max(pack.files("sets/*.yaml"), key=lambda each: each.stat().st_size),
        pack.spec.roles,
    )
    cards = Loader().read(path, pack).cards
    library = Drafts(Compiler(pack), path, cards)
    trial = Trial([Placement("p1", roles["hand"], card.id) for card in cards[:25]])
    for _ in range(2):
        actions = Sandbox(library, trial).view()["actions"]
        trial.moves.append(Move(actions[0]["step"] if actions else {"advance": "next turn"}))
        while question := (sandbox := Sandbox(library, trial)).view()["question"]:
            trial.moves[-1].answers.append(list(range(question["least"])))
        record(sandbox.scenario("played"), tmp_path / "tests.yaml", path, library)
    assert [each.status for each in run_file(tmp_path / "tests.yaml")] == ["passed"] * 2
