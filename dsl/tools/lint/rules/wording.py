"""Particles, counters and punctuation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.syntax.words import Word

from ..findings import Edit, Finding
from ..language import IDEOGRAPHS, KATAKANA
from ..registry import text_rule
from ..subjects import Text, Token

_OBJECT = re.compile(
    r"(?:[\dX](?:枚|個|つ)|(?:[+\-±][\dX]+/)+[+\-±][\dX]+|[\dX]ダメージ|」)(?=[^ぁ-ゖ、。])"
)
_REPEATED = re.compile(f"([{KATAKANA}{IDEOGRAPHS}][{KATAKANA}{IDEOGRAPHS}ぁ-ゖ]{{1,7}}?)\\1")
_TWO_PARTICLES = re.compile(
    rf"(?<=[{KATAKANA}{IDEOGRAPHS}])(?:を[がはにの]|[がに]を|が[はに]|はを)(?![ぁ-ゖ])"
)
_SPACED = re.compile(r"(?<=[\dX]) +(?=[枚個つ]|ダメージ)|(?<=[\dX][枚個]) +(?=[をにはがの])")


def slips(text: Text, rule: str) -> Iterator[Finding]:
    """The slips that the language's file lists for a rule."""
    for pattern, meant in text.cards.known.language.slips.get(rule, {}).items():
        for match in re.finditer(pattern, text.prose):
            edit = Edit(Span(*match.span(1)), meant)
            yield text.finding(edit, _instead(text, edit, Span(*match.span())), safe=True)


def _instead(text: Text, edit: Edit, phrase: Span) -> str:
    meant = edit.on(text.typed)[phrase.start : phrase.end + edit.growth]
    return tr("{typed} should be {meant}", typed=text.quote(phrase), meant=meant)


@text_rule("missing-particle", "typo")
def missing_particle(text: Text) -> Iterator[Finding]:
    """A particle is left out.

    Bad:  (常時):《(1)》敵軍ユニット1枚破壊する。
    Good: (常時):《(1)》敵軍ユニット1枚を破壊する。

    The fix is safe if just one particle fits.
    """
    yield from slips(text, "missing-particle")
    yield from _missing_object_marks(text) if text.language == "ja" else ()
    for sentence, tokens in zip(text.unread, text.unread_tokens, strict=True):
        for left, right, particles in list(_open_joints(text, sentence, tokens))[-2:]:
            if likely := text.mending(Edit.insert(left.end, each) for each in particles):
                others = tr(" or ").join(each.text for each in likely)
                hint = tr("{words} would fit", words=others) if likely[1:] else None
                message = _instead(text, likely[0], left.to(right))
                yield text.finding(likely[0], message, not hint, hint)
                break


def _open_joints(
    text: Text, sentence: Span, tokens: list[Token]
) -> Iterator[tuple[Span, Span, list[str]]]:
    """Two words that meet in a way that no other card has, with the particles worth trying."""
    fault = text.cards.parse(text.quote(sentence))
    if not isinstance(fault, Fault) or not all(token.word for token in tokens):
        return
    for index, ((left, first), (right, second)) in enumerate(pairwise(tokens)):
        if not (first and second and left.end == right.start <= sentence.start + fault.span.end):
            continue
        if first.kind not in ("NOUN", "COUNT") or second.kind not in ("NOUN", "VERB"):
            continue
        pair = re.sub(r"^\d+|(?<=\d)\D+$", "", text.plain[left.start : right.end])
        if text.cards.uses(pair) > 2 or text.cards.of_pack.uses(pair) or _is_side(first):
            continue
        if text.plain[left.end - 1] == "」" and second.kind == "NOUN":
            continue
        words = (word for _, word in tokens[index + 1 :] if word and word.kind == "VERB")
        wanted = _particles(next(words, second)) | {"の", "的"}
        wanted |= {"は"} if "が" in wanted else set()
        yield left, right, [each for each in text.cards.known.language.particles if each in wanted]


def _is_side(word: Word) -> bool:
    """「敵軍」 joins any noun."""
    return any({"you", "opponent"} & set(row.concepts) for row, _ in word.readings)


def _particles(verb: Word) -> set[str]:
    return {each for row, _ in verb.readings for slot in row.slots for each in slot.particles}


def _missing_object_marks(text: Text) -> Iterator[Finding]:
    """A count or an amount stands right before a verb that has no other object."""
    for match in _OBJECT.finditer(text.prose):
        clause = re.split(r"[。:]|(?<=[しきりてみい])、", text.prose[: match.start()][-80:])[-1]
        stop, verb = _verb_at(text, match.end())
        if (
            verb
            and not re.search(r"を(?!持)、?[^をるた、]{0,8}$", clause)
            and _needs_object(verb, text)
        ):
            edit = Edit.insert(match.end(), "を")
            if text.parsed is None or text.keeps_meaning(edit):
                yield text.finding(edit, _instead(text, edit, Span(match.start(), stop)), True)


def _verb_at(text: Text, at: int) -> tuple[int, Word | None]:
    lexicon = text.cards.pack.lexicon
    for stop in range(at + lexicon.longest.get(text.plain[at], 0), at, -1):
        if kinds := lexicon.words.get(text.plain[at:stop]):
            return min(stop, len(text.plain)), kinds.get("VERB")
    return at, None


def _needs_object(verb: Word, text: Text) -> bool:
    """In a text that parses, a verb that takes a bare amount (「3回復する」) has its object."""
    is_active = not any(form.passive for _, form in verb.readings)
    particles = _particles(verb)
    return is_active and "を" in particles and ("" not in particles or text.parsed is None)


@text_rule("doubled", "typo")
def doubled(text: Text) -> Iterator[Finding]:
    """A particle, a word or a punctuation mark is typed twice.

    Bad:  (常時):《(1)》敵軍ユニット1枚を持ち主のの手札に移す。
    Good: (常時):《(1)》敵軍ユニット1枚を持ち主の手札に移す。

    The fix is safe. Of two different particles, it is safe if just one fits.
    """
    repeats = [*re.finditer(text.cards.known.language.doubled, text.prose)]
    repeats += [m for m in _REPEATED.finditer(text.prose) if _is_repeated_word(text, m)]
    for match in repeats:
        span = Span((match.start() + match.end()) // 2, match.end())
        message = tr("{word} is typed twice", word=text.quote(span))
        yield text.finding(Edit(span, ""), message, safe=True)
    for match in _TWO_PARTICLES.finditer(text.prose):
        edits = [Edit(Span(at, at + 1), "") for at in (match.start() + 1, match.start())]
        likely = text.mending(edits)
        message = tr("{words} is two particles where one belongs", words=match[0])
        yield text.finding((likely or edits)[0], message, safe=len(likely) == 1)


def _is_repeated_word(text: Text, match: re.Match[str]) -> bool:
    """In 「对手的对手的」 the repeat is meant, and reads as something else."""
    word = match[1]
    stems = (word, word.rstrip("をにはがの"), word + "する")
    if not any(stem in text.cards.known.words for stem in stems):
        return False
    return text.language == "ja" or text.parsed is None


@text_rule("stray-space", "typo")
def stray_space(text: Text) -> Iterator[Finding]:
    """A space stands inside a word, or between a number and its counter.

    Bad:  (常時):《(1)》カード1 枚を引く。
    Good: (常時):《(1)》カード1枚を引く。

    The fix is safe.
    """
    spans = [Span(*m.span()) for m in _SPACED.finditer(text.prose) if text.language == "ja"]
    for start, end in text.unread:
        for space in re.compile(" +").finditer(text.prose, start, end):
            if _parts_a_word(text, *space.span()) and Span(*space.span()) not in spans:
                spans.append(Span(*space.span()))
    for span in spans:
        around = Span(span.start - 1, span.end + 1)
        message = tr("there is a space in {words}", words=text.quote(around))
        yield text.finding(Edit(span, ""), message, safe=True)


def _parts_a_word(text: Text, start: int, end: int) -> bool:
    words = text.cards.known.words
    return (
        any(
            left + right in words and not (left in words and right in words)
            for left in (text.plain[max(0, start - n) : start] for n in range(1, 7))
            for right in (text.plain[end : end + n] for n in range(1, 7))
            if left and right
        )
        and text.mended(Edit(Span(start, end), "")) is not None
    )


@text_rule("punctuation", "typo")
def punctuation(text: Text) -> Iterator[Finding]:
    """A sentence ends in a comma, runs on into the next, or breaks off.

    Bad:  (常時):《(1)》カードX枚を引く、Xの値は、自軍ユニットの枚数と同じとする。
    Good: (常時):《(1)》カードX枚を引く。Xの値は、自軍ユニットの枚数と同じとする。

    The fix for a comma is safe.
    """
    yield from slips(text, "punctuation")
    for line in text.lines:
        if text.plain[line.end - 1] in "、," and not text.plain[line.end :].strip():
            edit = Edit(Span(line.end - 1, line.end), "。")
            safe = text.keeps_meaning(edit) or text.mended(edit) is not None
            yield text.finding(edit, tr("the text ends in a comma"), safe)
    for start, end in text.unread:
        ending = rf"(?<=[{KATAKANA}{IDEOGRAPHS}])(?:を|に|は|が|の|場合、?)(?=。|$)"
        if text.language == "ja" and (cut := re.compile(ending).search(text.prose, start, end)):
            message = tr("the sentence breaks off after {word}, with no verb", word=cut[0])
            yield text.finding(Span(*cut.span()), message)


@text_rule("wrong-counter", "typo")
def wrong_counter(text: Text) -> Iterator[Finding]:
    """Cards are counted with a word other than 枚, or coins with one other than 個.

    個 counts coins, so a player may look for a coin here.

    Bad:  (常時):《(1)》敵軍ユニット1個を破壊する。
    Good: (常時):《(1)》敵軍ユニット1枚を破壊する。

    The fix is safe.
    """
    if text.language != "ja":
        return
    types = text.cards.pack.spec.types.values()
    usual = text.cards.pack.lexicon.tables["grammar"].get("card_counters", "枚")
    nouns = "|".join(map(re.escape, ["カード", "手札", *(w for each in types for w in each.words)]))
    for noun, meant in ((nouns, "枚"), ("コイン", "個")):
        counted = rf"({noun})を?[\dX~]+([枚個体つ本機人台匹])(?![{IDEOGRAPHS}]|につき|の|き)"
        for match in re.finditer(counted, text.prose) if re.search(noun, text.prose) else ():
            edit = Edit(Span(*match.span(2)), meant)
            is_usual = match[2] in (usual if meant == "枚" else meant)
            if not is_usual and (text.parsed is None or text.keeps_meaning(edit)):
                message = tr(
                    "{noun} is counted with {meant}, not {typed}",
                    noun=match[1],
                    meant=meant,
                    typed=match[2],
                )
                yield text.finding(edit, message, safe=True)
