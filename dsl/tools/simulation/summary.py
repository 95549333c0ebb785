"""The balance report in words, for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wcwidth import wcswidth

from cardlang.diagnostics.messages import tr
from cardlang.diagnostics.rendering import printable

from ..blanks import blanked_notice, card_title
from .estimates import Effect, Rate
from .estimates import rate as rate_of
from .report import CardReport, DeckReport, Report
from .tally import Tally

NONE = "-"
FAULTS_SHOWN = 5
MANY_UNFINISHED = 0.1
"""As a share of the games."""


def percent(rate: Rate) -> str:
    return NONE if rate.rate is None else f"{rate.rate:.1%}"


def span(rate: Rate) -> str:
    if rate.low is None or rate.high is None:
        return ""
    return f"({100 * rate.low:.1f}-{100 * rate.high:.1f})"


def points(effect: Effect | None) -> str:
    return f"{100 * effect.value:+.1f}" if effect else NONE


def points_span(effect: Effect | None) -> str:
    return f"({100 * effect.low:+.1f}, {100 * effect.high:+.1f})" if effect else ""


def title(card: CardReport) -> str:
    return card_title(card.name, card.id)


def verdict(card: CardReport) -> str:
    return {"strong": tr("strong"), "weak": tr("weak"), None: ""}[card.stands_out]


def bot_title(deck: DeckReport) -> str:
    return {"greedy": tr("greedy"), "random": tr("random")}.get(deck.bot, deck.bot)


def deck_title(report: Report, deck: DeckReport) -> str:
    """Its number tells a deck from itself, and its bot is named where the two differ."""
    first, second = report.decks
    bot = f" ({bot_title(deck)})" if first.bot != second.bot else ""
    return f"#{1 if deck is first else 2} {deck.name}{bot}"


def deck_rates(report: Report, deck: DeckReport) -> dict[str, Rate]:
    rates = {
        tr("Win rate"): deck.won,
        tr("Going first"): deck.won_going_first,
        tr("Going second"): deck.won_going_second,
    }
    if report.swap_seats:
        rates |= {tr("As p1"): deck.won_as_p1, tr("As p2"): deck.won_as_p2}
    return rates


def card_headings() -> list[str]:
    return [
        tr("Card"),
        tr("Copies"),
        tr("Drawn"),
        tr("Won when drawn"),
        tr("Played"),
        tr("Won when played"),
        tr("Effect"),
    ]


def standing(tally: Tally) -> str:
    """Of a run that is under way."""
    told = tr("wins {first}:{second}", first=tally.wins[0], second=tally.wins[1])
    return f"{told} {tr('failed {count}', count=tally.failed)}" if tally.failed else told


def totals(report: Report) -> list[str]:
    return [
        tr(
            "{draws} drawn, {unfinished} unfinished",
            draws=report.draws,
            unfinished=report.unfinished,
        ),
        tr(
            "{games} games, {turns} turns and {decisions} decisions in {seconds} s",
            games=report.games,
            turns=report.turns,
            decisions=report.decisions,
            seconds=f"{report.seconds:.1f}",
        ),
    ]


def cautions(report: Report) -> Iterator[str]:
    titles = {card.id: title(card) for deck in report.decks for card in deck.cards}
    yield from blanked_notice(titles[each] for each in report.blanked)
    if report.interrupted:
        yield tr(
            "Interrupted: {games} of {requested} games were played.",
            games=report.games,
            requested=report.requested,
        )
    if report.unfinished > MANY_UNFINISHED * report.games:
        yield tr(
            "{count} of {games} games did not finish, and count in no rate, so the rates may "
            "mislead. Raise --max-decisions, or look for a stalemate.",
            count=report.unfinished,
            games=report.games,
        )
    if report.failed:
        yield tr("Games that failed, and count in no rate: {count}", count=report.failed)
    for deck in report.decks:
        if deck.won_going_first.of >= 10 and not (deck.won_going_second.of or report.swap_seats):
            yield tr(
                "{deck} always went first, so its strength and the first turn's worth are mixed "
                "up. Leave out --no-swap-seats.",
                deck=deck_title(report, deck),
            )


def headline(report: Report) -> str:
    """A deck is the stronger if the interval of its share of the wins lies above a half."""
    decided = sum(report.wins)
    if not decided:
        return tr("No game had a winner, so the decks cannot be compared.")
    wins, deck = max(zip(report.wins, report.decks, strict=True), key=lambda pair: pair[0])
    share = rate_of(wins, decided)
    values = {"deck": deck_title(report, deck), "rate": _with_span(share)}
    if share.low is not None and share.low > 0.5:
        return tr("{deck} is stronger: it won {rate} of the games that had a winner.", **values)
    return tr(
        "It is too close to call: {deck} won {rate} of the games that had a winner.", **values
    )


def judged(report: Report) -> str:
    cards = [card for deck in report.decks for card in deck.cards if card.copies]
    count = sum(card.effect is not None for card in cards)
    return tr("{count} of the decks' {total} cards could be judged.", count=count, total=len(cards))


def first_player(report: Report) -> str:
    return tr(
        "The first player won {rate} of the games that had a winner.",
        rate=_with_span(report.first_player),
    )


def length(report: Report) -> str:
    assert report.length is not None
    return tr(
        "A game lasts {mean} turns and {decisions} decisions on average. "
        "The median is {median} turns, and 8 games in 10 take {low} to {high}.",
        mean=f"{report.length.mean:.1f}",
        decisions=f"{report.length.mean_decisions:.0f}",
        median=report.length.median,
        low=report.length.p10,
        high=report.length.p90,
    )


def standing_out(report: Report) -> list[tuple[DeckReport, CardReport]]:
    """The greatest effect first, of either sign."""
    found = [(deck, card) for deck in report.decks for card in deck.cards if card.stands_out]
    return sorted(found, key=lambda each: -abs(each[1].effect.value) if each[1].effect else 0)


def none_stands_out(report: Report) -> str:
    if any(card.effect for deck in report.decks for card in deck.cards):
        return tr("No card stands out.")
    return tr("No card can be judged: that takes more games, with both wins and losses.")


def undecided(report: Report) -> str:
    """How many more games the verdicts need. Empty if no card that has an effect needs any."""
    needs = [c.more_games for deck in report.decks for c in deck.cards if c.more_games is not None]
    if not any(needs):
        return ""
    step = 10 ** max(len(str(max(needs))) - 2, 0)
    return tr(
        "Cards with no verdict yet: {count}. About {games:,} more games would settle them all.",
        count=sum(map(bool, needs)),
        games=-(-max(needs) // step) * step,
    )


def legend() -> list[str]:
    return [
        tr("Rates count the games that ended. In brackets are 95% intervals."),
        tr(
            "Effect: the points of win rate that each copy drawn adds, beyond the deck's median "
            "card."
        ),
    ]


def fault_lines(report: Report) -> Iterator[str]:
    for fault in report.faults[:FAULTS_SHOWN]:
        told = tr("game {number}: {error}", number=fault.game, error=fault.error)
        yield f"{told} -> {fault.replay}" if fault.replay else told
    if (more := report.failed - FAULTS_SHOWN) > 0:
        yield tr("and {count} more", count=more)


def lines(report: Report) -> Iterator[str]:
    """The whole report, for a terminal."""
    seats = ("p1/p2", "p2/p1") if report.swap_seats else ("p1", "p2")
    for seat, deck, wins in zip(seats, report.decks, report.wins, strict=True):
        share = f"{wins / report.games:.1%}" if report.games else NONE
        yield tr(
            "{seat} {deck}: {wins} wins ({share})",
            seat=seat,
            deck=deck.name,
            wins=wins,
            share=share,
        )
    yield from totals(report)
    if report.length:
        yield from _balance(report)
    if said := [*cautions(report), *(f"  {line}" for line in fault_lines(report))]:
        yield from ["", *said]


def _balance(report: Report) -> Iterator[str]:
    for deck in report.decks:
        yield from ["", deck_title(report, deck)]
        yield from _table([[*card_headings(), ""], *map(_card_row, deck.cards)])
    rows = [
        [deck_title(report, deck), *map(_with_span, deck_rates(report, deck).values())]
        for deck in report.decks
    ]
    yield from ["", *legend(), ""]
    yield from _table([["", *deck_rates(report, report.decks[0])], *rows])
    yield from ["", first_player(report), length(report), ""]
    if found := standing_out(report):
        yield tr("Cards that stand out")
        yield from _table(
            [
                [title(card), deck_title(report, deck), _effect(card), verdict(card)]
                for deck, card in found
            ]
        )
    else:
        yield none_stands_out(report)
    yield from filter(None, [undecided(report)])


def _with_span(rate: Rate) -> str:
    return f"{percent(rate)} {span(rate)}".strip()


def _effect(card: CardReport) -> str:
    return f"{points(card.effect)} {points_span(card.effect)}".strip()


def _card_row(card: CardReport) -> list[str]:
    return [
        title(card),
        str(card.copies),
        percent(card.drawn),
        _with_span(card.won_when_drawn),
        percent(card.played),
        _with_span(card.won_when_played),
        _effect(card),
        verdict(card),
    ]


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column is set to the left, and the others to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(wcswidth, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        gaps = [" " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True)]
        rest = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join(["", row[0] + gaps[0], *rest]).rstrip()
