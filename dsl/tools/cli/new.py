"""`cardlang new`."""

from __future__ import annotations

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._options import GameName
from ._output import FINE, say

DEFAULT_GAME = "gundam-war"


class SetFormat(StrEnum):
    yaml = "yaml"
    csv = "csv"
    xlsx = "xlsx"


class TextLanguage(StrEnum):
    ja = "ja"
    zh = "zh"
    zh_tw = "zh-TW"


class Style(StrEnum):
    market = "market"
    duel = "duel"
    blocking = "blocking"


SUMMARY = tr("Start a card set, a variant or a whole game, with scenarios that pass.")


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help=tr("Where the files go."))],
    game: GameName = None,
    set_format: Annotated[
        SetFormat, typer.Option("--format", help=tr("For a set. For Excel, choose xlsx."))
    ] = SetFormat.yaml,
    extends: Annotated[
        str | None,
        typer.Option(metavar="GAME", help=tr("Start a variant, with a keyword of its own.")),
    ] = None,
    whole_pack: Annotated[bool, typer.Option("--pack", help=tr("Start a whole game."))] = False,
    language: Annotated[
        TextLanguage | None,
        typer.Option(help=tr("With --pack, the language of its cards and rules. By default, ja.")),
    ] = None,
    style: Annotated[
        Style | None, typer.Option(help=tr("With --pack, the kind of game. By default, market."))
    ] = None,
) -> int:
    from .. import new

    if sum(map(bool, (game, extends, whole_pack))) > 1:
        raise typer.BadParameter(tr("give only one of --game, --extends and --pack"))
    if set_format is not SetFormat.yaml and (extends or whole_pack):
        raise typer.BadParameter(tr("a pack's own sets are YAML: --format is for a set"))
    if language and not whole_pack:
        raise typer.BadParameter(tr("--language is for --pack; messages follow --lang"))
    if style and not whole_pack:
        raise typer.BadParameter(tr("--style is for --pack"))
    if whole_pack:
        start = new.whole_pack(folder, language or TextLanguage.ja, style or Style.market)
    elif extends:
        start = new.variant(folder, extends)
    else:
        start = new.card_set(folder, game or DEFAULT_GAME, set_format)
    new.write_new(folder, start.files)
    for name in start.files:
        say(tr("Wrote {file}.", file=folder / name))
    say("", tr("Try:"))
    if folder != Path():
        say(f"  cd {shlex.quote(str(folder))}")
    for line in start.commands:
        say(f"  cardlang {line}")
    return FINE
