"""`cardlang play`."""

from __future__ import annotations

import io
import sys
import warnings
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from ._options import BlankUncompiled, ConfigFile, ExtraSets, GameName, Plugins, Sheet
from ._output import FAULTY, FINE, say, show

if TYPE_CHECKING:
    from cardlang.compiler.loader import Loader
    from cardlang.packs.pack import Pack
    from cardlang.runtime import Replay

    from ..play.solo_match import SetUp


class Bot(StrEnum):
    random = "random"
    greedy = "greedy"


SUMMARY = tr("Play a game in the terminal, against a bot.")


def command(
    decks: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[DECK [DECK]]", help=tr("Yours, then the bot's. By default, the pack's.")
        ),
    ] = None,
    game: GameName = None,
    sets: ExtraSets = None,
    seed: Annotated[
        int | None, typer.Option(min=0, max=2**53, metavar="S", help=tr("Fixes the shuffles."))
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help=tr("Go on with a saved match."))
    ] = None,
    bot: Annotated[
        Bot | None,
        typer.Option(help=tr("Your opponent. By default, random, or that of the saved match.")),
    ] = None,
    blank_uncompiled: BlankUncompiled = False,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    from cardlang.compiler.decks import Table, pack_decks
    from cardlang.compiler.loader import Loader
    from cardlang.runtime import Match, ReplayError

    from ..play.console import Console
    from ..play.solo_match import Sitting, read_saved

    if decks and len(decks) > 2:
        raise typer.BadParameter(tr("name at most two decks"))
    if resume and (decks or game or sets or sheet or seed is not None):
        raise typer.BadParameter(tr("a saved match has its own game, decks, sets and seed"))
    saved = read_saved(resume) if resume else None
    loader = Loader(game, sheet, config, plugins or ())
    set_up = saved.set_up if saved else _set_up(decks or [], sets or [], sheet, loader)
    loader = replace(loader, game=set_up.game, sheet=set_up.sheet)
    pack = loader.pack_for_folder(Path())
    if saved:
        _check_plugins(pack, saved.replay, Location(str(resume)))
    paths = [pack_decks(pack)[d != "1"] if d.isdigit() else Path(d) for d in set_up.decks]
    blanks = blank_uncompiled or bool(saved and saved.replay.blanked)
    table = Table(loader, pack, paths, [*map(Path, set_up.sets)], blanks)
    if faults := list(dict.fromkeys(fault for deck in table.decks for fault in deck.faults)):
        show(faults)
        return FAULTY
    broken = dict.fromkeys(each for deck in table.decks for each in table.broken_rules(deck))
    show(replace(each, severity="warning") for each in broken)
    try:
        if saved:
            with warnings.catch_warnings(record=True, action="always") as caught:
                match = Match.from_replay(table.game, saved.replay)
            where = Location(str(resume))
            show(
                Diagnostic("saved-match", str(w.message), where, severity="warning") for w in caught
            )
        else:
            match = Match(table.game, [deck.parts for deck in table.decks], seed)
    except ReplayError as error:
        raise InputError(Diagnostic("saved-match", str(error), Location(str(resume)))) from None
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    opponent = bot.value if bot else saved.bot if saved else "random"
    sitting = Sitting(table.game, match, set_up, saved.stops if saved else (), opponent)
    Console(sitting, _clauses(pack), _read_line, say, resume).run()
    return FINE


def _read_line(prompt: str) -> str:
    """What comes from a pipe is echoed, so that the output reads as a transcript."""
    line = input(prompt)
    if not sys.stdin.isatty():
        say(line)
    return line


def _check_plugins(pack: Pack, replay: Replay, where: Location) -> None:
    """Before any card is refused for want of one. A saved match cannot make code run."""
    from cardlang.runtime.match.replays import ReplayError, check_plugins

    try:
        check_plugins(pack.registry, replay)
    except ReplayError as error:
        hint = tr("give the same --plugin as when it was saved")
        raise InputError(Diagnostic("saved-match", str(error), where, hint=hint)) from None


def _set_up(decks: list[Path], sets: list[Path], sheet: list[str] | None, loader: Loader) -> SetUp:
    from cardlang.compiler.decks import game_of
    from cardlang.packs.pack import built_in_games

    from ..play.solo_match import SetUp

    pack = game_of(loader, decks, sets)
    names = {folder: name for name, folder in built_in_games().items()}
    named = [str(deck.absolute()) for deck in decks]
    if len(named) == 1 and not pack.files("decks/*.txt"):
        named *= 2
    named += ["1", "2"][len(named) :]
    game = names.get(pack.folders[0]) or str(pack.folders[0].absolute())
    return SetUp(game, named, [*map(str, sets)], sheet).moved(Path(), Path())


def _clauses(pack: Pack) -> dict[str, list[str]]:
    from cardlang.runtime.core.printed import fold

    clauses: dict[str, list[str]] = {}
    for clause in pack.clauses:
        name = fold(clause.keyword.name) if clause.keyword else ""
        clauses.setdefault(name, []).append(clause.cell.value)
    return clauses
