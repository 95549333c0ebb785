"""Groups Chinese words into clauses, and says what each clause is to its sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from lark import Token as LarkToken

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr

from .. import nodes
from ..cases import Otherwise
from ..frames import LineBuilder, Piece
from ..lexicon_rows import Filling, Row
from ..linker.search import link_term
from ..linker.sentences import Sentence
from ..nodes import Term
from ..passage import Passage
from ..words import Chunk, Word
from . import steps
from .ambiguities import Marks, doubt
from .word_order import PER, SUBJECT, UNTIL, Chunks, Orders, Role, Token


class Caught(Row):
    """A pattern's row with what its groups caught, to stand beside another word's rows."""

    def __init__(self, row: Row, groups: tuple[str | None, ...]) -> None:
        self.slots = row.slots  # Asking for these has an unpickled row read.
        vars(self).update(vars(row))
        self._groups = groups

    def build(self, filling: Filling) -> Any:
        return super().build(replace(filling, groups=self._groups))


class Written(NamedTuple):
    """A clause as it stands."""

    opener: Piece | None
    tokens: list[Token]

    @property
    def span(self) -> Span:
        return (self.opener or self.tokens[0]).span.to(self.tokens[-1].span)


Boundary = dict[str, Piece]
"""The words between two clauses, by terminal."""


def _opens(clause: Written, *meanings: str) -> bool:
    return clause.opener is not None and clause.opener.word.meaning in meanings


def _supposes(clause: Written) -> bool:
    return _opens(clause, "if")


def _preposition(token: Token) -> str | None:
    return token.kinds["PREPOSITION"].meaning if "PREPOSITION" in token.kinds else None


def _modals(tokens: list[Token]) -> set[str]:
    return {token.kinds["MODAL"].meaning for token in tokens if "MODAL" in token.kinds}


def _kinds(clause: Written) -> set[str]:
    return {kind for token in clause.tokens for kind in token.kinds}


def _meaning(boundary: Boundary, kind: str) -> str | None:
    return boundary[kind].word.meaning if kind in boundary else None


def _lacks_subject(order: Chunks) -> bool:
    return not any(chunk.particle == SUBJECT for chunk in order)


class ClauseBuilder(LineBuilder):
    def __init__(self, passage: Passage) -> None:
        super().__init__(passage)
        self.marks = Marks()

    def phrase(self, children: list[Any]) -> list[Token]:
        tokens: list[Token] = []
        pieces: list[Piece] = [child.value for child in children]
        for before, piece in zip([None, *pieces], pieces, strict=False):
            if before and before.word.kind == "LIMIT":
                piece = self._limited(before, piece)
            if piece.word.kind != "LIMIT":
                tokens.append(self._token(piece))
        return tokens

    def _token(self, piece: Piece) -> Token:
        """Many a word is both noun and verb, or verb and preposition."""
        start, stop = piece.span.start, piece.span.end
        alike = self.passage.lexer.candidates(self.passage.text, start, len(self.passage.text))
        kinds: dict[str, Word] = {piece.word.kind: piece.word}
        for end, word in alike:
            if end == stop and not isinstance(word.meaning, Span):
                known = kinds.setdefault(word.kind, word)
                more = [each for each in word.readings if each not in known.readings]
                if more:
                    caught = tuple((Caught(row, word.groups), form) for row, form in more)
                    kinds[word.kind] = replace(known, readings=known.readings + caught)
        text, brackets = self.passage.text, self.lexicon.tables["grammar"]["keyword_brackets"]
        head = self.passage.lexer.heads.get(text[start + 1 : stop - 1])
        if head and text[start] in brackets and "NOUN" in kinds and not kinds["NOUN"].terms:
            keyword = nodes.KeywordUse(head.name, sort="Keyword", span=piece.span)
            kinds["NOUN"] = replace(kinds["NOUN"], terms=(keyword,))
        return Token(piece.span, kinds)

    def _limited(self, limit: Piece, piece: Piece) -> Piece:
        """「至多2张」."""
        count = piece.word.meaning
        if count.quantity.least != count.quantity.most:
            raise self.unexpected(limit)
        open_end = {"least" if limit.word.meaning == "at most" else "most": None}
        count = replace(count, quantity=replace(count.quantity, **open_end))
        return Piece(replace(piece.word, meaning=count), limit.span.to(piece.span))

    def clause(self, children: list[Any]) -> Written:
        opener = children.pop(0).value if isinstance(children[0], LarkToken) else None
        tokens = [token for phrase in children for token in phrase]
        return Written(opener, self._with_implied_verb(tokens))

    def _with_implied_verb(self, tokens: list[Token]) -> list[Token]:
        """「+4生命值和嘲讽」 leaves out the verb that goes without saying."""
        verbs = self.lexicon.tables["grammar"].get("implied_verbs", {})
        at = next((n for n, each in enumerate(tokens) if "ADVERB" not in each.kinds), 0)
        readings = tokens[at].kinds.get("NOUN", Word("")).readings
        heads = (row.source.partition("(")[0] for row, _ in readings)
        if verb := next((verbs[each] for each in heads if each in verbs), None):
            here = Span(tokens[at].span.start, tokens[at].span.start)
            return [*tokens[:at], Token(here, self.lexicon.words[verb]), *tokens[at:]]
        return tokens

    def boundary(self, children: list[Any]) -> Boundary:
        return {child.value.word.kind: child.value for child in children}

    def sentence(self, children: list[Any]) -> Any:
        """A list of sentences, as a connective after a comma opens another."""
        opening: Piece | None = children[0].value if isinstance(children[0], LarkToken) else None
        clauses = [child for child in children if isinstance(child, Written)]
        boundaries = [child for child in children if isinstance(child, dict)]
        sentences, start = [], 0
        for index, boundary in enumerate(boundaries):
            self._check_colon(clauses[index], boundary)
            if "CONNECTIVE" not in boundary:
                continue
            meaning, earlier = _meaning(boundary, "CONNECTIVE"), clauses[start : index + 1]
            if meaning == "otherwise" and any(_opens(each, "unless") for each in earlier):
                continue
            if meaning == "choose" and not opening and _opens(earlier[-1], "when", "every"):
                opening = boundary["CONNECTIVE"]
            elif meaning == "choose" or "LINK" in boundary:
                raise self.unexpected(boundary["CONNECTIVE"])
            else:
                sentences.append(self._sentence(opening, earlier, boundaries[start:index]))
                opening, start = boundary["CONNECTIVE"], index + 1
        return [*sentences, self._sentence(opening, clauses[start:], boundaries[start:])]

    def _check_colon(self, clause: Written, after: Boundary) -> None:
        """A colon ends 「…时：」 or 「每回合一次：」."""
        ends = self.passage.text[clause.span.end - 1] in "时次"
        if "COLON" in after and not ("LINK" in after or ends):
            raise self.unexpected(after["COLON"])

    def _sentence(
        self, opening: Piece | None, clauses: list[Written], boundaries: list[Boundary]
    ) -> Sentence:
        span = clauses[0].span.to(clauses[-1].span)
        span = span.to(opening.span) if opening else span
        self._rejoin(clauses, boundaries)
        for clause, boundary in zip(clauses[1:], boundaries[1:], strict=False):
            bare = "VERB" in clause.tokens[0].kinds and not clause.opener
            if bare and list(boundary) == ["LINK"] and _meaning(boundary, "LINK") == "after":
                link = boundary.pop("LINK")  # 「…，展示后加入手牌」
                boundary["SEQUEL"] = Piece(Word("SEQUEL", meaning="and"), link.span)
        self._part_duration(clauses, boundaries)
        if boundaries and list(boundaries[-1]) == ["COMMA"] and self._is_duration(clauses[-1]):
            clauses[-2:] = clauses[-1], clauses[-2]  # 「…获得X，直到回合结束」
        chunks = [
            self.ordered(clause, role)
            for clause, role in zip(clauses, self.roles(clauses, boundaries), strict=True)
        ]
        meaning = opening.word.meaning if opening else None
        if opening and meaning in ("otherwise", "if not"):
            scope = Otherwise(meaning == "if not", span=opening.span)
            chunks.insert(0, steps.step(partial(steps.add_scope, scope), opening.span))
            meaning = "also"
        if meaning == "choose" and _supposes(clauses[0]):
            raise doubt(span, tr("give each 若 a sentence of its own, or join them with 且"))
        return Sentence(chunks, meaning, span)

    def _rejoin(self, clauses: list[Written], boundaries: list[Boundary]) -> None:
        """In 「若…，对手就丢弃…」 and 「你再抽…」 the sequel stands inside its clause."""
        for index in reversed(range(1, len(boundaries))):
            clause, following = clauses[index : index + 2]
            inside = list(boundaries[index]) == ["SEQUEL"] and not following.opener
            subject = "NOUN" in clause.tokens[-1].kinds and not clause.opener
            phrases = {"VERB", "PREPOSITION"} & _kinds(clause)
            if (
                inside
                and subject
                and not phrases
                and self.passage.text[clause.span.end - 1] != "时"
            ):
                clauses[index : index + 2] = [Written(None, clause.tokens + following.tokens)]
                boundaries[index - 1] = boundaries.pop(index) | boundaries[index - 1]

    def _part_duration(self, clauses: list[Written], boundaries: list[Boundary]) -> None:
        """「…获得X直到回合结束」 leaves out its comma."""
        opener, tokens = clauses[-1]
        for at in range(1, len(tokens)):
            before, tail = Written(opener, tokens[:at]), Written(None, tokens[at:])
            if self._is_duration(tail) and "VERB" in _kinds(before):
                clauses[-1:] = before, tail
                boundaries.append({"COMMA": Piece(Word("COMMA"), tail.span)})
                return

    def _is_duration(self, clause: Written) -> bool:
        first = clause.tokens[0].kinds.get("PREPOSITION")
        until = first is not None and first.meaning == UNTIL and not clause.opener
        if _kinds(clause) == {"ADVERB"} and len(clause.tokens) == 1:
            until = self.passage.text.startswith(UNTIL, clause.span.start)
        return until and "VERB" not in _kinds(clause)

    def roles(self, clauses: list[Written], boundaries: list[Boundary]) -> Iterator[Role]:
        """若 and 当 reach over 且 and 或, to a comma, 时 or 则."""
        link: str | None = None
        guarded = False
        self._check_reach(clauses, boundaries)
        opening = self.passage.quote(clauses[0].span) if _kinds(clauses[0]) == {"ADVERB"} else ""
        for clause, after in zip(clauses, [*boundaries, {}], strict=True):
            link = clause.opener.word.meaning if clause.opener else link
            if "every" in _modals(clause.tokens):
                link = "every"
            if "LINK" in after and link in (None, "when"):
                link = "if"
            self._mark(clause, after, link)
            link = "if" if link == "when" else link
            each = any(_preposition(token) == PER for token in clause.tokens)
            guarded = guarded or each or link is not None or "VERB" not in _kinds(clause)
            sequel, joiner = _meaning(after, "SEQUEL"), _meaning(after, "JOINER")
            if sequel == "so" and not guarded:
                raise self.unexpected(after["SEQUEL"])
            if joiner == "list":
                raise self.unexpected(after["JOINER"])
            if link and not after:
                raise Fault("unlinked", clause.span, tr("nothing follows for this to apply to"))
            if link == "unless" and (joiner or sequel == "and"):
                raise self.unexpected(after.get("JOINER") or after["SEQUEL"])
            text = self.passage.text[clause.span.start : clause.span.end]
            dated = text + (opening if "过" in text else "")  # 「在本回合中，如果你…过」
            earlier = any(word in dated for word in self.lexicon.tables["grammar"]["this_turn"])
            if link and not earlier and "LINK" not in after:
                self._check_tense(clause)
                if not (_opens(clause, "when", "every") or link == "every"):
                    self.marks.suppositions.append(clause.span)
            yield Role(link, "or" if joiner == "or" else None, not after, earlier=earlier)
            both = sequel == "and" and self.passage.text[after["SEQUEL"].span.end - 1] in "且并"
            link = link if joiner or (both and "LINK" not in after) else None

    def _mark(self, clause: Written, after: Boundary, link: str | None) -> None:
        if _meaning(after, "LINK") == "after":
            self.marks.after.append(clause.span)
        for token, following in pairwise(clause.tokens):
            # 将 is also the preposition of an object.
            sure = "PREPOSITION" not in token.kinds or bool(link and _modals([following]))
            if "imminent" in _modals([token]) and sure:
                self.marks.imminent.append(clause.span)
        if self.passage.text.startswith("各", clause.span.start):
            self.marks.apiece.append(clause.span)

    def _check_reach(self, clauses: list[Written], boundaries: list[Boundary]) -> None:
        """Nothing says how far 不能 reaches over 并, one 若 over the next, or 且 over 或."""
        supposed = concluded = False
        joined: set[str | None] = set()
        for clause, after, following in zip(clauses, boundaries, clauses[1:], strict=False):
            span, sequel = clause.span.to(following.span), _meaning(after, "SEQUEL")
            modals = (t.kinds["MODAL"].meaning for t in clause.tokens if "MODAL" in t.kinds)
            bare = "VERB" in following.tokens[0].kinds and list(after) == ["SEQUEL"]
            if sequel == "and" and bare and "negative potential" in modals:
                raise doubt(span, tr("join the verbs with 或, or repeat 不能"))
            theirs = re.match("(?:对手|对方|敌方|双方)每[有控拥]", self.passage.text[span.start :])
            if theirs and "NOUN" not in following.tokens[0].kinds:
                raise doubt(span, tr("say who does it: 你 or 对手"))
            supposed = supposed or _supposes(clause)
            concluded = concluded or (supposed and sequel == "so")
            if concluded and sequel is None and _supposes(following):
                raise doubt(span, tr("give each 若 a sentence of its own, or join them with 且"))
            joined = joined | {sequel or _meaning(after, "JOINER")} if supposed else joined
            if {"and", "or"} <= joined and not concluded and None not in joined:
                raise doubt(span, tr("do not mix 且 and 或"))

    def _check_tense(self, clause: Written) -> None:
        """Only this turn's events are remembered, so 「若你使用过…」 must say 本回合."""
        for token, following in zip(clause.tokens, [*clause.tokens[1:], None], strict=True):
            verb = token.kinds.get("VERB")
            if verb and self.passage.text[token.span.end - 1] == "过":
                past = all(form.past for _, form in verb.readings)
                if past and not (following and "OF" in following.kinds):
                    message = tr("this does not say since when")
                    raise Fault("unsupported", clause.span, message, tr("add 本回合"))

    def ordered(self, clause: Written, role: Role) -> Chunk:
        tokens, text = clause.tokens, self.passage.text
        if tokens[1:] and text[tokens[-1].span.end - 1] == "次" and "ADVERB" in tokens[-1].kinds:
            tokens = [tokens[-1], *tokens[:-1]]  # 「造成1点伤害两次」
        if role.link and role.earlier and any(text[t.span.end - 1] in "过了" for t in tokens):
            # In 「若你本回合使用过…」, 本回合 says since when, not how long what follows lasts.
            since = tuple(self.lexicon.tables["grammar"]["this_turn"])
            spelt = ((t, text[t.span.start : t.span.end].strip("在中内")) for t in tokens)
            tokens = [token for token, word in spelt if word not in since]
        orders = Orders(self.passage, tokens)
        found = orders.sentence_clause(role)
        if role.link and not _opens(clause, "if", "unless") and self._opens_ability(clause):
            found = self._about_itself(found, clause.span)
        if not (role.last or role.joiner or role.link == "unless"):
            found += orders.adverbial(role)
        return self._choice(found, clause.span)

    def _opens_ability(self, clause: Written) -> bool:
        before = self.passage.text[: clause.span.start].rstrip(" ")
        return not before or before[-1] in ":\n>」〗"

    def _about_itself(self, orders: list[Chunks], span: Span) -> list[Chunks]:
        """「进场时，…」 is about this card, if its verb has a card for a subject."""
        words = self.lexicon.words[self.lexicon.tables["grammar"]["itself"]]
        here = Span(span.start, span.start)
        subject = Chunk(words["NOUN"], here, end=span.start, particle=SUBJECT)
        dearer = steps.step(steps.less_likely, span)
        return [
            *([order[0], subject, *order[1:]] for order in orders if _lacks_subject(order)),
            *([dearer, *order] if _lacks_subject(order) else order for order in orders),
        ]

    def _choice(self, orders: list[Chunks], span: Span) -> Chunk:
        if not orders:
            message = tr("{text} is not in the order of a clause", text=self.passage.quote(span))
            hint = tr("write the subject, phrases such as 从… or 将…, the verb, then its object")
            raise Fault("syntax", span, message, hint)
        return Chunk(Word("CLAUSE"), span, end=span.end, orders=tuple(orders))

    def term(self, children: list[Any]) -> Term:
        orders = Orders(self.passage, [token for phrase in children for token in phrase])
        found = orders.nominal(0, len(orders.tokens))
        return link_term(self.passage, [self._choice(found, orders.span)])
