"""How Japanese words group into phrases."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import Any

from cardlang.diagnostics.diagnostic import Span

from .. import nodes
from ..frames import LineBuilder, Piece
from ..idioms.courses import join_courses
from ..idioms.repeats import with_repeats
from ..idioms.rewriting import is_call, make, rewrite
from ..idioms.unsaid import fill_in
from ..languages import Language
from ..linker.sentences import Sentence
from ..words import Chunk
from .gaps import with_verbs
from .morphology import inflect
from .only import as_denials, lacking_a_denial

_CARDS = re.compile(r"(?:restrict\()?select\(in_play")


class Builder(LineBuilder):
    """Japanese is already in the linker's order, so a phrase is its word and what follows."""

    def whole(self, ability: nodes.Ability) -> nodes.Ability:
        ability = with_repeats(ability, self.passage.text)
        return join_courses(rewrite(fill_in(ability, self.passage), self._the_agents_opponent))

    def _the_agents_opponent(self, item: Any) -> Any:
        """相手 is the card's player in 「敵軍は、相手の…」, but not in 「相手は、相手の…」."""
        words = tuple(self.lexicon.tables["grammar"]["other_player"])

        def is_relative(each: Any) -> bool:
            return is_call(each, "opponent") and self.passage.quote(each.span).startswith(words)

        if not isinstance(item, nodes.As) or not is_call(item.players, "opponent"):
            return item
        other = make("other_player", item, player=make("oneself", item))
        body = rewrite(item.body, lambda e: replace(other, span=e.span) if is_relative(e) else e)
        return item if is_relative(item.players) else replace(item, body=body)

    def sentence(self, children: list[Any]) -> Sentence:
        """「…に2ダメージ。」 leaves out the verb that goes without saying."""
        made, verbs = super().sentence(children), self.lexicon.tables["grammar"]["implied_verbs"]
        only = self.lexicon.tables["grammar"]["only"]
        as_denials(made.chunks, only)
        if stray := lacking_a_denial(made.chunks, only):
            raise self.unexpected(Piece(stray.word, Span(stray.span.start, stray.end)))
        self._part_all_of(made.chunks)
        last = made.chunks[-1]
        heads = (row.source.partition("(")[0] for row, _ in last.word.readings)
        verb = next((verbs[each] for each in heads if each in verbs), None)
        if verb and last.word.kind == "NOUN" and not last.particle:
            made.chunks.append(Chunk(self.lexicon.words[verb]["VERB"], last.span, end=last.end))
        return replace(made, chunks=with_verbs(made.chunks))

    def _part_all_of(self, chunks: list[Chunk]) -> None:
        """In 「ミニオン全ての体力」 全て goes with the noun before it."""
        for at, (noun, word) in enumerate(pairwise(chunks), 1):
            said = self.passage.text[word.span.start : word.span.end]
            is_bare = not (noun.particle or noun.joiner or noun.comma) and noun.word.kind == "NOUN"
            sources = (row.source for row, _ in noun.word.readings)
            if said == "全ての" and is_bare and any(_CARDS.match(each) for each in sources):
                adverb = self.lexicon.words["全て"]["ADVERB"]
                chunks[at] = replace(word, word=adverb, particle="の")

    def phrase(self, children: list[Any]) -> list[Chunk]:
        head: Piece = children[0].value
        chunks = [Chunk(head.word, head.span, end=head.span.end)]
        if any(form.alternative for _, form in head.word.readings):
            chunks[0].joiner = "or"
        if any(form.conditional for _, form in head.word.readings):
            chunks[0].link = "if"
        for piece in (child.value for child in children[1:]):
            chunk = chunks[-1]
            if piece.word.kind == "LINK" and head.word.kind != "VERB":
                # 「0枚の場合」 is 「0枚である場合」.
                if chunk.particle != ("" if self.passage.text[piece.span.start] == "な" else "の"):
                    raise self.unexpected(piece)
                chunk.particle = ""
                chunk = Chunk(self.lexicon.words["である"]["VERB"], piece.span)
                chunks.append(chunk)
            if piece.word.kind == "COMMA":
                chunk.comma, chunk.far = True, bool(chunk.joiner)
            else:
                setattr(chunk, piece.word.kind.lower(), piece.word.meaning)
            chunk.end = piece.span.end
        return chunks


LANGUAGE = Language(inflect, Builder)
