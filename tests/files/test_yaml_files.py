import pytest
import yaml

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.formats.yaml_files import load_yaml, parse_yaml
from cardlang.files.trees import plain


def test_only_integers_booleans_and_null_are_typed():
    tree = parse_yaml("[3, -2, 0, true, false, null, ~, No, 001, 2/0/2, +1, 1.5, '3', 'null']")
    typed = [3, -2, 0, True, False, None, None]
    assert plain(tree) == [*typed, "No", "001", "2/0/2", "+1", "1.5", "3", "null"]


def test_scalars_tell_null_and_quoting():
    tree = parse_yaml("a:\nb: ''\nc: x")
    told = [(cell.is_null, cell.quoted) for cell in tree.values()]
    assert told == [(True, False), (False, True), (False, False)]


def test_own_keys_beat_merged_ones_and_earlier_merges_beat_later():
    tree = parse_yaml("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2, w: 2}\n- {x: 3, <<: [*a, *b], w: 3}")
    assert plain(tree[2]) == {"x": 3, "y": 1, "z": 2, "w": 3}
    assert tree[2]["z"].line == 2


def test_collections_and_keys_are_located():
    tree = parse_yaml("# note\na:\n  - {b: 1}\n", "f.yaml")
    places = [tree.location, tree["a"].location, tree["a"][0].key_cells["b"].whole()]
    assert [(place.line, place.column) for place in places] == [(2, 1), (3, 3), (3, 6)]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3", 3, "given twice, first on line 1"),
        ("a: &x [*x]", 1, "anchor"),
        ("a: 1\n<<: 2", 2, "takes a mapping"),
        ("[a]: 1", 1, "key must be text"),
        ("a: 1\nb: !word rest", 2, "in quotes"),
        ("a: 1\nb: \x00", 2, "U+0000"),
        ("a: [1,\nb: 2\nc: 3", 1, "not valid YAML"),
    ],
)
def test_faults_are_located(text, line, words):
    with pytest.raises(InputError) as raised:
        parse_yaml(text)
    assert raised.value.diagnostic.location.line == line
    assert words in raised.value.diagnostic.message


def test_scenario_files_read_as_pyyaml_reads_them(shared):
    paths = sorted(shared.glob("scenarios/*/*.yaml"))
    assert paths
    for path in paths:
        assert plain(load_yaml(path)) == yaml.load(path.read_bytes(), yaml.CSafeLoader), path
