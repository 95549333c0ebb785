"""`cardlang lsp`."""

from __future__ import annotations

from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._extras import lacks_extra
from ._options import GameName, Plugins
from ._output import FAULTY, FINE, UNUSABLE

SUMMARY = tr("Serve an editor over standard input and output.")


def command(
    game: GameName = None,
    plugins: Plugins = None,
    stdio: Annotated[
        bool, typer.Option("--stdio", help=tr("Changes nothing; some editors always pass it."))
    ] = True,
) -> int:
    if lacks_extra("lsp", "pygls"):
        return UNUSABLE
    from ..editor.lsp.server import create

    server = create(game, plugins or ())
    server.start_io()
    return FINE if server.was_shut_down else FAULTY
