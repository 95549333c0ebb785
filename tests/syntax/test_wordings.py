"""Whatever the Japanese lexicon can say, Chinese can too, unless the manual says why not."""

import re
from functools import cache
from pathlib import Path

from cardlang.compiler.cards import Compiler, compile_card
from cardlang.files.sets import read_set
from cardlang.packs.pack import load_pack
from cardlang.packs.vocabulary import language_words
from cardlang.syntax import nodes
from cardlang.syntax.row_names import FORMS, NAMED, NODE_TYPES
from cardlang.syntax.signatures import signatures

HERE = Path(__file__).parent
PAGE = HERE.parents[1] / "docs" / "language" / "chinese.md"

# Their words only steer linking, or their phrase is folded into another: no tree holds them.
SCAFFOLDING = {
    "Control",
    "Departure",
    "NextPeriod",
    "Print",
    "come_to",
    "FacetOf",
    "all_same",
    "all_different",
    "stat_line",
}
JAPANESE_SCAFFOLDING = {"a_turn", "effect_of_text", "same_name", "same_stats"}


@cache
def named_by(code: str, gated: bool = True) -> frozenset[str]:
    """The concepts that the rows of a language's lexicon name. A gated file has `needs`."""
    files = [each for each in language_words(code) if gated or "needs" not in each]
    return frozenset(re.findall(r"(\w+)\(", repr(files))) & signatures().keys()


def particular_to_gundam_war() -> set[str]:
    section = PAGE.read_text(encoding="utf-8").split("## What has no Chinese wording")[1]
    rows = (line for line in section.splitlines() if line.startswith("|"))
    return {name for row in rows for name in re.findall(r"`(\w+)`", row.split("|")[1])}


def test_a_concept_has_a_chinese_wording_or_is_listed_as_having_none() -> None:
    assert named_by("ja") - named_by("zh") - JAPANESE_SCAFFOLDING == particular_to_gundam_war()


def test_what_is_listed_belongs_to_a_mechanic_that_only_gundam_war_has() -> None:
    modules = {signatures()[name].concept.module for name in particular_to_gundam_war()}
    mechanics = {module.partition(".mechanics.")[2].partition(".")[0] for module in modules}
    assert mechanics == {"deck_life", "squad_battle"}


def test_each_concept_of_both_languages_is_in_a_pair() -> None:
    parser = load_pack(str(HERE / "packs" / "zh")).parser
    lines = (line for p in HERE.glob("pairs/*.tsv") for line in p.read_text("utf-8").splitlines())
    texts = [line.split("\t")[1] for line in lines if line and not line.startswith("#")]
    parts = (node for text in texts for line in parser.parse(text) for node in line.walk())
    paired = {node.concept for node in parts if isinstance(node, nodes.Call)}
    assert (named_by("ja", False) & named_by("zh", False)) - paired == SCAFFOLDING


def test_the_two_hearthstone_packs_house_cards_mean_the_same() -> None:
    """These stand for pairs of the gated files' wording, which no one game can hold."""

    def meanings(game: str) -> dict[str, object]:
        pack = load_pack(game)
        cards, compiler = (
            read_set(pack.folders[0] / "sets/house.yaml", pack.headers),
            Compiler(pack),
        )
        return {each.id: compile_card(compiler, each).meanings for each in cards.cards}

    ja, zh = meanings("hearthstone"), meanings("hearthstone-zh")
    # The others name the cards that they create.
    assert [each for each in ja if ja[each] != zh[each]] == ["HS-04", "HS-17"]


def test_no_two_forms_or_nodes_share_a_name() -> None:
    named = {pair for pair in NAMED if pair[0] in FORMS | NODE_TYPES}
    assert len(named) == len(FORMS) + len(NODE_TYPES)
