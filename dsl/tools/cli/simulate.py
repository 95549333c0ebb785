"""`cardlang simulate`."""

from __future__ import annotations

from contextlib import closing
from dataclasses import replace
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr

from ._extras import lacks_extra
from ._options import (
    BlankUncompiled,
    ConfigFile,
    ExtraSets,
    Format,
    GameName,
    OutputFormat,
    Plugins,
    Sheet,
)
from ._output import FAULTY, FINE, UNUSABLE, complain, print_json, say, show

if TYPE_CHECKING:
    from cardlang.runtime.core.game import Game

    from ..simulation.report import Report

SUMMARY = tr("Play whole games between bots, and report on the decks' balance.")
MAX_JOBS = 256
INTERRUPTED = 130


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
    opponent: Annotated[
        BotName | None, typer.Option(help=tr("Another bot for the second deck."))
    ] = None,
    swap_seats: Annotated[
        bool, typer.Option(help=tr("The decks change seats every other game."))
    ] = True,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_JOBS,
            metavar="N",
            help=tr("How many processes. A long run uses every core by default."),
        ),
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=tr("Play on this Dask cluster."))
    ] = None,
    max_decisions: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=tr("A longer game is counted as unfinished.")),
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help=tr("Write the report as a page too."))
    ] = None,
    failures: Annotated[
        Path, typer.Option(metavar="FOLDER", help=tr("Where games that raise are saved."))
    ] = Path("failed-games"),
    replay: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=tr("Play one such game again, and no other.")),
    ] = None,
    output_format: OutputFormat = Format.text,
    blank_uncompiled: BlankUncompiled = False,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.decks import Table, game_of, pack_decks
    from cardlang.compiler.loader import Loader
    from cardlang.files.outputs import Kind, check_outputs
    from cardlang.files.paths import distinct_names

    from ..progress import Bar
    from ..simulation import MAX_DECISIONS, Simulation
    from ..simulation.faults import save
    from ..simulation.report import report
    from ..simulation.run import run
    from ..simulation.signals import Interruption
    from ..simulation.summary import standing
    from ..simulation.tally import Tally

    if decks and len(decks) != 2:
        raise typer.BadParameter(tr("name two decks, or none"))
    if replay and (html or scheduler or output_format is Format.json):
        raise typer.BadParameter(tr("--replay plays one game here, and writes no report"))
    if scheduler is not None:
        if not scheduler.strip():
            raise typer.BadParameter(tr("--scheduler needs an address, such as tcp://HOST:8786"))
        if jobs and jobs > 1:
            raise typer.BadParameter(tr("a cluster has its own workers: leave out --jobs"))
        if lacks_extra("cluster", "distributed"):
            return UNUSABLE
    check_outputs([(html, Kind.BALANCE_PAGE)], [*(decks or []), *(sets or [])])
    loader = Loader(game, sheet, config, plugins or ())
    pack = game_of(loader, decks or [], sets or [])
    decks = decks or pack_decks(pack)
    table = Table(loader, pack, decks, sets or [], blank_uncompiled)
    if faults := list(dict.fromkeys(fault for deck in table.decks for fault in deck.faults)):
        show(faults)
        if output_format is Format.json:
            print_json({"diagnostics": [each.to_json() for each in faults]})
        return FAULTY
    broken = [table.broken_rules(deck) for deck in table.decks]
    show(replace(each, severity="warning") for each in dict.fromkeys(chain(*broken)))
    limit = max_decisions or MAX_DECISIONS
    if replay:
        return _replay(table.game, replay, limit)
    bots = (bot.value, (opponent or bot).value)
    parts = [deck.parts for deck in table.decks]
    simulation = Simulation(table.source, parts, seed, bots, limit, swap_seats)
    with Interruption() as interruption:  # A second Ctrl-C must not cut the report short.
        with closing(Bar()) as bar:

            def progress(tally: Tally) -> None:
                bar.update(tally.games, games, standing(tally))

            tally = run(simulation, games, jobs, scheduler, progress, complain, interruption)
        if tally.stopped_by:
            complain(f"{tr('error')}: {tally.stopped_by}")
            if not tally.games:
                return UNUSABLE
        saved = save(tally, failures, lambda why: show([replace(why, severity="warning")]))
        found = report(simulation, tally, games, distinct_names(decks), saved)
        _publish(found, simulation.game, broken, output_format, html)
    if found.interrupted:
        return UNUSABLE if tally.stopped_by else INTERRUPTED
    return FAULTY if found.failed else FINE


def _publish(
    report: Report,
    game: Game,
    broken: list[list[Diagnostic]],
    output_format: Format,
    html: Path | None,
) -> None:
    """Each is tried even if the other fails: Ctrl-C may have ended the reader of a pipe."""
    from msgspec import to_builtins

    from cardlang.files.writing import write_atomic

    from ..simulation.page import page
    from ..simulation.summary import lines

    try:
        if html:
            write_atomic(html, page(report, game, broken).encode("utf-8", "replace"))
    finally:
        if output_format is Format.json:
            print_json(to_builtins(report))
        else:
            say(*lines(report))


def _replay(game: Game, path: Path, max_decisions: int) -> int:
    from traceback import format_exception

    from ..blanks import blanked_in
    from ..simulation.faults import reproduce

    for line in blanked_in(game):
        say(line)
    if error := reproduce(game, path, max_decisions):
        say(tr("The game fails:"))
        say(*"".join(format_exception(error)).splitlines())
        return FAULTY
    say(tr("The game plays without a fault."))
    return FINE
