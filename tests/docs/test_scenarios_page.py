"""docs/scenarios.md names what the runner accepts, and its examples pass."""

import re
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.runtime.match import positions
from cardlang.tools.scenarios import board, run_file, steps

PAGE = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text("utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
EVERY_KIND_OF_STEP = """
scenarios:
  - when: [{expect: {}}]
  - when: [{resolve: once}]
  - when: [{advance: next turn}]
  - when: [{p1: play, illegal: true}]
"""


def section(pattern):
    (found,) = (each for each in re.split(r"^#+ ", PAGE, flags=re.M) if re.search(pattern, each))
    return found


def unnamed(keys, text):
    """The keys that are neither code by themselves nor the key of a mapping in code."""
    return sorted(key for key in keys if not re.search(rf"`\{{?{re.escape(key)}[`:]", text))


def run(folder, text, game=None):
    path = folder / "scenarios.yaml"
    path.write_text(text, "utf-8")
    outcomes = list(run_file(path, game))
    assert outcomes
    assert [(each.name, each.message) for each in outcomes if each.status != "passed"] == []


def accepted(module, game, folder, monkeypatch):
    """The keys that this part of the runner allows, noted as it validates scenarios."""
    keys, validate = set(), module.known_keys

    def note(given, allowed, what):
        keys.update(allowed)
        validate(given, allowed, what)

    monkeypatch.setattr(module, "known_keys", note)
    run(folder, EVERY_KIND_OF_STEP, game)
    return keys


def test_the_examples_pass(tmp_path):
    assert EXAMPLES
    for example in EXAMPLES:
        run(tmp_path, example)


def test_every_key_of_given_is_named(tmp_path, monkeypatch):
    keys = accepted(board, "abcd", tmp_path, monkeypatch)
    assert "at" in keys
    assert unnamed({*keys, *positions._ENTRY_KEYS}, section(r"^`given`\n")) == []


@pytest.mark.parametrize("game", built_in_games())
def test_every_step_option_and_action_is_named(game, tmp_path, monkeypatch):
    keys = accepted(steps, game, tmp_path, monkeypatch)
    assert {"advance", "resolve", "expect", "hold"} <= keys
    actions = {verb for each in Compiler(load_pack(game)).load().mechanics for verb in each.verbs()}
    text = section(r"^`when`\n") + section(rf"\[`{game}`\]")
    assert unnamed(keys | actions, text) == []
