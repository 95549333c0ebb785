"""The cards that must be compiled with others, though no deck or scenario lists them."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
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
    ids: set[str]
    """The members of the families that it picks from."""
    anything: bool

    def among(self, cards: Iterable[SourceCard], game: Game) -> Iterator[SourceCard]:
        """Those that it names in some way."""
        names, ids = set(map(game.plain_name, self.named)), self.ids | self.named
        parts = set(map(game.plain_name, self.described))
        for card in cards if ids or parts else ():
            name = game.plain_name(card.get("name"))
            if card.id in ids or name in names or any(part in name for part in parts):
                yield card

    def lacking(self, cards: Iterable[SourceCard], game: Game, there: Container[str]) -> list[str]:
        """What is not `there` of what it names, and of what it describes that a set has."""
        listed = {game.plain_name(card.get("name")) for card in self.among(cards, game)}
        wanted = self.named | {each for each in self.described if game.plain_name(each) in listed}
        return sorted(each for each in wanted if game.plain_name(each) not in there)


def creations(card: CompiledCard, game: Game) -> Creations:
    inside = [node for lines in card.meanings.values() for line in lines for node in line.walk()]
    calls = [each for each in inside if isinstance(each, m.Apply)]
    designs = [each for each in calls if each.concept == "Design"]
    families = [each.subject.value for each in calls if each.concept == "FromFamily"]
    settings = game.spec.mechanics.get("creation", {})
    is_random = any(is_call(each, "RandomCards", "transform_by_cost") for each in inside)
    confined = settings.get("confined", {}).get(card.fields.get("type"))
    families += [confined] if is_random and confined else []
    return Creations(
        {each.subject.value for each in designs if not each.get("stats")},
        {each.subject.value for each in designs if each.get("stats")},
        {each for name in families for each in settings.get("families", {}).get(name, ())},
        is_random and not confined,
    )


def called_for(cards: Iterable[SourceCard], game: Game) -> Iterator[SourceCard]:
    """Those that a mechanic may bring in by itself."""
    asks = game.hooks("calls_for")
    for card in cards if asks else ():
        fields = {name: cell.value for name, cell in card.cells.items()}
        if any(ask(fields) for ask in asks):
            yield card
