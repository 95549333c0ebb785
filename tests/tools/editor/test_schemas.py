import json
import subprocess
import sys

import pytest
from jsonschema import Draft7Validator

from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import plain
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.tools.editor.schemas import pack_schema, scenario_schema, set_schema


@pytest.mark.parametrize("game", built_in_games())
def test_the_files_of_a_pack_fit_their_schemas(game):
    pack = load_pack(game)
    for pattern, schema in {
        "game.yaml": pack_schema(),
        "sets/*.yaml": set_schema(pack.spec),
        "scenarios/*.yaml": scenario_schema(pack.spec),
    }.items():
        Draft7Validator.check_schema(schema)
        for path in pack.files(pattern):
            errors = Draft7Validator(schema).iter_errors(plain(load_yaml(path)))
            assert [(each.json_path, each.message[:200]) for each in errors] == [], path


@pytest.mark.parametrize(
    ("kind", "wrong"),
    [
        ("set", {"cards": [{"type": "UNTI"}]}),
        ("pack", {"format": 1, "zones": {"a": {"in_paly": True}}}),
        ("scenario", {"scenarios": [{"given": {"p1": {"手札": "two"}}}]}),
    ],
)
def test_the_command_prints_a_schema_that_refuses_a_slip(kind, wrong):
    command = [sys.executable, "-m", "cardlang", "schema", kind, "--game", "gundam-war"]
    schema = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert not Draft7Validator(schema).is_valid(wrong)
