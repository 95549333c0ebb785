"""The lexer passes a pattern over only where it cannot match."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardlang.syntax.patterns import Pattern

ATOMS = ["a", "b", "ab", "[ab]", "[^a]", "[a-c]", r"\d", r"\w", ".", "(?=a)", "(?<!b)", "$", ""]
SHAPES = [
    "{}{}",
    "(?:{}|{})",
    "({})?{}",
    "({}){}",
    "(?:{})*{}",
    "(?:{}){{2}}{}",
    "(?i:{}){}",
    "(?>{}){}",
    "{}|{}",
    "{}b?{}",
    "{}a{{0,2}}{}",
    "{}a+?{}",
]
PATTERNS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner),
    max_leaves=6,
)
TEXTS = [one + other + last for one in "abcA1１" for other in ["", *"ab1"] for last in ("", "b")]


@settings(max_examples=300)
@given(PATTERNS)
def test_no_match_is_missed(source):
    pattern = Pattern(source)
    for text in (each for each in TEXTS if re.match(source, each)):
        assert text.startswith(pattern.start)
        assert pattern.needs in text


@pytest.mark.parametrize(
    "source", ["(?:この)?効果", r"(?<=を)(\d+|X)枚", "[ァ-ヶ]+コイン", "その他"]
)
def test_the_usual_patterns_are_passed_over(source):
    assert Pattern(source).needs not in "それ"


def test_a_pattern_knows_the_text_that_it_needs():
    assert Pattern("([ァ-ヶ]+)コイン(?:を乗せる)?").needs == "コイン"
