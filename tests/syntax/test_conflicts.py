"""Lark settles a shift/reduce conflict silently, by shifting. Each one here is meant."""

import logging
import re

import pytest
from lark import Lark, logger

from cardlang.syntax.lark_tables import grammar_text

CONFLICTS: dict[str, list[str]] = {"ja": [], "zh": []}


def conflicts(grammar: str, start: list[str], caplog: pytest.LogCaptureFixture) -> list[str]:
    with caplog.at_level(logging.DEBUG, logger.name):
        Lark(grammar, parser="lalr", start=start, lexer="basic", debug=True)
    found = re.findall(r"conflict for terminal (\w+):.*\n.*<(\w+?)(?:_\d+)? :", caplog.text)
    return sorted({f"{rule} before {terminal}" for terminal, rule in found})


@pytest.mark.parametrize("code", CONFLICTS)
def test_the_conflicts_are_the_known_ones(code: str, caplog: pytest.LogCaptureFixture) -> None:
    assert conflicts(grammar_text(code), ["lines", "term"], caplog) == CONFLICTS[code]


def test_a_conflict_is_noticed(caplog: pytest.LogCaptureFixture) -> None:
    assert conflicts('sum: sum sum | "a"', ["sum"], caplog) == ["sum before A"]
