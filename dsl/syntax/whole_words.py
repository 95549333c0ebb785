"""The whole word or phrase round the place where the lexer stopped, for a refusal to quote."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from cardlang.diagnostics.diagnostic import Span

from .passage import Passage

_HAN, _HIRAGANA, _KATAKANA = "一-鿿々", "ぁ-ゖ", "ァ-ヺー"
_RUN = f"(?s)[{_HAN}]+|[{_KATAKANA}]+|[A-Za-z]+|[{_HIRAGANA}]+|."
_PROSE = f"[{_HAN}{_HIRAGANA}{_KATAKANA}A-Za-z0-9]+"
_KANA = re.compile(f"[{_HIRAGANA}]")
_PARTICLES = tuple("をがはのにとでへも")
_SURU = ("する", "され", "した", "して", "しな", "させ", "し、")
_REACH = 40
"""How far to either side a phrase is looked for."""


@cache
def _segmenter(is_chinese: bool) -> Any:
    import budoux

    if is_chinese:
        return budoux.load_default_simplified_chinese_parser()
    return budoux.load_default_japanese_parser()


@lru_cache(maxsize=1024)
def _ends(prose: str, is_chinese: bool) -> tuple[int, ...]:
    return (0, *accumulate(map(len, _segmenter(is_chinese).parse(prose))))


def _round(pattern: re.Pattern[str], text: str, at: int, end: int) -> Span:
    found = pattern.finditer(text, max(at - _REACH, 0), min(at + _REACH, end))
    return next((Span(*e.span()) for e in found if e.start() <= at < e.end()), Span(at, at + 1))


def _phrase(passage: Passage, at: int, end: int) -> Span:
    start, stop = _round(re.compile(_PROSE), passage.text, at, end)
    ends = [start + n for n in _ends(passage.text[start:stop], passage.lexicon.has_scripts)]
    return Span(max(n for n in ends if n <= at), min(n for n in ends if n > at))


def unknown_at(passage: Passage, at: int, end: int) -> tuple[Span, bool]:
    """What to quote where no word starts, and whether that is one word."""
    text, run = passage.text, _round(re.compile(_RUN), passage.text, at, end)
    if not re.match(f"[{_HAN}]", text[at : at + 1]):
        return (_phrase(passage, at, end), False) if _KANA.match(text, at) else (run, True)
    if passage.lexicon.has_scripts:
        return _chinese_word(passage, at, run, end), True
    rest = text[run.end : end]
    is_inflected = _KANA.match(rest) and not rest.startswith(_PARTICLES + _SURU)
    if is_inflected or (run.end - at == 1 and run.start == at and rest.startswith(_SURU)):
        return _phrase(passage, run.end - 1, end).to(Span(at, run.end)), False
    return Span(at if run.end - at > 1 else run.start, run.end), True


def _chinese_word(passage: Passage, at: int, run: Span, end: int) -> Span:
    """Up to the next known word. A noun or verb of one character may be part of a longer one."""
    text, lexer = passage.text, passage.lexer

    def opens_a_word(n: int) -> bool:
        found = list(lexer.candidates(text, n, end))
        is_sure = any(stop > n + 1 or not word.readings for stop, word in found)
        return is_sure or (bool(found) and n > at + 1)

    stop = next((n for n in range(at + 1, run.end) if opens_a_word(n)), run.end)
    if stop == at + 1 and at > run.start:
        earlier = ((n, e) for n in range(run.start, at) for e in lexer.candidates(text, n, at))
        before = [(n, word) for n, (to, word) in earlier if to == at]
        is_part = bool(before) and all(n == at - 1 and word.readings for n, word in before)
        if is_part and _phrase(passage, at, end).start < at:
            return Span(at - 1, stop)
    return Span(at, stop)


def misplaced_at(passage: Passage, word: Span, end: int) -> Span:
    """Kana that spell a known word may only be the start or the middle of an unknown one."""
    if not (_KANA.match(passage.text, word.start) and _KANA.match(passage.text, word.end, end)):
        return word
    phrase = _phrase(passage, word.start, end)
    return phrase if phrase.end > word.end else word
