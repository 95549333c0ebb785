"""`cardlang simulate`."""

from __future__ import annotations

from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..messages import tr
from ._options import ConfigFile, ExtraSets, Format, GameName, OutputFormat, Sheet
from ._output import FAULTY, FINE, print_json, say, show

if TYPE_CHECKING:
    from ..simulation import Summary

MAX_JOBS = 256


class BotName(StrEnum):
    random = "random"
    greedy = "greedy"


def command(
    decks: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[DECK DECK]", help=tr("Without them, the pack's first two.")),
    ] = None,
    game: GameName = None,
    sets: ExtraSets = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help=tr("How many games."))] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help=tr("Fixes every game of the run."))] = 0,
    bot: Annotated[BotName, typer.Option(help=tr("The bot in both seats."))] = BotName.random,
    opponent: Annotated[BotName | None, typer.Option(help=tr("Another bot for p2."))] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=MAX_JOBS, metavar="N", help=tr("How many processes."))
    ] = 1,
    max_decisions: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=tr("A longer game is counted as unfinished.")),
    ] = None,
    output_format: OutputFormat = Format.text,
    sheet: Sheet = None,
    config: ConfigFile = None,
) -> int:
    """Play whole games between bots."""
    from ..decks import Table, game_of, pack_decks
    from ..loading import Loader
    from ..simulation import MAX_DECISIONS, Simulation

    if decks and len(decks) != 2:
        raise typer.BadParameter(tr("name two decks, or none"))
    loader = Loader(game, sheet, config)
    pack = game_of(loader, decks or [], sets or [])
    decks = decks or pack_decks(pack)
    table = Table(loader, pack, decks, sets or [])
    if faults := list(dict.fromkeys(fault for deck in table.decks for fault in deck.faults)):
        show(faults)
        if output_format is Format.json:
            print_json({"diagnostics": [each.to_json() for each in faults]})
        return FAULTY
    broken = dict.fromkeys(each for deck in table.decks for each in table.broken_rules(deck))
    show(replace(each, severity="warning") for each in broken)
    bots = (bot.value, (opponent or bot).value)
    parts = [deck.parts for deck in table.decks]
    simulation = Simulation(table.source, parts, seed, bots, max_decisions or MAX_DECISIONS)
    summary = simulation.run(games, jobs)
    if output_format is Format.json:
        print_json(asdict(summary))
    else:
        _tell(summary, decks)
    return FINE


def _tell(summary: Summary, decks: list[Path]) -> None:
    for seat, deck, wins in zip(("p1", "p2"), decks, summary.wins, strict=True):
        share = f"{wins / summary.games:.1%}"
        say(
            tr(
                "{seat} {deck}: {wins} wins ({share})",
                seat=seat,
                deck=deck.name,
                wins=wins,
                share=share,
            )
        )
    say(
        tr(
            "{draws} drawn, {unfinished} unfinished",
            draws=summary.draws,
            unfinished=summary.unfinished,
        )
    )
    say(
        tr(
            "{games} games, {turns} turns and {decisions} decisions in {seconds} s",
            games=summary.games,
            turns=summary.turns,
            decisions=summary.decisions,
            seconds=f"{summary.seconds:.1f}",
        )
    )
