"""What every command prints, and its exit statuses."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from cardlang.diagnostics.diagnostic import Diagnostic

FINE, FAULTY, UNUSABLE = 0, 1, 2


def prepare_streams() -> None:
    """Pipes and files get UTF-8 in any locale. What a terminal cannot show is escaped."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def say(*lines: str, stream: TextIO | None = None) -> None:
    """Print each as one line, whatever it quotes from a file. With none, print an empty line."""
    from cardlang.diagnostics.rendering import as_line

    print("\n".join(map(as_line, lines)), file=stream or sys.stdout)


def complain(text: str) -> None:
    say(text, stream=sys.stderr)


def show(diagnostics: Iterable[Diagnostic], stream: TextIO | None = None) -> None:
    """Print diagnostics, to standard error unless told otherwise."""
    from cardlang.diagnostics.rendering import render

    for diagnostic in diagnostics:
        print(render(diagnostic), end="\n\n", file=stream or sys.stderr)


def print_diff(diff: str) -> None:
    """To a pipe it goes exactly as it is, so that it can be applied."""
    if sys.stdout.isatty():
        say(*diff.replace("\r\n", "\n").removesuffix("\n").split("\n"))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(diff.encode("utf-8", "backslashreplace"))
        sys.stdout.buffer.flush()


def print_json(value: object) -> None:
    unicode = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    print(json.dumps(value, ensure_ascii=not unicode, indent=2))
