"""The kinds of file that commands write. An output replaces only a file of its own kind."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from enum import Enum
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr

from .writing import check_writable, is_stream

_HEAD = 2**16
_PAGE = rb'\s*<!doctype html>\s*<html lang="\w+">\s*<meta charset="utf-8">.*<style>\s*'


class Kind(Enum):
    """How such a file starts, in every release."""

    MODULE = rb'\s*("""|# )Cards compiled by cardlang\. This is build output'
    REPORT = (
        rb'\{\s*"cards":\s*\[\s*(\],\s*"coverage":'
        rb'|\{\s*"id":\s*"([^"\\]|\\.)*",\s*"compiled":\s*(true|false),\s*"diagnostics":)'
    )
    CARDS_PAGE = _PAGE + rb"@page \{ size: 210mm 297mm; margin: 0 \}\s*@page keywords "
    BALANCE_PAGE = _PAGE + rb":root \{ color-scheme: light dark; --ink: #\w+; --soft: #"
    SAVED_MATCH = rb'\{\s*"saved_match":\s*\d'


def check_outputs(
    outputs: Sequence[tuple[Path | None, Kind]], inputs: Iterable[Path | None] = ()
) -> None:
    """Refuse, before any work is done, an output that cannot be written or would lose a file."""
    named = {os.path.realpath(each) for each in inputs if each}
    for path, kind in outputs:
        if path is None or is_stream(path):
            continue
        check_writable(path)
        if os.path.realpath(path) in named:
            message = tr("this file is named twice, and writing it would lose what it holds")
            raise InputError(Diagnostic("unwritable-file", message, Location(str(path))))
        named.add(os.path.realpath(path))
        if path.exists() and not _is_replaceable(path, kind):
            message = tr("this file holds something other than this output, so it was left alone")
            hint = tr("give the output another name, or delete the file first")
            raise InputError(Diagnostic("file-exists", message, Location(str(path)), hint=hint))


def _is_replaceable(path: Path, kind: Kind) -> bool:
    try:
        with path.open("rb") as stream:
            head = stream.read(_HEAD)
    except OSError:
        return False
    return not head or bool(re.match(kind.value, head, re.DOTALL))
