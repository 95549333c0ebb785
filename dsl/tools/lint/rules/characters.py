"""Single characters that are not what they look like."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from cardlang import hanzi
from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.kana import DECOMPOSED

from ..findings import Edit, Finding
from ..glyphs import DASHES, LATIN_TWINS
from ..language import IDEOGRAPHS, KATAKANA
from ..registry import text_rule
from ..subjects import MARKUP, MASK, Text, masked

_JAPANESE = f"{KATAKANA}ぁ-ゖ{IDEOGRAPHS}"
_AS_MINUS = re.compile(rf"(?:(?<![{KATAKANA}])[ーｰ]|(?<![{DASHES}])[{DASHES}])(?=[\dX])")
_AS_MINUS_IN_STATS = re.compile(r"[ーｰ](?=(?:\d+|X)/[^/]{2,3}/)|(?<=[トジ])ー(?=[\dX])")
_AS_LONG_VOWEL = re.compile(
    rf"(?<=[ァ-ヺ])(?:[{DASHES}](?![{DASHES}\dX{IDEOGRAPHS}]|[ぁ-ゖ]+[{DASHES}])|[一-](?=[ァ-ヺ]))"
)
_TWIN = re.compile(f"[{''.join(LATIN_TWINS)}]")
_HALF_WIDTH_KANA = re.compile("[ｦ-ﾟ]+")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\u00ad]+")
_PUNCTUATION = {
    "ja": {r";": ":", rf"(?<=[{_JAPANESE}」]),": "、", r"(?<=[ぁ-ゖ])\.(?!\.)": "。"},
    "zh": {rf"(?<=[{IDEOGRAPHS}」』〗】])\.(?![.\d])": "。", r"->|=>|⇒|➡": "→"},
}


@text_rule("look-alike", "typo", "rules", "name", "tags")
def look_alike(text: Text) -> Iterator[Finding]:
    """A character only looks like the one that is meant.

    That is ー or a dash for a minus, a dash or 一 for ー, ; for a colon, a Greek or Cyrillic letter
    for a Latin one, half-width katakana, or a character that cannot be seen at all. Look-alikes
    within a word, such as ツ for ッ, are found by `near-miss`.

    Bad:  (常時):《(1)》敵軍ユニット1枚は、ターン終了時までー1/±0/±0を得る。
    Good: (常時):《(1)》敵軍ユニット1枚は、ターン終了時まで-1/±0/±0を得る。

    The fix is safe, other than for a letter in a name, which may be meant.
    """
    yield from _swaps(text, _INVISIBLE, text.plain, "")
    for pair in DECOMPOSED.finditer(text.plain):
        if len(meant := unicodedata.normalize("NFC", pair[0])) == 1:
            message = tr("{meant} is typed as two characters", meant=meant)
            yield text.finding(Edit(Span(*pair.span()), meant), message, safe=True)
    for run in _HALF_WIDTH_KANA.finditer(text.plain):
        meant = unicodedata.normalize("NFKC", run[0])
        if meant != "ー":
            message = tr("{typed} is half-width: write {meant}", typed=run[0], meant=meant)
            yield text.finding(Edit(Span(*run.span()), meant), message, safe=True)
    if text.kind == "rules":
        minus = text.cards.usual_width("-")
        pairs = zip(text.typed, text.prose, strict=True)  # The lexer reads some of these as minus.
        prose = "".join(typed if read == "-" and typed != "－" else read for typed, read in pairs)
        yield from _swaps(text, _AS_MINUS, prose, minus)
        yield from _swaps(text, _AS_MINUS_IN_STATS, prose, minus)
        for pattern, meant in _PUNCTUATION[text.language].items():
            prose = masked(MARKUP, text.plain) if meant == ":" else text.prose
            yield from _swaps(text, re.compile(pattern), prose, text.cards.usual_width(meant))
    for match in _AS_LONG_VOWEL.finditer(text.plain):
        word = re.search(f"[{KATAKANA}]*$", text.plain[max(0, match.start() - 20) : match.start()])
        if match[0] not in "一-" or _is_word_with_vowel(
            text, match.start(), len(word[0]) if word else 0
        ):
            yield _swap(text, match, "ー")
    yield from _twins(text)


def _is_word_with_vowel(text: Text, at: int, before: int) -> bool:
    """A hyphen or 一 may well part two words."""
    meant = text.plain[at - min(before, 3) : at] + "ー" + text.plain[at + 1]
    return text.cards.mentions(meant) or any(meant in word for word in text.cards.known.words)


def _twins(text: Text) -> Iterator[Finding]:
    for match in _TWIN.finditer(text.plain):
        at, latin = match.start(), LATIN_TWINS[match[0]]
        beside = text.plain[max(0, at - 1) : at] + text.plain[at + 1 : at + 2]
        if text.kind == "rules" and text.prose[at] != MASK and latin in "XYRGABCDF":
            yield _swap(text, match, latin)
        elif re.search("[A-Za-z]", beside):
            yield _swap(text, match, latin, safe=False)


def _swaps(text: Text, pattern: re.Pattern[str], within: str, meant: str) -> Iterator[Finding]:
    return (_swap(text, match, meant) for match in pattern.finditer(within))


def _swap(text: Text, match: re.Match[str], meant: str, safe: bool = True) -> Finding:
    span = Span(*match.span())
    typed = text.quote(span)
    name = f"U+{ord(typed[0]):04X} {unicodedata.name(typed[0], '')}".strip()
    if meant:
        message = tr("{typed} ({name}) stands for {meant}", typed=typed, name=name, meant=meant)
    else:
        message = tr("an invisible character ({name}) stands here", name=name)
    return text.finding(Edit(span, meant), message, safe)


@text_rule("markup", "typo", "rules", "name", "tags", "number")
def markup(text: Text) -> Iterator[Finding]:
    """HTML is left in a card, or a line break stands where it cannot be one.

    Bad:  クイック＜br ／＞戦闘配備
    Good: クイック<br />戦闘配備

    The fix for a full-width `<br>` is safe.
    """
    for tag in re.finditer(r"<br ?/?>", text.plain, re.I):
        span = Span(*tag.span())
        if text.kind != "rules":
            message = tr("{field} has a line break in it", field=text.field)
            yield text.finding(Edit(span, "" if text.kind == "number" else " "), message)
        elif text.quote(span) != tag[0]:
            message = tr("{tag} is full-width, and will be printed as it is", tag=text.quote(span))
            yield text.finding(Edit(span, tag[0]), message, safe=True)
    for tag in MARKUP.finditer(text.plain):
        message = tr("the HTML tag {tag} is left in the card", tag=tag[0])
        yield text.finding(Span(*tag.span()), message)
        break


@text_rule("traditional", "typo")
def traditional(text: Text) -> Iterator[Finding]:
    """A Chinese character is not in the script, simplified or traditional, of the rest of its set.

    Game: evolution
    Bad:  {type: 魔法卡, text: 對手丢弃1张手牌。}
    Good: {type: 魔法卡, text: 对手丢弃1张手牌。}

    A set may be in either script, whichever its game is in. Names and keywords are left alone.
    The fix is safe.
    """
    if not (script := text.cards.script):
        return
    for run in hanzi.RUN.finditer(text.prose):
        written = text.quote(Span(*run.span()))
        odd = [n for n, each in enumerate(written) if hanzi.only_in(each) not in (script, None)]
        for offset in odd if written not in text.cards.pack.lexicon.keywords else ():
            at, typed, meant = run.start() + offset, written[offset], script(written)[offset]
            if script is hanzi.simplified:
                message = tr("{typed} is traditional: write {meant}", typed=typed, meant=meant)
            else:
                message = tr("{typed} is simplified: write {meant}", typed=typed, meant=meant)
            if typed != meant:
                yield text.finding(Edit(Span(at, at + 1), meant), message, safe=True)
