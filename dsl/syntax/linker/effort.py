"""Bounds the work of reading one text, whose phrases can combine in exponentially many ways."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.files import limits

_BREAK = re.compile(r"\r\n?|\n|<br ?/?>", re.I)
_spent: ContextVar[list[int]] = ContextVar("spent")


class _Exhausted(Exception):
    """Not a `Fault`, after which other readings would be tried."""


@contextmanager
def bounded(text: str, span: Span) -> Iterator[None]:
    """Refuse a text that is too long to read, or that takes too many steps."""
    hint = tr("say it in fewer and shorter sentences")
    if len(text) > limits.MAX_RULES_LENGTH or len(_BREAK.findall(text)) >= limits.MAX_RULES_LINES:
        message = tr(
            "a text that is compiled has at most {characters:,} characters and {lines} lines",
            characters=limits.MAX_RULES_LENGTH,
            lines=limits.MAX_RULES_LINES,
        )
        raise Fault("limit", span, message, hint)
    token = _spent.set([0])
    try:
        yield
    except _Exhausted:
        message = tr(
            "this text has too many possible readings: the limit is {limit:,} steps",
            limit=limits.MAX_READING_STEPS,
        )
        raise Fault("limit", span, message, hint) from None
    finally:
        _spent.reset(token)


def spend(steps: int = 1) -> None:
    """Count steps against the text that is being read."""
    if spent := _spent.get(None):
        spent[0] += steps
        if spent[0] > limits.MAX_READING_STEPS:
            raise _Exhausted
