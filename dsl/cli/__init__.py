"""The `cardlang` command.

Every module here whose name has no leading `_` is a command, and holds a Typer function called
`command`, with its `SUMMARY`. The function returns its exit status, and imports what is heavy. An
`InputError` that it raises is shown, and exits with status 2.
"""

from __future__ import annotations

import argparse
import importlib
import os
import pkgutil
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, NoReturn

import typer

from ..diagnostics import InputError
from ..messages import CHOSEN, LANGUAGES, tr
from ._output import UNUSABLE, complain, prepare_streams, say, show
from ._usage import Command, Group, run_translated


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command, and exit with its status."""
    prepare_streams()
    arguments = _take_language(sys.argv[1:] if arguments is None else arguments)
    try:
        run_translated(_application(arguments[:1]), arguments)
    except InputError as error:
        show([error.diagnostic])
    except MemoryError:
        complain(tr("error: there is not enough memory for this input"))
    except Exception as error:
        if os.environ.get("CARDLANG_TRACEBACK"):
            raise
        complain(tr("error[internal]: cardlang itself went wrong: {error}", error=repr(error)))
        complain(tr("  = hint: set CARDLANG_TRACEBACK=1 to see where, and please report it"))
    sys.exit(UNUSABLE)


def _take_language(arguments: Sequence[str]) -> list[str]:
    """`--lang` may stand anywhere. It is read first, because the help text depends on it."""
    parser = argparse.ArgumentParser("cardlang", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = parser.parse_known_args(arguments)
    if chosen.lang:
        os.environ[CHOSEN] = chosen.lang
    return rest


def _application(wanted: Sequence[str]) -> typer.Typer:
    application = typer.Typer(
        help=tr("A compiler for card-game rules: the printed text is the source code."),
        epilog=tr("Any command takes --lang en, ja or zh. The default follows the locale."),
        cls=Group,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    application.callback()(_common_options)
    names = [each.name for each in pkgutil.iter_modules(__path__) if each.name[0] != "_"]
    for name in [name for name in names if name in wanted] or names:
        module = importlib.import_module(f".{name}", __name__)
        summary = getattr(module, "SUMMARY", None)
        application.command(name, cls=Command, help=summary)(_exiting(module.command))
    return application


def _exiting(command: Callable[..., int | None]) -> Callable[..., None]:
    @wraps(command)
    def run(**options: object) -> None:
        raise typer.Exit(command(**options) or 0)

    return run


def _show_version(asked: bool) -> None:
    if asked:
        from ..version import version

        say(f"cardlang {version()}")
        raise typer.Exit


def _common_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help=tr("Show the version.")
        ),
    ] = False,
) -> None:
    """Typer reads the options from this signature."""
