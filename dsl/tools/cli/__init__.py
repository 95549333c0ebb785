"""The `cardlang` command.

Every module here whose name has no leading `_` is a command, and holds a Typer function called
`command`, with its `SUMMARY`. The function returns its exit status, and imports what is heavy. An
`InputError` that it raises is shown, and exits with status 2.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cardlang.diagnostics.diagnostic import InputError
from cardlang.diagnostics.messages import CHOSEN, LANGUAGES, tr

from ._linting import plain_call
from ._output import UNUSABLE, complain, prepare_streams, show


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command, and exit with its status."""
    prepare_streams()
    arguments = _take_language(sys.argv[1:] if arguments is None else arguments)
    try:
        _run(arguments)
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


def _run(arguments: Sequence[str]) -> NoReturn:
    if arguments and arguments[0] == "lint" and (lint := plain_call(arguments[1:])):
        atexit.register(gc.freeze)  # Or Python would look for cycles in all that is left.
        sys.exit(_as_typer_would(lint))
    from ._application import application_for
    from ._usage import run_translated

    run_translated(application_for(arguments[:1]), arguments)


def _as_typer_would(command: Callable[[], int]) -> int:
    """Ctrl-C, or a reader that has gone away, ends it quietly."""
    try:
        status = command()
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _take_language(arguments: Sequence[str]) -> list[str]:
    """`--lang` may stand anywhere. It is read first, because the help text depends on it."""
    if not any(each.startswith("--lang") or each == "--" for each in arguments):
        return list(arguments)
    import argparse

    parser = argparse.ArgumentParser("cardlang", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = parser.parse_known_args(arguments)
    if chosen.lang:
        os.environ[CHOSEN] = chosen.lang
    return rest
