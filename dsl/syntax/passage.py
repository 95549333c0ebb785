"""A text that is being parsed, as the builders and the linker see it."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Span

from .lexer import Lexer, narrow
from .nodes import Term
from .words import Word


class Passage:
    def __init__(self, lexer: Lexer, typed: str, spelt: str | None = None) -> None:
        self.lexer = lexer
        self.lexicon = lexer.lexicon
        self.typed = typed
        self.text = spelt or narrow(typed)
        for aside in self.lexicon.asides:
            self.text = aside.sub(lambda found: f" {found[0][1:-1]} ", self.text)

    def quote(self, span: Span) -> str:
        return self.typed[span.start : span.end]

    def term(self, span: Span) -> Term:
        raise NotImplementedError

    def quotation(self, span: Span) -> Word:
        raise NotImplementedError
