"""Each rule's page is true: its samples run, and the manual holds what the source says."""

from pathlib import Path

import pytest

from cardlang.tools.lint.pages import SAMPLE, pages
from cardlang.tools.lint.registry import rules
from tests.tools.lint.samples import cards_of, codes, lint, values

SAMPLED = [code for code, rule in rules().items() if rule.check or SAMPLE.search(rule.page)]


@pytest.mark.parametrize("code", SAMPLED)
def test_the_bad_sample_is_reported_and_the_good_one_is_clean(tmp_path, code):
    found = SAMPLE.findall(rules()[code].page)
    games, context, bad, good = (
        [line for label, line in found if label == wanted]
        for wanted in ("Game", "Set", "Bad", "Good")
    )
    game = games[0] if games else "gundam-war"
    assert codes(lint(tmp_path, context + good, game)) == []
    linter = lint(tmp_path, context + bad, game)
    assert codes(linter) == [code]
    fixed = lint(tmp_path, context + bad, game, fixing=True)
    assert values(fixed) == cards_of(context + (good if linter.problems[0].safe else bad), game)


def test_the_manual_is_up_to_date():
    folder = Path(__file__).parents[3] / "docs/rules"
    written = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}
    assert written == pages(), "run make docs"
