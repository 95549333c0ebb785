"""Decks: laying them out for a match, and checking them against the game's clauses."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import msgspec

from cardlang.diagnostics.messages import tr

from ..concepts.deck_limits import LIMITS, Limits, Tallied
from ..core.abilities import Continuous, Layer
from ..core.concept import unique
from ..core.context import Context
from ..core.game import Game
from ..core.printed import Printed
from ..core.state import State
from ..core.things import Player, Zone
from .records import Record

MAIN = "main"
Deck = Mapping[str, Sequence[str]]
"""For each part, the id or name of every card, once for each copy."""
Parts = Mapping[str, Sequence[Printed]]


class DeckError(ValueError):
    """A deck names a card or a part that the game does not have."""


class Breach(Record, frozen=True):
    """A deck rule that is broken."""

    rule: str | None
    """The name of the rule or keyword."""
    text: str
    """The clause, or the card's text."""
    source: str | None
    """The id of the card that has the text, if it is a card's."""
    part: str
    cards: list[str]
    """The ids of the cards that were counted."""
    count: int
    least: int | None
    most: int | None


def check_deck(game: Game, deck: Deck) -> list[Breach]:
    """Every rule that the deck breaks. A legal deck breaks none."""
    return breaches(game, look_up(game, deck))


def look_up(game: Game, deck: Deck) -> Parts:
    try:
        deck = msgspec.convert(deck, dict[str, list[str]])
    except msgspec.ValidationError:
        raise DeckError(tr("a deck maps each of its parts to a list of ids or names")) from None
    known = parts_of(game)
    found: dict[str, list[Printed]] = {}
    for part, wanted in deck.items():
        name = MAIN if part == game.spec.roles["deck"] else part
        if name not in known:
            raise DeckError(tr("a deck has no part {part} in this game", part=part))
        for each in wanted:
            if (printed := game.find(each)) is None:
                raise DeckError(tr("no card has the id or name {card}", card=each))
            found.setdefault(name, []).append(printed)
    return found


def parts_of(game: Game) -> list[str]:
    """`main`, and each other zone that a deck rule names."""
    return unique([MAIN, *(_part(game, zone) for zone in _limits(State(game, 0)).parts)])


def lay_out(state: State, player: Player, parts: Parts) -> None:
    for part, cards in parts.items():
        zone = player.zones[state.spec.roles["deck"] if part == MAIN else part]
        for printed in cards:
            state.create(printed, zone)


def breaches(game: Game, parts: Parts) -> list[Breach]:
    state = State(game, 0)
    lay_out(state, state.players[0], parts)
    limits = _limits(state)
    exempt = set(limits.exempt)
    found: list[Breach] = []
    for each in limits.tallies:
        waived = each.copies and exempt.issuperset(each.cards)
        if not (waived or each.bound.covers(len(each.cards))):
            found.append(_breach(game, each))
    # Each copy of a card says the same thing.
    return list({(b.text, b.part, *b.cards): b for b in reversed(found)}.values())[::-1]


def _limits(state: State) -> Limits:
    limits = state.data[LIMITS] = Limits()
    derived, player = state.derived, state.players[0]
    texts = [Context(state, player, None, rule) for rule in state.game.rules]
    texts += [Context(state, player, c, text) for c in state.cards for text in state.view(c).texts]
    derived.layer = derived.stage = Layer.DECK
    for ctx in texts:
        ability = ctx.text.ability if ctx.text else None
        if isinstance(ability, Continuous) and Layer.DECK in ability.layers:
            ability(ctx)
    return limits


def _part(game: Game, zone: Zone) -> str:
    return MAIN if zone.name == game.spec.roles["deck"] else zone.name


def _breach(game: Game, tallied: Tallied) -> Breach:
    text, source = tallied.ctx.text, tallied.ctx.source
    assert text is not None
    return Breach(
        text.keyword.name if text.keyword else text.ability.name,
        text.ability.printed,
        source.printed.id if source else None,
        _part(game, tallied.zone),
        unique(card.printed.id for card in tallied.cards),
        len(tallied.cards),
        tallied.bound.least,
        tallied.bound.most,
    )
