"""The example package, installed beside cardlang's wheel in an empty folder."""

import json
import os
import shutil
import subprocess
import sys

from tests.extension.samples import FROST, ROOT

SOURCES = ("cards", "codegen", "dsl", "grammar", "pyproject.toml", "setup.py", "README.md")
SESSION = """
import json, pickle, cardlang, cardlang_frost, frost_cards
from cardlang.runtime import Match, RandomBot, Replay

def finish(match):
    bot = RandomBot(2)
    while decision := match.decision:
        match.answer(decision.player, bot.choose(match))
    return match.events("p1")

deck = {"main": ["FROST-0", "FROST-1", "FROST-2", "FROST-3"] * 10}
match, bot, verbs = Match(frost_cards, [deck, deck], seed=3), RandomBot(1), set()
while "thaw" not in verbs:
    match.answer(match.decision.player, bot.choose(match))
    verbs = {option.label for option in match.decision.options}
others = [match.copy(), pickle.loads(pickle.dumps(match))]
events = finish(match)
assert all(finish(each) == events for each in others)
replay = Replay.from_json(json.loads(json.dumps(match.replay().to_json())))
assert Match.from_replay(frost_cards, replay).events("p1") == events
assert "freeze" in {each.kind for each in events}
print(json.dumps([cardlang.__file__, cardlang_frost.__file__]))
"""


def test_it_is_installed_and_plays_copies_replays_and_simulates(tmp_path):
    sources, site, work = tmp_path / "sources", tmp_path / "site", tmp_path / "work"
    litter = shutil.ignore_patterns("__pycache__")
    shutil.copytree(FROST, tmp_path / "frost", ignore=litter)
    shutil.copytree(FROST / "game", work / "game")
    sources.mkdir()
    for each in (ROOT / name for name in SOURCES):
        if each.is_dir():
            shutil.copytree(each, sources / each.name, ignore=litter)
        else:
            shutil.copy(each, sources)

    def run(*arguments, status=0):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stderr if status else done.stdout

    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile")
    run("-m", "pip", "install", *offline, "--target", site, sources, tmp_path / "frost")
    run("-m", "cardlang", "compile", "game/sets/frost.yaml", "-o", "frost_cards.py")
    assert all(each.startswith(str(site)) for each in json.loads(run("-c", SESSION)))
    options = ("--game", "game", "--games", 4, "--jobs", 2, "--format", "json")
    report = json.loads(run("-m", "cardlang", "simulate", *options))
    assert (report["games"], report["failed"], report["unfinished"]) == (4, 0, 0)

    with (site / "cardlang_frost.py").open("a", encoding="utf-8") as source:
        source.write("# A later version.\n")
    assert "frost has changed" in run("-c", "import frost_cards", status=1)
    shutil.rmtree(next(site.glob("cardlang_frost-*.dist-info")))
    assert "frost is not installed" in run("-c", "import frost_cards", status=1)
    assert "frost is not installed" in run("-m", "cardlang", "simulate", *options, status=2)
