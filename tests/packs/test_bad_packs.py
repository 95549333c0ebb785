"""A malformed pack gives an error that says where, and never a traceback."""

import shutil

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardlang
from cardlang.compiler.cards import Compiler
from cardlang.diagnostics.diagnostic import Fault, InputError
from cardlang.packs.pack import built_in_games, load_pack

HEAD = "format: 1\nextends: gundam-war\nname: variant\n"


def faults(folder):
    try:
        return Compiler(load_pack(str(folder))).diagnostics
    except InputError as error:
        return [error.diagnostic]


@pytest.mark.parametrize(
    ("text", "line", "word"),
    [
        ("zones: [\n", 5, ""),
        ("zonez: {}\n", 4, "zonez"),
        ("zones:\n  本国: {}\n  倉庫: {pile: 3}\n", 6, "bool"),
        ("zones:\n  倉庫:\n    piled: true\n", 6, "piled"),
        ("fields:\n  速さ: {kind: vector}\n", 5, "vector"),
        ("fields:\n  速さ: {kind: number, pattern: '('}\n", 5, "pattern"),
        ("ignored_in_names: '['\n", 4, "pattern"),
        ("language: fr\n", 4, "language"),
        ("mechanics:\n  teleport: {}\n", 5, "teleport"),
        ("mechanics:\n  activation: {uses_a_turn: many}\n", 5, "int"),
        ("roles:\n  deck: 山札\n", 5, "山札"),
        ("zone_groups:\n  前線: [塹壕]\n", 5, "塹壕"),
        ("stats: [速さ]\n", 4, "速さ"),
        ("drops: 3\n", 4, "drops"),
        ("words: [a]\n", 4, "words"),
        ("words:\n  nounz: {}\n", 5, "nounz"),
        ("words:\n  nouns: [a]\n", 5, "nouns"),
        ("words:\n  nouns:\n    影: this()\n    幻: phantom()\n", 7, "phantom"),
        ("words:\n  nouns:\n    幻: this(\n", 6, ""),
        ("words:\n  verbs:\n    飛翔: draw(を)\n", 6, "飛翔"),
        ("words:\n  patterns:\n    '(': this()\n", 6, ""),
    ],
)
def test_a_fault_in_game_yaml_is_located(tmp_path, text, line, word):
    (tmp_path / "game.yaml").write_text(HEAD + text, encoding="utf-8")
    [fault] = faults(tmp_path)
    assert (fault.location.file, fault.location.line) == (str(tmp_path / "game.yaml"), line)
    assert word in fault.message


@pytest.mark.parametrize("text", ["", "[]", "format: 2", "format: 1", "format: 1\nextends: ."])
def test_a_file_that_is_no_pack_is_refused(tmp_path, text):
    (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
    assert [fault.code for fault in faults(tmp_path)] == ["pack"]


@pytest.mark.parametrize(
    "clause",
    [
        "カード1枚を引く。",
        "ルール:ホゲホゲを引く。",
        "「幻」:(自動A):ホゲホゲを引く。",
        "ルール:",
        "「(X)」:クイック",
    ],
)
def test_a_fault_in_a_clause_is_located(tmp_path, clause):
    (tmp_path / "game.yaml").write_text(HEAD, encoding="utf-8")
    (tmp_path / "own.rules").write_text(f"# A comment\n\n{clause}\n", encoding="utf-8")
    [fault] = faults(tmp_path)
    assert (fault.location.file, fault.location.line) == (str(tmp_path / "own.rules"), 3)


def test_a_pattern_that_matches_nothing_does_not_stall_the_lexer(tmp_path):
    words = "words:\n  reminders: ['z*']\n  patterns: {'z*': this()}\n"
    (tmp_path / "game.yaml").write_text(HEAD + words, encoding="utf-8")
    with pytest.raises(Fault, match="ホゲ"):
        load_pack(str(tmp_path)).parser.parse("ホゲ")


def places(tree):
    for key, item in tree.items() if isinstance(tree, dict) else enumerate(tree):
        yield tree, key
        if isinstance(item, dict | list):
            yield from places(item)


@settings(max_examples=15, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=False), st.sampled_from([None, -1, "(", "", [], [3], {"a": 1}]))
def test_a_mutated_pack_gives_diagnostics_only(tmp_path, chance, wrong):
    folder = tmp_path / "pack"
    shutil.copytree(built_in_games()["gundam-war"], folder, dirs_exist_ok=True)
    path = chance.choice([folder / "game.yaml"] * 8 + sorted(folder.glob("words/*.yaml"))[:2])
    tree = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    holder, key = chance.choice(list(places(tree)))
    holder[key] = wrong
    path.write_text(yaml.safe_dump(tree, allow_unicode=True, sort_keys=False), encoding="utf-8")
    assert all(fault.location.file.startswith(str(folder)) for fault in faults(folder))


def test_a_word_for_a_keyword_goes_with_the_keyword(tmp_path):
    cards = tmp_path / "cards.yaml"
    cards.write_text(
        "cards:\n- {id: a, name: 哨, type: 工具卡, text: 直到回合结束，你的副角色获得直接操纵。}\n",
        encoding="utf-8",
    )
    assert cardlang.compile_set(cards, "evolution").ok
    (tmp_path / "game.yaml").write_text(
        "format: 1\nextends: evolution\nname: variant\ndrops: [直接操纵]\n", encoding="utf-8"
    )
    (error,) = cardlang.compile_set(cards, str(tmp_path)).diagnostics
    assert error.card == "a" and error.severity == "error"
