"""Drives Lark's LALR parser, asking the lexer at each step for a word that it can accept."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any

from lark import Token, Tree
from lark.exceptions import UnexpectedToken

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.limits import bounded_number
from cardlang.structs import replace

from . import nodes
from .descriptions import read_description
from .frames import Piece
from .languages import language
from .lark_tables import lark_parser
from .lexer import OWN_NAME, Lexer, narrow
from .lexicon import Lexicon
from .lexicon_rows import Filling, Misfit, row
from .linker.effort import bounded
from .nodes import Line, Term
from .passage import Passage, Rival
from .refusals import unlisted_note, unreadable
from .signatures import concepts_of
from .words import Word

MAX_NESTING = 8
_NAMED = "select(in_play(), is_named(it, _1))"
_ASIDE = re.compile(r"\((?:[^()。《》]|\([^()]*\))+\)")
"""Where no timing can stand, a phrase in brackets is part of its sentence."""
_new = tuple.__new__


class Parser:
    def __init__(self, code: str, lexicon: Lexicon) -> None:
        self.code = code
        self.lexicon = lexicon
        self.lexer = Lexer(lexicon)

    def spelling(self, text: str) -> str:
        """In the script of the lexicon, one character for one."""
        return language(self.code).in_one_script(text, self.lexicon)

    def parse(
        self, text: str, span: Span | None = None, rival: Rival | None = None
    ) -> tuple[Line, ...]:
        """The lines of a text, or of part of it. Raises the first Fault."""
        for digits in re.finditer(r"\d{7,}", text):
            bounded_number(digits[0], Span(*digits.span()))
        span = span or Span(0, len(text))
        with bounded(text, span):
            return self._parse(text, span, rival)

    def parse_among(
        self, names: Sequence[str], name: str, text: str, span: Span | None, rival: Rival | None
    ) -> tuple[Line, ...]:
        """As `parse_for`. If that fails, these other cards' names may stand bare too."""
        try:
            return self.parse_for(name, text, span, rival)
        except Fault:
            parse = Parse(self, text, None, rival)
            spelt = (self.spelling(narrow(each)) for each in names)
            parse.names = sorted((e for e in spelt if e and e in parse.text), key=len, reverse=True)
            if parse.names:
                with suppress(Fault), bounded(text, span := span or Span(0, len(text))):
                    lines: tuple[Line, ...] = parse.run(span, "lines")
                    return lines
            raise

    def parse_for(
        self, name: str, text: str, span: Span | None = None, rival: Rival | None = None
    ) -> tuple[Line, ...]:
        """On the card of this name, which may stand bare for that card, unless it is a word."""
        try:
            return self.parse(text, span, rival)
        except Fault as fault:
            own, plain = (self.lexicon.folded(narrow(each)) for each in (name, text))
            bare = list(re.finditer(f"{re.escape(own)}(?![^「【“]*[」】”])", plain))
            if not name or not any(
                e.start() < fault.span.end and fault.span.start < e.end() for e in bare
            ):
                raise
        spelt = narrow(text)
        for each in bare:
            spelt = spelt[: each.start()] + OWN_NAME.ljust(len(name)) + spelt[each.end() :]
        spelt = language(self.code).respell(spelt, self.lexicon)
        with bounded(text, span := span or Span(0, len(text))):
            lines: tuple[Line, ...] = Parse(self, text, spelt, rival).run(span, "lines")
        return lines

    def _parse(self, text: str, span: Span, rival: Rival | None) -> tuple[Line, ...]:
        try:
            lines: tuple[Line, ...] = Parse(self, text, None, rival).run(span, "lines")
        except Fault:
            spelt = language(self.code).respell(narrow(text), self.lexicon)
            if spelt == narrow(text):
                raise
            lines = Parse(self, text, spelt, rival).run(span, "lines")
        return lines


class Parse(Passage):
    """Parses one text, and the parts that it quotes."""

    def __init__(
        self, parser: Parser, typed: str, spelt: str | None = None, rival: Rival | None = None
    ) -> None:
        super().__init__(parser.lexer, typed, parser.spelling(spelt or narrow(typed)))
        self.parser, self.rival = parser, rival
        self.pieces: list[Piece] = []
        """Every word found so far."""
        self.names: Sequence[str] = ()
        """Of cards that may be named bare, the longest first."""
        self._builder = language(parser.code).builder(self)
        self._depth = 0

    def term(self, span: Span) -> Term:
        term: Term = self.run(span, "term")
        return term

    def run(self, span: Span, start: str) -> Any:
        self._depth += 1
        try:
            if self._depth > MAX_NESTING:
                raise _too_deep(span)
            with concepts_of(self.parser.lexicon.registry):
                return self._build(self._tree(span, start), 0, span)
        finally:
            self._depth -= 1

    def _tree(self, span: Span, start: str) -> Any:
        lexer, text, end = self.parser.lexer, self.text, span.end
        lalr = lark_parser(self.parser.code).parse_interactive(start=start)
        at = lexer.skip(text, span.start, end)
        lifted: dict[int, int] = {}
        points_ahead = lexer.points_ahead(text, at, end)
        while at < end:
            if at in lifted:
                at = lexer.skip(text, lifted.pop(at), end)
                continue
            accepted: Container[str] = lalr.choices()  # type: ignore[no-untyped-call]
            found = lexer.longest(text, at, end, accepted)
            if self.names and "NOUN" in accepted:
                found = self._bare_name(at, end, found[0] if found else at) or found
            if (note := lexer.note.match(text, at, end)) and (not found or found[0] < note.end()):
                raise unlisted_note(self, Span(at, note.end()))
            if points_ahead and (ahead := lexer.forward_quote(text, at, end)):
                stop, line_end, quote = ahead
                found, lifted[line_end] = (stop, Word("NOUN", meaning=quote)), quote.end
            if found is None and (aside := _ASIDE.match(text, at, end)):
                lifted |= {at: at + 1, aside.end() - 1: aside.end()}
                continue
            if found is None:
                raise unreadable(self, at, span.end, accepted)
            stop, word = found
            if word.kind == "NOUN" and isinstance(word.meaning, Span):
                word = self.quotation(word.meaning)
            token = Token(word.kind, text[at:stop])
            token.value = _new(Piece, (word, _new(Span, (at, stop))))
            self.pieces.append(token.value)
            try:
                lalr.feed_token(token)
            except UnexpectedToken as error:
                raise unreadable(self, at, span.end, error.expected) from None
            at = lexer.skip(text, stop, end)
        try:
            return lalr.feed_token(Token("$END", ""))
        except UnexpectedToken as error:
            raise unreadable(self, span.end, span.end, error.expected) from None

    def _bare_name(self, at: int, end: int, reach: int) -> tuple[int, Word] | None:
        """A card's name, if it is longer than any word here."""
        name = next((each for each in self.names if self.text.startswith(each, at, end)), "")
        if (stop := at + len(name)) <= reach:
            return None
        filling = Filling({}, Span(at, stop), (self.typed[at:stop],))
        return stop, Word("NOUN", terms=(row(_NAMED).build(filling),))

    def _build(self, tree: Any, depth: int, span: Span) -> Any:
        if depth > 4 * MAX_NESTING:
            raise _too_deep(span)
        children = [
            self._build(each, depth + 1, span) if type(each) is Tree else each
            for each in tree.children
        ]
        return getattr(self._builder, tree.data)(children)

    def quotation(self, span: Span) -> Word:
        """Quotes hold text, or a word that the lexicon knows, or else a name."""
        if self.text[span.start] == "{":
            return Word("NOUN", terms=(read_description(self, span),))
        inner = Span(span.start + 1, span.end - 1)
        opening = self.lexicon.tables["grammar"].get("text_quotes", "")
        if self._is_new_effect(span) or (
            self.text[span.start] in opening and self._opens_text(inner)
        ):
            lines = self.run(inner, "lines")
            if len(lines) == 1 and isinstance(lines[0], nodes.KeywordUse):
                return Word("NOUN", terms=(replace(lines[0], span=span),))
            return Word("NOUN", terms=(nodes.Quoted(lines, sort="Quotation", span=span),))
        # The last row to match is the most particular: the pack's come after the language's.
        for pattern, word in reversed(self.lexicon.quotes):
            if match := pattern.fullmatch(self.text, span.start, span.end):
                filling = Filling({}, span, self.lexicon.caught(match, is_quote=True))
                try:
                    return Word(
                        "NOUN", terms=tuple(each.build(filling) for each, _ in word.readings)
                    )
                except Misfit:
                    break
        message = tr("{word} is not a word of this game", word=self.quote(span))
        raise Fault("unknown-word", span, message)

    def _is_new_effect(self, span: Span) -> bool:
        """What an effect is changed into is text, though no timing or marker opens it."""
        grammar = self.lexicon.tables["grammar"]
        if re.match(grammar.get("after_a_repeated_effect", "(?!)"), self.text[span.end :]):
            return True
        around = grammar["around_a_new_effect"]
        return any(
            re.search(before, self.text[: span.start]) and self.text.startswith(after, span.end)
            for before, after in zip(around[::2], around[1::2], strict=True)
        )

    def _opens_text(self, span: Span) -> bool:
        if span.start == span.end:
            return False
        openers = {"KEYWORD", "KEYWORD_OPEN", "MARKER", "COST_OPEN", "PROTECT_OPEN", "TIMING_OPEN"}
        return self.parser.lexer.longest(self.text, span.start, span.end, openers) is not None


def _too_deep(span: Span) -> Fault:
    message = tr("brackets nest more than {limit} deep", limit=MAX_NESTING)
    return Fault("limit", span, message)
