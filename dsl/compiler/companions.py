"""The cards that must be compiled with others, though no deck or scenario lists them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardlang.files.source import SourceCard
from cardlang.runtime.core.game import Game
from cardlang.semantics import meaning as m
from cardlang.semantics.normal_forms import is_call

from .cards import CompiledCard


class Creations(NamedTuple):
    """What a card's text can create."""

    named: set[str]
    """Names or ids of cards that must exist."""
    described: set[str]
    """Names of cards that lend a description their other fields, if they exist."""
    anything: bool


def creations(card: CompiledCard, game: Game) -> Creations:
    inside = [node for lines in card.meanings.values() for line in lines for node in line.walk()]
    designs = [each for each in inside if isinstance(each, m.Apply) and each.concept == "Design"]
    confined = game.spec.mechanics.get("creation", {}).get("confined", ())
    return Creations(
        {each.subject.value for each in designs if not each.get("stats")},
        {each.subject.value for each in designs if each.get("stats")},
        card.fields.get("type") not in confined and any(is_call(e, "RandomCards") for e in inside),
    )


def called_for(cards: Iterable[SourceCard], game: Game) -> Iterator[SourceCard]:
    """Those that a mechanic may bring in by itself."""
    asks = game.hooks("calls_for")
    for card in cards if asks else ():
        fields = {name: cell.value for name, cell in card.cells.items()}
        if any(ask(fields) for ask in asks):
            yield card
