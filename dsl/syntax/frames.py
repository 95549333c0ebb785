"""Builds lines from what Lark recognised: frames, keywords and protection brackets."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from lark import Token

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold

from . import nodes
from .idioms import reshape
from .idioms.house_style import in_house_style
from .idioms.plays import apart_from_own_play
from .lexicon import KeywordHead
from .lexicon_rows import Filling, Misfit
from .linker.search import link_paragraph, link_term
from .linker.sentences import Sentence
from .nodes import Frame, Line, Term
from .passage import Passage
from .words import Chunk, Word


class Piece(NamedTuple):
    """A token's value."""

    word: Word
    span: Span


def _lift_bans(frame: Frame, effects: nodes.Effects) -> tuple[Frame, nodes.Effects]:
    """「この効果は、…場合、使用できない」 is a requirement of the ability."""
    bars = [e for e in effects if isinstance(e, nodes.If) and all(map(_bans_own_use, e.body))]
    if not (bars and (frame.timing or frame.costs)):
        return frame, effects
    needs = (nodes.Not(each.condition, span=each.span) for each in bars)
    rest = tuple(each for each in effects if each not in bars)
    return replace(frame, requires=(*frame.requires, *needs)), rest


def _bans_own_use(effect: nodes.Effect) -> bool:
    ban = effect.event if isinstance(effect, nodes.Forbid) else None
    return ban is not None and ban.concept == "use_this_effect" and len(ban.args) == 1


def _is_a_bullet(child: object) -> bool:
    return isinstance(child, Token) and child.value.word.meaning == "option"


def _lines_of(child: Line | tuple[Line, ...]) -> tuple[Line, ...]:
    if isinstance(child, nodes.Ability):
        return apart_from_own_play(child)
    return child if isinstance(child, tuple) else (child,)


class LineBuilder:
    """One method for each rule of the grammar."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.lexicon = passage.lexicon

    def unexpected(self, piece: Piece) -> Fault:
        word = self.passage.quote(piece.span)
        return Fault("syntax", piece.span, tr("{word} cannot stand here", word=word))

    def lines(self, children: list[Any]) -> tuple[Line, ...]:
        return tuple(line for child in children if isinstance(child, tuple) for line in child)

    def line(self, children: list[Any]) -> tuple[Line, ...]:
        return tuple(line for child in children for line in _lines_of(child))

    def protected(self, children: list[Any]) -> tuple[Line, ...]:
        return tuple(replace(line, protected=True) for line in self.lines(children))

    def kept(self, children: list[Any]) -> tuple[Line, ...]:
        return tuple(replace(line, kept=True) for line in self.lines(children))

    def keyword(self, children: list[Any]) -> nodes.KeywordUse:
        frame = children.pop(0) if isinstance(children[0], Frame) else Frame()
        piece: Piece = children[0].value
        head: KeywordHead = piece.word.meaning[0]
        spans: list[Span] = piece.word.meaning[1]
        parameters = head.parameters.replace("B", "" if len(children) > 1 else "B")
        if len(spans) > len(parameters):
            message = tr("{keyword} takes no argument", keyword=head.name)
            raise Fault("keyword-argument", spans[-1], message)
        args = [
            (name, self._argument(name, at)) for name, at in zip(parameters, spans, strict=False)
        ]
        span = piece.span.to(frame.span) if frame != Frame() else piece.span
        if len(children) > 1:
            payload = children[1]
            span = span.to(payload[-1].span)
            args.append(("B", nodes.Quoted(payload, sort="Quotation", span=span)))
        return nodes.KeywordUse(head.name, tuple(args), frame, sort="Keyword", span=span)

    def _argument(self, parameter: str, span: Span) -> Term:
        typed = fold(self.passage.text[span.start : span.end])
        if parameter != "A":
            return self.passage.term(span)
        return (nodes.Variable if typed == "A" else nodes.Literal)(typed, sort="str", span=span)

    def ability(self, children: list[Any]) -> nodes.Ability:
        frame = children.pop(0) if isinstance(children[0], Frame) else Frame()
        sentences = [
            replace(child, connective="option") if _is_a_bullet(before) else child
            for before, child in zip([None, *children], children, strict=False)
            if isinstance(child, Sentence)
        ]
        span = sentences[0].span.to(sentences[-1].span)
        inner = self.lexicon.tables["grammar"].get("inner_connectives", {})
        for index, each in enumerate(sentences[1:] if inner else (), 1):
            written = self.passage.quote(each.span)
            found = (meaning for word, meaning in inner.items() if word in written)
            sentences[index] = replace(each, connective=each.connective or next(found, None))
        if isinstance(children[-1], Token):
            span = span.to(children[-1].value.span)
        span = span.to(frame.span) if frame != Frame() else span
        frame, effects = _lift_bans(frame, link_paragraph(self.passage, sentences))
        ability = in_house_style(nodes.Ability(frame, effects, span=span), self.passage)
        return reshape(self.whole(ability))

    def whole(self, ability: nodes.Ability) -> nodes.Ability:
        """What a language does to an ability as soon as it is linked."""
        return ability

    def sentence(self, children: list[Any]) -> Sentence:
        chunks: list[Chunk] = [c for child in children if isinstance(child, list) for c in child]
        opening = children[0].value if isinstance(children[0], Token) else None
        span = Span((opening.span if opening else chunks[0].span).start, chunks[-1].end)
        return Sentence(chunks, opening.word.meaning if opening else None, span)

    def term(self, children: list[Any]) -> Term:
        return link_term(self.passage, [chunk for child in children for chunk in child])

    def frame(self, children: list[Any]) -> Frame:
        parts = [child for child in children if isinstance(child, Frame)]
        timings = [part.timing for part in parts if part.timing]
        if len(timings) > 1:
            raise Fault("syntax", timings[1].span, tr("an ability has one timing"))
        return Frame(
            timings[0] if timings else None,
            tuple(cost for part in parts for cost in part.costs),
            tuple(each for part in parts for each in part.requires),
            tuple(note for part in parts for note in part.notes),
            span=parts[0].span.to(parts[-1].span),
        )

    def timing(self, children: list[Any]) -> Frame:
        term: Term = children[1]
        last: Piece = children[-1].value
        half = (("half", nodes.Literal(last.word.meaning, sort="str")),)
        periods = []
        for each in term.items if isinstance(term, nodes.Listing) else (term,):
            if not isinstance(each, nodes.Apply) or each.sort != "Period":
                raise Fault("syntax", each.span, tr("a timing names a turn, a phase or a step"))
            periods.append(
                replace(each, args=each.args + half) if last.word.kind == "HALF" else each
            )
        timing = nodes.Listing("or", tuple(periods), sort="Period", span=term.span)
        return Frame(timing, span=children[0].value.span.to(last.span))

    def cost(self, children: list[Any]) -> Frame:
        """Each word of a cost or marker is a timing, or something to do, to meet or to note."""
        meant: list[nodes.Node] = []
        for piece in (child.value for child in children if child.value.word.readings):
            try:
                built = piece.word.readings[0][0].build(Filling({}, piece.span, piece.word.groups))
            except Misfit:
                raise self.unexpected(piece) from None
            meant += built if isinstance(built, tuple) else [built]
        periods = tuple(each for each in meant if isinstance(each, Term))
        return Frame(
            nodes.Listing("or", periods, sort="Period", span=periods[0].span) if periods else None,
            tuple(
                e for e in meant if isinstance(e, nodes.Effect) and not isinstance(e, nodes.Note)
            ),
            tuple(each for each in meant if isinstance(each, nodes.Condition)),
            tuple(each for each in meant if isinstance(each, nodes.Note)),
            span=children[0].value.span.to(children[-1].value.span),
        )
