"""The balance report as one HTML page, with no script and nothing to fetch."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import language, tr
from cardlang.runtime.core.game import Game

from . import summary
from .estimates import THRESHOLD
from .report import Length, Report

MAX_BARS = 40
MAX_LABELS = 14


class Bin(NamedTuple):
    start: int
    turns: str
    games: int


def page(report: Report, game: Game, broken: Sequence[Sequence[Diagnostic]] = ((), ())) -> str:
    """`broken` has the deck rules that each deck breaks."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string((files(__package__) / "page.html.jinja").read_text("utf-8"))
    bins = _bins(report.length) if report.length else []
    return template.render(
        report=report,
        game=game,
        language=language(),
        titles=_clause_titles(report, game),
        say=summary,
        words=_words(report),
        illegal=[
            tr(
                "{deck} is not a legal deck: {why}",
                deck=summary.deck_title(report, deck),
                why=" ".join(dict.fromkeys(each.hint or each.message for each in rules)),
            )
            for deck, rules in zip(report.decks, broken, strict=True)
            if rules
        ],
        bins=bins,
        label_step=ceil(len(bins) / MAX_LABELS),
        reach=_reach(report),
    )


def _clause_titles(report: Report, game: Game) -> dict[str, str]:
    """The JSON keeps the names. A rule may be named as a state is, and is not that state."""
    names = {each.name for each in report.clauses} - game.spec.states.keys()
    return {name: game.state_words.get((name, True), name) for name in names}


def _bins(length: Length) -> list[Bin]:
    width = ceil((length.most - length.least + 1) / MAX_BARS)
    games = Counter[int]()
    for turns, count in length.counts:
        games[turns - (turns - length.least) % width] += count
    return [
        Bin(start, f"{start}-{start + width - 1}" if width > 1 else str(start), games[start])
        for start in range(length.least, length.most + 1, width)
    ]


def _reach(report: Report) -> float:
    """How far the axis of effects goes each way: a whole number of 5 points."""
    effects = [card.effect for deck in report.decks for card in deck.cards if card.effect]
    return max([1, *(ceil(20 * max(-each.low, each.high)) for each in effects)]) / 20


def _words(report: Report) -> dict[str, object]:
    seats = tr("seats swapped every other game") if report.swap_seats else tr("seats fixed")
    return {
        "title": tr("Balance report"),
        "set_up": tr(
            "Seed {seed}, bots {first} and {second}, {seats}",
            seed=report.seed,
            first=summary.bot_title(report.decks[0]),
            second=summary.bot_title(report.decks[1]),
            seats=seats,
        ),
        "standing_out": tr("Cards that stand out"),
        "win_rates": tr("Win rates"),
        "first_player": tr("First player"),
        "length": tr("Game length"),
        "turns": tr("Turns"),
        "games": tr("Games"),
        "clauses": tr("What took effect"),
        "clauses_method": tr(
            "A rule or ability counts when it changes something. Continuous text, bans and "
            "replacements count once for each turn in which they apply."
        ),
        "clause_headings": [tr("Rule or ability"), tr("In all"), tr("A game"), tr("Games")],
        "in_turns": tr("turns"),
        "reading": tr("How to read this"),
        "method": [
            *summary.legend(),
            tr(
                "An effect compares only games in which the deck drew equally many cards. "
                "Its interval is widened for the number of cards. A card stands out if that "
                "interval leaves out 0 and its effect is at least {points} points.",
                points=f"{100 * THRESHOLD:g}",
            ),
            tr(
                "Long games draw more cards, and a player who is ahead plays more, so the win "
                "rates when drawn and played can mislead. All figures are of these bots' play."
            ),
        ],
    }
