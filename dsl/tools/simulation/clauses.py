"""The report's list of rules and abilities, with how often each took effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from cardlang.runtime.core.abilities import Ability, Continuous, Layer
from cardlang.runtime.core.game import Game
from cardlang.runtime.core.printed import Printed
from cardlang.runtime.match.census import Clause

from .tally import Tally


class ClauseReport(Struct, frozen=True):
    kind: str
    """`rule`, `keyword` or `card`."""
    name: str
    card: str | None
    """The id, for a card's own ability."""
    text: str
    unit: Literal["times", "turns"]
    """Continuous text is counted by the turns in which it applied."""
    count: int
    games: int


def clause_reports(game: Game, cards: Iterable[Printed], tally: Tally) -> list[ClauseReport]:
    """Every rule, and all the text of these cards: those that never took effect are listed too."""
    known = dict(_clauses(game, cards))
    others = dict(_clauses(game, game.cards.values())) if tally.effects.keys() - known else {}
    reports = []
    for clause in [*known, *sorted(tally.effects.keys() - known)]:
        kind, name, text = clause
        card = game.cards.get(name) if kind == "card" else None
        ability = known.get(clause) or others.get(clause)
        reports.append(
            ClauseReport(
                kind,
                card.name or name if card else name,
                name if kind == "card" else None,
                text,
                "turns" if isinstance(ability, Continuous) else "times",
                tally.effects[clause],
                tally.games_with[clause],
            )
        )
    return sorted(reports, key=lambda each: ("rule", "keyword", "card").index(each.kind))


def _clauses(game: Game, cards: Iterable[Printed]) -> Iterator[tuple[Clause, Ability]]:
    for rule in (each.ability for each in game.rules if _is_for_a_match(each.ability)):
        yield ("rule", rule.name or "", rule.printed), rule
    for card in cards:
        for text in (each for each in card.view.texts if _is_for_a_match(each.ability)):
            holder = ("keyword", text.keyword.name) if text.keyword else ("card", card.id)
            yield (*holder, text.ability.printed), text.ability


def _is_for_a_match(ability: Ability) -> bool:
    return not isinstance(ability, Continuous) or ability.layers != {Layer.DECK}
