"""Every scenario of every built-in pack."""

from functools import cache

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import plain
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.scenarios.runner import open_file

CASES = [
    pytest.param(path, index, id=f"{game}/{path.name}:{scenario.location.line}")
    for game, folder in built_in_games().items()
    for path in sorted(folder.glob("scenarios/*.yaml"))
    for index, scenario in enumerate(load_yaml(path)["scenarios"])
]

opened = cache(open_file)


@pytest.mark.parametrize(("path", "index"), CASES)
def test_scenario(path, index):
    scenario = opened(path).scenarios[index]
    outcome = opened(path).run(scenario)
    assert outcome.status == "passed", f"{plain(scenario['name'])}: {outcome.message}"


@pytest.mark.parametrize("game", built_in_games())
def test_every_clause_compiles(game):
    assert Compiler(load_pack(game)).diagnostics == []
