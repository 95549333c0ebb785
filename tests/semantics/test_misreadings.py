"""Wording that must not be taken for something near it. Each pack's scenarios have more."""

from functools import cache
from pathlib import Path

import pytest

from cardlang.compiler.cards import Compiler
from cardlang.compiler.passes import understood
from cardlang.diagnostics.diagnostic import Fault
from cardlang.packs.pack import load_pack
from cardlang.reading.printer import reading_of
from cardlang.tools.scenarios import run_file

LINES = Path(__file__).with_name("near-misses.tsv").read_text(encoding="utf-8").splitlines()
NEAR_MISSES = [pytest.param(*line.split("\t"), id=str(n)) for n, line in enumerate(LINES[1:], 2)]


@cache
def compiler(game):
    return Compiler(load_pack(game))


def meaning(game, kind, text):
    return understood(text, compiler(game).context(text, {"type": kind})).meaning


@pytest.mark.parametrize("language", ["ja", "zh"])
def test_a_users_pack_is_read_by_the_same_rules(language):
    outcomes = run_file(Path(__file__).with_name(f"misreadings-{language}.yaml"))
    assert {each.status for each in outcomes} == {"passed"}


@pytest.mark.parametrize(("game", "kind", "text", "expected"), NEAR_MISSES)
def test_it_is_read_rightly_or_refused(game, kind, text, expected):
    try:
        found = "".join(reading_of(meaning(game, kind, text), load_pack(game)))
    except Fault as fault:
        assert fault.code == expected, fault.message
    else:
        assert expected in found
