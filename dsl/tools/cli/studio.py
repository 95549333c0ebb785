"""`cardlang studio`."""

from __future__ import annotations

import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from zlib import crc32

import typer

from cardlang.diagnostics.messages import tr

from ._extras import lacks_extra
from ._options import ConfigFile, GameName, Plugins, Sheet
from ._output import FINE, UNUSABLE, complain

_USUAL_PORTS = range(20000, 32000)

SUMMARY = tr("Write and try cards in a browser, on this computer only.")


def command(
    path: Annotated[Path, typer.Argument(metavar="SET", help=tr("The set to edit."))],
    game: GameName = None,
    scenarios: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=tr("Where to save scenarios. By default, beside the set.")
        ),
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help=tr("By default, any free port."))] = 0,
    browser: Annotated[bool, typer.Option(help=tr("Open the page in a browser."))] = True,
    sheet: Sheet = None,
    config: ConfigFile = None,
    plugins: Plugins = None,
) -> int:
    if lacks_extra("studio", "starlette", "uvicorn"):
        return UNUSABLE
    import webbrowser
    from threading import Thread

    import uvicorn

    from cardlang.compiler.loader import Loader

    from ..editor.studio import Refusal
    from ..editor.studio.access import Access
    from ..editor.studio.server import application
    from ..editor.studio.workbench import Workbench

    bench = Workbench(
        path, Loader(game, sheet, config, plugins or ()), scenarios or _scenarios_for(path)
    )
    try:
        listener = _listener(port, path)
    except OSError as error:
        complain(tr("error: cannot use port {port}: {reason}", port=port, reason=error.strerror))
        return UNUSABLE
    access = Access(listener.getsockname()[1])
    try:
        app = application(bench, access)
    except Refusal as error:
        complain(f"{tr('error')}: {error}")
        listener.close()
        return UNUSABLE
    print(tr("The studio is at {url} (Ctrl+C stops it).", url=access.address), flush=True)
    if browser:
        Thread(target=webbrowser.open, args=[access.single_use_address()], daemon=True).start()
    settings = uvicorn.Config(app, log_level="warning", proxy_headers=False)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(settings).run([listener])
    return FINE


def _listener(port: int, path: Path) -> socket.socket:
    """A set gets the same port each time if it is free, since a browser keeps by port whatever
    was typed while the studio was down."""
    if not port:
        usual = _USUAL_PORTS[crc32(bytes(path.resolve())) % len(_USUAL_PORTS)]
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", usual))
    return socket.create_server(("127.0.0.1", port))


def _scenarios_for(path: Path) -> Path:
    """Every YAML file in a `sets` folder is taken for a set."""
    if path.absolute().parent.name == "sets":
        return path.absolute().parents[1] / "scenarios" / f"{path.stem}.yaml"
    return path.with_name(f"{path.stem}.scenarios.yaml")
