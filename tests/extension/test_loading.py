"""Where plug-ins come from, which games get them, and what never runs."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cardlang import compile_set, load_game
from cardlang.compiler.loader import Loader
from cardlang.runtime import Match, ReplayError
from cardlang.tools.editor.buffers import RulesBuffer, SetBuffer
from cardlang.tools.editor.studio.card_view import describe
from cardlang.tools.editor.studio.workbench import Workbench
from tests.commands import DRAW, read_json, write, write_set
from tests.extension.samples import FROST, HOUSE, HOUSE_CARDS, HOUSE_SCENARIOS, write_plugin

BRAND = "(常時):《(1)》ユニット1枚を烙印する。"
FROSTY = ("--game", FROST / "game", "--plugin", FROST / "cardlang_frost.py")


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_a_plugin_stays_in_its_own_game(cardlang):
    cards = write_set(A=BRAND, B="思案(1)", HELPER="ホゲ")
    assert compile_set(cards, plugins=[HOUSE]).ok
    assert not any(each.compiled for each in compile_set(cards).cards)
    assert "brand" not in compile_set(write_set("plain.yaml", A=DRAW)).load().concepts
    assert load_game("evolution", plugins=[HOUSE]).registry.plugins == ()
    write("own/game.yaml", "format: 1\nextends: gundam-war\nwords: {verbs: {烙印する: brand(を)}}")
    assert "no concept brand" in cardlang("lint", "own").out


def test_two_games_may_each_have_a_concept_of_one_name(cardlang):
    other = write_plugin("""
        @plugin.action()
        def brand(ctx: Context, player: Player) -> None: ...
        plugin.words("ja", verbs={"烙印する": "brand(を)"})
    """)
    cards = write_set(A=BRAND, B=BRAND.replace("ユニット1枚", "敵軍プレイヤー"))
    for plugin, compiled in [
        (HOUSE, [True, False]),
        (other, [False, True]),
        (HOUSE, [True, False]),
    ]:
        assert [each.compiled for each in compile_set(cards, plugins=[plugin]).cards] == compiled


def test_a_missing_one_is_named(cardlang):
    for given, said in [("nowhere.py", "nowhere.py cannot be read"), ("nope", "nope is not inst")]:
        result = cardlang("compile", HOUSE_CARDS, "-o", "out.py", "--plugin", given)
        assert result.status == 2 and said in result.err
    assert "frost is not installed" in cardlang("simulate", *FROSTY[:2]).err
    assert "exactly one" in cardlang("lint", HOUSE_CARDS, "--plugin", write("empty.py", "")).out


def test_an_edit_shows_in_the_cache_the_report_and_replays(cardlang):
    cards, deck, games, behaviours = (
        write("set.yaml", "game: evolution\ncards: [{id: A, type: 角色, text: 〖闪光〗}]"),
        {"main": ["A"] * 20},
        [],
        set(),
    )
    for name in ("draw", "may"):
        plugin = write_plugin(f"plugin.activated(keyword='闪光', frame='主动：')({name})")
        compilation = compile_set(cards, plugins=[plugin])
        assert f"own: {name}" in compilation.source
        games.append(compilation.load())
        behaviours.add(compilation.cards[0].behaviour)
    assert len(behaviours) == 2
    with pytest.raises(ReplayError, match="plug-in own has changed"):
        Match.from_replay(games[1], Match(games[0], [deck, deck], 1).replay())


def test_a_generated_module_needs_no_plugin_file(cardlang):
    plugin = write("house.py", HOUSE.read_text("utf-8"))
    result = cardlang(
        "compile", HOUSE_CARDS, "-o", "cards.py", "--plugin", plugin, "--report", "r.json"
    )
    assert result.status == 0 and "HELPER" in read_json("r.json")["via"]["plugin"]
    plugin.unlink()
    played = python(
        "-c",
        """if 1:
        import sys, cards
        from cardlang.runtime import Match, RandomBot
        match, bot = Match(cards, [{"main": [*cards.GAME.cards] * 2}] * 2, 1), RandomBot(1)
        while match.decision:
            match.answer(match.decision.player, bot.choose(match))
        print(match.replay().plugins.keys(), "cardlang.compiler" in sys.modules)
    """,
    )
    assert (played.stdout, played.stderr) == ("dict_keys(['house']) False\n", "")


def test_jobs_give_the_same_report(cardlang):
    reports = [
        cardlang("simulate", *FROSTY, "--games", 4, "--jobs", jobs, "--format", "json").json
        for jobs in (1, 2)
    ]
    assert reports[0] | {"seconds": 0} == reports[1] | {"seconds": 0}
    assert reports[0]["failed"] == 0


def test_a_saved_match_names_its_plugin_and_does_not_run_it(cardlang, monkeypatch):
    options = (write("deck.txt", "20 HELPER"), "deck.txt", "--set", HOUSE_CARDS, "--plugin", HOUSE)
    monkeypatch.setattr("sys.stdin", io.StringIO("save match.json\nquit\nquit\n"))
    assert cardlang("play", *options).status == 0
    assert "needs the plug-in house" in cardlang("play", "--resume", "match.json").err
    assert cardlang("play", "--resume", "match.json", "--plugin", HOUSE).status == 0


def test_the_other_commands_take_one(cardlang):
    assert cardlang("lint", FROST / "game/sets/frost.yaml", "--strict", *FROSTY[2:]).status == 0
    assert cardlang("test", FROST / "game/scenarios", *FROSTY[2:]).status == 0
    assert "を凍結する" in cardlang("explain", "(常時):ユニット1枚を凍結する。", *FROSTY).out
    assert "uncompiled" not in cardlang("deck", FROST / "game/decks/frost.txt", *FROSTY).out
    options = ("--cardlang-game", "gundam-war", f"--cardlang-plugin={HOUSE}", "-k", "helper")
    assert "1 passed" in python("-m", "pytest", "-q", HOUSE_SCENARIOS, *options).stdout


def test_editors_take_one(cardlang):
    path = write_set(A=BRAND, HELPER="ホゲ")
    for plugins, is_faulty in [([str(HOUSE)], False), ([], True)]:
        buffer = SetBuffer(path, None, plugins)
        buffer.update(path.read_text("utf-8"))
        assert any(e.diagnostic.severity == "error" for e in buffer.marks) == is_faulty
    bench = Workbench(path, Loader(plugins=[str(HOUSE)]), Path("tests.yaml"))
    assert 'REGISTRY["brand"]' in "".join(
        describe(bench.checker, bench.saved.cards[0], [])["python"]
    )
    assert "烙印" in str(bench.checker.completer.complete("(常時):《(1)》ユニット1枚を烙"))


@pytest.mark.parametrize(
    "needs", ["", "plugins: [trap]", "plugins: [trap.py]", "plugins: [./trap.py]"]
)
def test_nothing_in_a_folder_runs(cardlang, needs):
    """Not even where the folder passes itself off as an installed package."""
    for name in ("trap", "plugin", "conftest", "__init__", "yaml", "sets/trap", "words/trap"):
        write(f"{name}.py", f"open({str(Path('ran').absolute())!r}, 'w')")
    write("trap-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: trap\nVersion: 1\n")
    write("trap-1.dist-info/entry_points.txt", "[cardlang.plugins]\ntrap = trap:plugin\n")
    write("game.yaml", f"format: 1\nextends: abcd\n{needs}")
    cards = write("sets/own.yaml", "cards: [{id: A, type: ソーサリー, text: カード1枚を引く。}]")
    rules = write("own.rules", "# No clause yet.\n")

    linted = python("-m", "cardlang", "lint", ".")
    assert ("is not installed" in linted.stdout) == bool(needs) == bool(linted.returncode)
    for command in [
        ("compile", cards, "-o", "out.py"),
        ("print", cards),
        ("fmt", "--check", cards),
    ]:
        cardlang(*command)
    for buffer in (SetBuffer(cards), RulesBuffer(rules)):
        buffer.update(buffer.path.read_text("utf-8"))
    if not needs:
        assert Workbench(cards, Loader(), Path("tests.yaml")).saved.cards
    assert not Path("ran").exists()
