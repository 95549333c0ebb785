"""The clauses are the rules: editing one changes the game, and deleting one fails a scenario."""

import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest

from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.trees import plain
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.runtime.core.abilities import Ability
from cardlang.runtime.core.printed import Printed, fold
from cardlang.tools.scenarios.runner import open_file

RULE_ID = re.compile(r"[A-Z]{2}-H?\d+")
CLAUSES = [
    pytest.param(game, clause, id=f"{game}/{Path(clause.cell.file).name}:{clause.cell.line}")
    for game, folder in built_in_games().items()
    for clause in load_pack(game).clauses
    if Path(clause.cell.file).parent == folder
]
EDITS = [
    ("gundam-war", "「範囲兵器(X)」", "X以下", "X以上"),
    ("armored-infantry", "规则(击伤)", "『倒置』", "『横置』"),
    ("evolution", "胜利", "12", "11"),
    ("abcd", "デッキの枚数", "40", "45"),
]


@cache
def scenarios(game):
    """Each with its file, the rules that it covers, and all its text."""
    files = map(open_file, sorted(built_in_games()[game].glob("scenarios/*.yaml")))
    return [
        (file, each, set(plain(each).get("covers", ())), fold(str(plain(each))))
        for file in files
        for each in file.scenarios
    ]


def likeliest_first(game, clause):
    """Those that cover a rule cited above the clause, name its keyword, or share its words."""
    above = Path(clause.cell.file).read_text("utf-8").split("\n")[: clause.cell.line]
    cited = next((ids for line in reversed(above) if (ids := set(RULE_ID.findall(line)))), set())
    name = clause.keyword.name if clause.keyword else clause.name or ""
    is_deck_rule = Path(clause.cell.file).stem == "deck"

    words = fold(clause.cell.value)
    pairs = {words[n : n + 2] for n in range(len(words) - 1)}
    rarity = {pair: 1 / (1 + sum(pair in case[3] for case in scenarios(game))) for pair in pairs}

    def likelihood(case):
        _, scenario, covers, text = case
        named = bool(clause.keyword) and name in text
        shared = sum(rarity[pair] for pair in sorted(pairs) if pair in text)
        return ("deck" in scenario) == is_deck_rule, named + bool(covers & cited) + shared

    return sorted(scenarios(game), key=likelihood, reverse=True)


@contextmanager
def dropped(clause, game):
    """The loaded game without one clause: much faster than loading a pack that lacks it."""
    body = clause.cell.value[clause.body.start :]
    rules, keywords = game.rules, game.keywords

    def rewrite_cards():
        game._rosters.clear()
        for card in game.cards.values() if clause.keyword else ():
            card.view.index = None  # It remembers what gained keywords came to.
            if any(keyword.name == clause.keyword.name for keyword in card.view.keywords):
                card.view = Printed(game, card.fields, card.lines, card.token).view

    def is_its(line):
        if isinstance(line, Ability):
            return line.name == clause.name and fold(line.printed).strip("【】。") == printed
        return line.name in body

    printed = fold(body).strip().strip("【】。")
    if clause.keyword:
        lines = keywords[clause.keyword.name]
        game.keywords = {**keywords, clause.keyword.name: [x for x in lines if not is_its(x)]}
    else:
        game.rules = tuple(rule for rule in rules if not is_its(rule.ability))
    rewrite_cards()
    try:
        yield
    finally:
        game.rules, game.keywords = rules, keywords
        rewrite_cards()


def passes(file, scenario):
    return file.run(scenario).status == "passed"


def fails_without(clause, file, scenario):
    with dropped(clause, file.library.game):
        try:
            passed = passes(file, scenario)
        except Exception:  # A mechanic may rely on what a clause guarantees.
            passed = False
    return not passed and passes(file, scenario)


def fails_in_a_copy(game, clause, new_line, folder, cases):
    """Whether a scenario notices the clause's line being replaced, in a copy of the pack."""
    copy = shutil.copytree(built_in_games()[game], folder / game)
    path = copy / Path(clause.cell.file).name
    lines = path.read_text("utf-8").split("\n")
    lines[clause.cell.line - 1] = new_line
    path.write_text("\n".join(lines), "utf-8")
    opened = cache(lambda path: open_file(path, str(copy)))
    for file, scenario, *_ in cases:
        outcome = opened(file.path).run(scenario)
        if outcome.status != "passed" and passes(file, scenario):
            return outcome.status
    return None


@pytest.mark.parametrize(("game", "clause"), CLAUSES)
def test_deleting_a_clause_fails_a_scenario(game, clause, tmp_path):
    cases = likeliest_first(game, clause)
    tried = cases[:20] if clause.keyword else cases
    if any(fails_without(clause, file, scenario) for file, scenario, *_ in tried):
        return
    try:  # Besides what it does, a clause may be all that makes a keyword a word.
        assert fails_in_a_copy(game, clause, "", tmp_path, cases), clause.cell.value
    except InputError:
        assert clause.keyword, "only a keyword's clause can be needed to read the others"


@pytest.mark.parametrize(("game", "marker", "old", "new"), EDITS)
def test_editing_a_clause_changes_the_game(game, marker, old, new, tmp_path):
    texts = {clause: clause.cell.value for clause in load_pack(game).clauses}
    clause = next(each for each, text in texts.items() if marker in text and old in text)
    before, _, after = texts[clause].rpartition(old)
    cases = likeliest_first(game, clause)
    assert fails_in_a_copy(game, clause, before + new + after, tmp_path, cases) == "failed"
