"""What is particular to Japanese: conjugation, and how words group into phrases."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from .. import nodes
from ..frames import LineBuilder, Piece
from ..idioms.courses import join_courses
from ..idioms.rewriting import is_call, make, rewrite
from ..idioms.unsaid import fill_in
from ..lexicon import Lexicon
from ..linker.sentences import Sentence
from ..words import Chunk, Form

_GODAN = {  # The あ, い and え stems and the て form.
    "う": "わ い え って",
    "く": "か き け いて",
    "ぐ": "が ぎ げ いで",
    "す": "さ し せ して",
    "つ": "た ち て って",
    "ぬ": "な に ね んで",
    "ぶ": "ば び べ んで",
    "む": "ま み め んで",
    "る": "ら り れ って",
}
_ICHIDAN_STEMS = "いきぎじちにびみりえけげせぜてでねべめれ得見出来"
_NOUN = re.compile(r".*[ァ-ー一-龠]{2}")
_CAN = ("事ができ", "ことができ", "事が出来", "ことが出来")
_FINE = ("も良い", "もよい", "もいい", "よい", "良い", "も構わない")
_CAN_TOO = ("事もできる", "こともできる")
_CANNOT_EITHER = ("事はできない", "ことはできない", "事は出来ない", "ことは出来ない")


def _endings(stem: str, te: str, negative: str, form: Form) -> Iterator[tuple[str, Form]]:
    """The forms that every verb has, given its 連用 stem, て form and negative stem."""
    joining = replace(form, joins=True, modifies=False)
    for written in (stem, te, te + "から"):
        yield written, joining
    if not (form.potential or form.ongoing):
        for fine in _FINE:
            yield te + fine, replace(form, potential=True)
    past, polite = te[:-1] + ("た" if te[-1] == "て" else "だ"), replace(form, modifies=False)
    yield past, replace(form, past=True)
    # 「いたら」 supposes, and is not about a former state.
    yield past + "ら", replace(polite, conditional=True)
    yield stem + "ます", polite
    yield stem + "ません", replace(polite, negative=True)
    if not (form.potential or form.ongoing):
        yield negative + "なければならない", polite
    yield negative + "ない", replace(form, negative=True)
    yield negative + "なければ", replace(form, negative=True, conditional=True, modifies=False)
    yield negative + "なかった", replace(form, negative=True, past=True)
    zu = negative[:-1] + "せず" if stem == negative and te.endswith("して") else negative + "ず"
    yield zu, replace(joining, negative=True)
    if not (form.ongoing or form.potential):
        yield from _ichidan(te + "い", replace(form, ongoing=True))


def _ichidan(stem: str, form: Form) -> Iterator[tuple[str, Form]]:
    yield stem + "る", form
    yield stem + "れば", replace(form, conditional=True, modifies=False)
    yield from _endings(stem, stem + "て", stem, form)


def _verb(word: str) -> Iterator[tuple[str, Form]]:
    stem = word[:-1]
    if word.endswith("する"):
        stem = word[:-2]
        yield word, Form()
        yield stem + "すれば", Form(conditional=True, modifies=False)
        yield from [(stem, Form(modifies=False, final=True))] if _NOUN.fullmatch(stem) else []
        for joiner in ("または", "、または") if stem else ():
            yield stem + joiner, Form(joins=True, modifies=False, alternative=True)
        yield from _endings(stem + "し", stem + "して", stem + "し", Form())
        passive, causative, potential = stem + "され", stem + "させ", [stem + "でき", stem + "出来"]
    elif word.endswith("る") and stem[-1] in _ICHIDAN_STEMS:
        yield from _ichidan(stem, Form())
        passive, causative, potential = stem + "られ", stem + "させ", []
    else:
        a, i, e, te = (stem + ending for ending in _GODAN[word[-1]].split())
        yield word, Form()
        yield e + "ば", Form(conditional=True, modifies=False)
        yield from _endings(i, te, stem[:-1] if word.endswith("ある") else a, Form())
        passive, causative, potential = a + "れ", a + "せ", [e]
    yield from _ichidan(passive, Form(passive=True))
    yield from _ichidan(causative, Form(causative=True))
    for plain, form in ((word, Form()), (causative + "る", Form(causative=True))):
        for can in _CAN:
            yield from _ichidan(plain + can, replace(form, potential=True))
        for too in _CAN_TOO:
            yield plain + too, replace(form, potential=True)
        for cannot in _CANNOT_EITHER:
            yield plain + cannot, replace(form, potential=True, negative=True)
    for each in potential:
        yield from _ichidan(each, Form(potential=True))


def _adjective(word: str) -> Iterator[tuple[str, Form]]:
    """A word that takes the copula. The copula itself is written as the adjective `だ`."""
    stem = "" if word == "だ" else word
    yield stem + "である", Form()
    yield stem + "であれば", Form(conditional=True)
    yield stem + "ではない", Form(negative=True)
    yield stem + "であった", Form(past=True)
    yield stem + "だった", Form(past=True)
    yield stem + "ではなかった", Form(negative=True, past=True)
    yield stem + "でなかった", Form(negative=True, past=True)
    yield stem + "では無い", Form(negative=True)
    yield stem + "でなければ", Form(negative=True, conditional=True)
    yield stem + "ならば", Form(conditional=True)
    yield stem + "でない", Form(negative=True)
    if stem:
        yield stem + "の", Form()
        yield stem + "なら", Form(conditional=True)


def inflect(section: str, word: str) -> Iterator[tuple[str, Form]]:
    return _verb(word) if section == "verbs" else _adjective(word)


def respell(text: str, lexicon: Lexicon) -> str:
    return text


class Builder(LineBuilder):
    """Japanese is already in the linker's order, so a phrase is its word and what follows."""

    def whole(self, ability: nodes.Ability) -> nodes.Ability:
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
        last = made.chunks[-1]
        heads = (row.source.partition("(")[0] for row, _ in last.word.readings)
        verb = next((verbs[each] for each in heads if each in verbs), None)
        if verb and last.word.kind == "NOUN" and not last.particle:
            made.chunks.append(Chunk(self.lexicon.words[verb]["VERB"], last.span, end=last.end))
        return made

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
