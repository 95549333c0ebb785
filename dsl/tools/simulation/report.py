"""The balance report, as the records that `--format json` prints."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, Literal

from msgspec import Struct

from cardlang.runtime.core.game import Game
from cardlang.runtime.match.decks import MAIN, Parts

from .clauses import ClauseReport, clause_reports
from .estimates import Effect, Rate, Slope, effects, rate, slope
from .games import Simulation
from .tally import DeckTally, Tally


class CardReport(Struct, frozen=True):
    id: str
    name: str
    copies: int
    """0 for a card that the deck's player created, or took from the other."""
    drawn: Rate
    played: Rate
    won_when_drawn: Rate
    won_when_played: Rate
    effect: Effect | None
    stands_out: Literal["strong", "weak"] | None
    more_games: int | None = None
    """About how many a verdict needs: 0 once there is one, and None if there is no `effect`."""


class DeckReport(Struct, frozen=True):
    name: str
    bot: str
    won: Rate
    won_as_p1: Rate
    won_as_p2: Rate
    won_going_first: Rate
    won_going_second: Rate
    cards: list[CardReport]
    """From the greatest effect down."""


class Length(Struct, frozen=True):
    """In turns, but for `mean_decisions`."""

    mean: float
    least: int
    p10: int
    median: int
    p90: int
    most: int
    mean_decisions: float
    counts: list[tuple[int, int]]
    """Each length, with its number of games."""


class FaultReport(Struct, frozen=True):
    game: int
    error: str
    replay: str | None
    """Its file, if that could be written."""


class Report(Struct, frozen=True):
    """Rates and lengths count only the games that ended in a win or a draw."""

    games: int
    wins: list[int]
    draws: int
    unfinished: int
    decisions: int
    turns: int
    seconds: float
    failed: int
    requested: int
    interrupted: bool
    seed: int
    swap_seats: bool
    first_player: Rate
    """Wins of whoever had the first turn, of the games that were won."""
    length: Length | None
    decks: list[DeckReport]
    faults: list[FaultReport]
    clauses: list[ClauseReport]
    blanked: list[str] = []
    """The ids of the cards that played with no text."""


def report(
    simulation: Simulation,
    tally: Tally,
    requested: int,
    names: Sequence[str],
    faults: Sequence[FaultReport] = (),
) -> Report:
    copies = [_copies(parts) for parts in simulation.parts]
    slopes = [_slopes(*each) for each in zip(tally.decks, simulation.parts, strict=True)]
    decks = [
        _deck(
            names[n],
            simulation.bots[n],
            deck,
            _cards(simulation.game, deck, copies[n], effects(slopes[n], sum(map(len, slopes)))),
        )
        for n, deck in enumerate(tally.decks)
    ]
    first = sum(deck.won_going_first.count for deck in decks)
    second = sum(deck.won_going_second.count for deck in decks)
    return Report(
        tally.games,
        tally.wins,
        tally.draws,
        tally.unfinished,
        tally.decisions,
        tally.turns,
        tally.seconds,
        tally.failed,
        requested,
        tally.games < requested,
        simulation.seed,
        simulation.swap_seats,
        rate(first, first + second),
        _length(tally),
        decks,
        list(faults),
        clause_reports(
            simulation.game, map(simulation.game.cards.__getitem__, copies[0] | copies[1]), tally
        ),
        simulation.game.blanked,
    )


def _copies(parts: Parts) -> Counter[str]:
    return Counter(card.id for cards in parts.values() for card in cards)


def _slopes(deck: DeckTally, parts: Parts) -> dict[str, Slope]:
    """Only the main part is shuffled and drawn from."""
    cards = dict.fromkeys(card.id for card in parts.get(MAIN, ()))
    found = {card: slope(deck.sizes, deck.drawn.get(card, {})) for card in cards}
    return {card: each for card, each in found.items() if each}


def _won(counts: Mapping[tuple[Any, bool], int], case: object) -> Rate:
    wins = counts.get((case, True), 0)
    return rate(wins, wins + counts.get((case, False), 0))


def _deck(name: str, bot: str, deck: DeckTally, cards: list[CardReport]) -> DeckReport:
    p1, p2 = _won(deck.seats, 0), _won(deck.seats, 1)
    won = rate(p1.count + p2.count, p1.of + p2.of)
    first, second = _won(deck.orders, True), _won(deck.orders, False)
    return DeckReport(name, bot, won, p1, p2, first, second, cards)


def _cards(
    game: Game, deck: DeckTally, copies: Counter[str], found: Mapping[str, Effect]
) -> list[CardReport]:
    games, cards = deck.seats.total(), []
    others = {*deck.drawn, *(card for card, _ in deck.played)} & game.cards.keys() - copies.keys()
    for card in [*copies, *sorted(others)]:
        counts, effect = deck.drawn.get(card, Counter()), found.get(card)
        drawn = rate(sum(n for (*_, won), n in counts.items() if won), counts.total())
        played = _won(deck.played, card)
        cards.append(
            CardReport(
                card,
                game.cards[card].name,
                copies[card],
                rate(drawn.of, games),
                rate(played.of, games),
                drawn,
                played,
                effect,
                effect.verdict if effect else None,
                effect.more_games(games) if effect else None,
            )
        )
    return sorted(cards, key=lambda card: (0, -card.effect.value) if card.effect else (1, 0))


def _length(tally: Tally) -> Length | None:
    counts, games = sorted(tally.lengths.items()), tally.lengths.total()
    if not games:
        return None
    within = list(accumulate(count for _, count in counts))
    p10, median, p90 = (counts[bisect_left(within, games * n / 10)][0] for n in (1, 5, 9))
    mean = round(sum(turns * count for turns, count in counts) / games, 2)
    decisions = round(tally.finished_decisions / games, 2)
    return Length(mean, counts[0][0], p10, median, p90, counts[-1][0], decisions, counts)
