"""A parser that reads a text once, though a rule asks for it and then the compiler."""

from __future__ import annotations

from dataclasses import replace

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.packs.pack import Pack
from cardlang.syntax.nodes import Line
from cardlang.syntax.parser import Parser
from cardlang.syntax.passage import Rival

REMEMBERED = 64
"""Texts. Their trees would be most of the memory that a large set takes."""


class _Remembering(Parser):
    def __init__(self, parser: Parser) -> None:
        vars(self).update(vars(parser))
        self._results: dict[tuple[str, Span | None], tuple[Line, ...] | Fault] = {}

    def parse(
        self, text: str, span: Span | None = None, rival: Rival | None = None
    ) -> tuple[Line, ...]:
        if rival:
            return super().parse(text, span, rival)
        if (text, span) not in self._results:
            if len(self._results) >= REMEMBERED:
                del self._results[next(iter(self._results))]
            try:
                self._results[text, span] = super().parse(text, span)
            except Fault as fault:
                self._results[text, span] = _bare(fault)
        result = self._results[text, span]
        if isinstance(result, Fault):
            raise _bare(result)
        return result


def _bare(fault: Fault) -> Fault:
    """Without its traceback, which holds on to all of the parser's state."""
    return type(fault)(fault.code, fault.span, fault.message, fault.hint)


def remembering(pack: Pack) -> Pack:
    if isinstance(pack.parser, _Remembering):
        return pack
    return replace(pack, parser=_Remembering(pack.parser))
