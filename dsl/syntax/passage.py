"""A text that is being parsed, as the builders and the linker see it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from cardlang.diagnostics.diagnostic import Fault, Span

from .keyword_lines import with_keywords_apart
from .lexer import READING, READING_MARK, Lexer, narrow
from .lexicon_rows import Filling
from .nodes import Term
from .words import Word

_BULLET = re.compile(r"(?:^|(?<=[\r\n>]))[・●■◆①-⑨]")


class Tie(Fault):
    """A sentence has two readings that are equally likely."""


@dataclass
class Rival:
    """Asks for another reading of the sentence at a position."""

    at: int
    number: int = 0
    costs: list[int] = field(default_factory=list)
    """Of all its near readings, in order. The linker fills these in."""


class Passage:
    rival: Rival | None = None

    def __init__(self, lexer: Lexer, typed: str, spelt: str | None = None) -> None:
        self.lexer = lexer
        self.lexicon = lexer.lexicon
        self.typed = typed
        self.text = spelt or narrow(typed)
        if READING_MARK in self.text:
            self.text = READING.sub(lambda found: " " * len(found[0]), self.text)
        grammar = self.lexicon.tables["grammar"]
        if "modes" in grammar and not re.search(grammar["modes"], self.text):
            self.text = _BULLET.sub(" ", self.text)  # They only set abilities off.
        if grammar.get("keywords_in_lists"):
            self.text = with_keywords_apart(self.text, lexer)
        for aside in self.lexicon.asides:
            self.text = aside.sub(_unbracketed, self.text)

    def quote(self, span: Span) -> str:
        return self.typed[span.start : span.end]

    def itself(self, span: Span) -> Term:
        word = self.lexicon.words[self.lexicon.tables["grammar"]["itself"]]["NOUN"]
        made: Term = word.readings[0][0].build(Filling({}, span))
        return made

    def term(self, span: Span) -> Term:
        raise NotImplementedError

    def quotation(self, span: Span) -> Word:
        raise NotImplementedError


def _unbracketed(found: re.Match[str]) -> str:
    """As long as what it replaces, so that spans still point into the text."""
    return (found.groupdict().get("kept") or found[0][1:-1]).rjust(len(found[0]) - 1) + " "
