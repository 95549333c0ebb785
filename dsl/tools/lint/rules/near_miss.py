"""Words that are one slip away from a word of the game."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr

from ..findings import Edit, Finding
from ..language import IDEOGRAPHS, KATAKANA, script
from ..registry import text_rule
from ..subjects import MASK, Text
from .wording import slips

LOOK_BACK = 10
MOST_TRIED = 8
MOST_GAPS = 30

_PARTICLES = "はがをにのとでもへやか"
_RUNS = re.compile(f"[{KATAKANA}]+|[{IDEOGRAPHS}]+")


class Candidate(NamedTuple):
    edit: Edit
    window: Span
    """The typed text that the word would replace."""
    word: str
    evident: bool
    """It would be a typo even if nothing else spoke for it."""


@text_rule("near-miss", "typo")
def near_miss(text: Text) -> Iterator[Finding]:
    """A word is one character away from a word of the game.

    It is reported if the slip is a well-known one (ツ for ッ, 住 for 駐), if it is in a long
    katakana word, a marker or a keyword, or if the correction lets the sentence be read. Ordinary
    words, and those that the set uses often, are taken to be meant.

    Bad:  (常時):《(1)》敵軍ユニツト1枚を破壊する。
    Good: (常時):《(1)》敵軍ユニット1枚を破壊する。

    The fix is safe if there is one evident correction. An ideograph that would make another real
    word is only suggested.
    """
    yield from slips(text, "near-miss")
    gaps = [
        (sentence, token.span)
        for sentence, tokens in zip(text.unread, text.unread_tokens, strict=True)
        for token in tokens
        if token.word is None or (token.span.end - token.span.start == 1 and token.word.readings)
    ]
    gaps += [(each, term) for each in text.unread if (term := _unknown_term(text, each))]
    for sentence, gap in gaps[:MOST_GAPS]:
        if finding := _judged(text, _candidates(text, sentence, gap)):
            yield finding


def _unknown_term(text: Text, sentence: Span) -> Span | None:
    """The inside of a bracketed term that the parser stopped at: 〖重装申〗."""
    fault = text.cards.parse(text.quote(sentence))
    if isinstance(fault, Fault) and fault.code == "unknown-word":
        start, end = (sentence.start + at for at in fault.span)
        if end - start > 2 and text.plain[start] in "「『〖":
            return Span(start + 1, end - 1)
    return None


def _candidates(text: Text, sentence: Span, gap: Span) -> list[Candidate]:
    """The longest word for each edit, longest first."""
    plain, found = text.plain[: sentence.end], dict[Edit, Candidate]()
    starts = range(max(sentence.start, gap.start - LOOK_BACK), min(gap.end, gap.start + 20))
    for start, end, word in text.cards.known.near_words(plain, starts):
        window, edit = Span(start, end), Edit.between(start, plain[start:end], word)
        is_near = gap.start - 1 <= edit.span.end and edit.span.start <= gap.end
        if is_near and end > gap.start and _is_a_slip(text, window, edit):
            each = Candidate(edit, window, word, _is_evident(text, window, word, edit))
            if edit not in found or _rank(each) < _rank(found[edit]):
                found[edit] = each
    return sorted(found.values(), key=_rank)


def _rank(candidate: Candidate) -> tuple[bool, int]:
    return not candidate.evident, -len(candidate.word)


def _is_a_slip(text: Text, window: Span, edit: Edit) -> bool:
    """Whether a typist might do this, and what was typed is not a word in its own right."""
    plain, known, (start, end) = text.plain, text.cards.known, edit.span
    typed, meant = plain[start:end], edit.text
    if MASK in text.prose[start:end] or plain[window.start : window.end] in known.words:
        return False
    if _splits_katakana(plain, window.start) or _splits_katakana(plain, window.end):
        return False
    scripts = {script(char) for char in typed + meant}
    if (typed, meant) in known.confusable:
        return not _is_ordinary(text, edit) or window.end - window.start > 3
    if len(scripts) != 1 or "other" in scripts or _is_ordinary(text, edit):
        return False
    if scripts == {"hiragana"} and any(char in _PARTICLES for char in typed):
        return False  # Another particle is another meaning, and one too many is `doubled`.
    if scripts == {"ideograph"} and meant:
        return _is_ideograph_slip(text, window, edit)
    if not meant:  # An extra ideograph is usually a word of its own, such as 各 or 非.
        return "ideograph" not in scripts or typed in (plain[start - 1], plain[end : end + 1])
    return True


def _is_ideograph_slip(text: Text, window: Span, edit: Edit) -> bool:
    """A word of one ideograph, or a short keyword, is more likely another word altogether."""
    (start, end), word = edit.span, edit.on(text.plain)[window.start : window.end + edit.growth]
    if len(word) == 2 and word in text.cards.pack.lexicon.keywords:
        return False
    if sum(script(char) == "ideograph" for char in word) < 2:
        return False
    if start == end:  # 「使用した軍」 and 「常に」 are whole as they stand.
        is_modified = start > 0 and text.plain[start - 1] in "たるいの"
        return (
            not is_modified and text.plain[start - 1 : start + 1] not in text.cards.known.ordinary
        )
    return True


def _splits_katakana(plain: str, at: int) -> bool:
    """No word starts with a long vowel or a small kana."""
    return (
        0 < at < len(plain)
        and plain[at] in "ーァィゥェォャュョッン"
        and script(plain[at - 1]) == "katakana"
    )


def _is_ordinary(text: Text, edit: Edit) -> bool:
    """Whether the edit falls within a common word, or one that this set uses freely."""
    start, end = edit.span
    if script(edit.text or text.plain[start]) == "hiragana":
        around = text.plain[max(0, start - 2) : end + 2]
        return _is_habit(
            text, around, edit.on(text.plain)[max(0, start - 2) : end + 2 + edit.growth]
        )
    for run in _RUNS.finditer(text.plain, max(0, start - 12), end + 12):
        if run.start() <= start and end <= run.end():
            words = [run[0]]
            if script(run[0][0]) == "ideograph":
                words += [text.plain[at : at + 2] for at in (start - 1, start) if at >= 0]
            meant = edit.on(text.plain)[run.start() : run.end() + edit.growth]
            if text.cards.known.ordinary.intersection(words) or _is_habit(text, run[0], meant):
                return True
    return False


def _is_habit(text: Text, typed: str, meant: str) -> bool:
    uses = text.cards.uses(typed)
    return len(typed) > 1 and uses >= 4 and 20 * uses > text.cards.uses(meant)


def _is_evident(text: Text, window: Span, word: str, edit: Edit) -> bool:
    typed, lexicon = text.quote(edit.span), text.cards.pack.lexicon
    if (typed, edit.text) in text.cards.known.confusable:
        return script(typed) != "ideograph" or len(word) > 2 or text.language == "ja"
    if len(word) > 2 and (word in lexicon.keywords or "MARKER" in lexicon.words.get(word, {})):
        return True
    at = edit.span.start - window.start
    if not typed and script(edit.text) == "hiragana":
        return len(word) >= 8 and 0 < at < len(word) - 2
    runs = re.finditer(f"[{KATAKANA}]{{4,}}", word)
    is_katakana = script((edit.text or typed)[0]) == "katakana"
    is_whole = not any(
        script(text.plain[edge : edge + 1] or " ") == "katakana"
        for edge in (window.start - 1, window.end)
        if edge >= 0
    )
    return is_katakana and is_whole and any(run.start() <= at <= run.end() for run in runs)


def _judged(text: Text, candidates: list[Candidate]) -> Finding | None:
    tried = candidates[:MOST_TRIED]
    mending = text.mending(each.edit for each in tried)
    likely = [each for each in tried if each.edit in mending]
    likely = likely or [each for each in tried if each.evident or _is_attested(text, each)]
    if not likely:
        return None
    best = likely[0]
    rivals = [each for each in likely[1:] if _rank(each) == _rank(best)]
    scripts = {script(char) for char in text.quote(best.edit.span) + best.edit.text}
    is_kana = "ideograph" not in scripts and bool(mending) and len(best.word) > 3
    meant = tr(" or ").join(dict.fromkeys(each.word for each in [best, *rivals][:3]))
    message = tr(
        "{typed} looks like a typo for {meant}", typed=text.quote(best.window), meant=meant
    )
    return text.finding(best.edit, message, safe=not rivals and (best.evident or is_kana))


def _is_attested(text: Text, candidate: Candidate) -> bool:
    """The set has the corrected phrase several times, and the typed one hardly at all."""
    edit = candidate.edit
    start, end = max(0, edit.span.start - 3), edit.span.end + 3
    meant = edit.on(text.plain)[start : end + edit.growth]
    is_rare = text.cards.uses(text.plain[start:end]) <= 2
    return bool(edit.text) and is_rare and text.cards.uses(meant) >= 3
