"""Brackets that do not pair up, or that are of the wrong kind."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.syntax.lexer import narrow

from ..findings import Edit, Finding
from ..registry import set_rule, text_rule
from ..subjects import MARKUP, Cards, Text, masked

PAIRS = dict(zip("([{「『【〔《〖“", ")]}」』】〕》〗”", strict=True))
OPENERS = {closer: opener for opener, closer in PAIRS.items()}
REACH = 24
"""How many places are tried for a bracket that is missing."""

_BRACKET = re.compile(f"[{re.escape(''.join(PAIRS) + ''.join(OPENERS))}]")
_NUMBERING = re.compile(r"(?:^|[\s>。])[\da-z]\)$")
_TERM = re.compile(r"([「『【〖〔\[“])([^「『【〖〔\[“」』】〗〕\]”。,、:]{1,12})([」』】〗〕\]”])")
_OTHER_WIDTH = dict(zip("()[]{}（）［］｛｝「」｢｣", "（）［］｛｝()[]{}｢｣「」", strict=True))
_TYPED_CLOSERS = PAIRS | dict(zip("（［｛｢", "）］｝｣", strict=True))
_TYPED_OPENERS = {closer: opener for opener, closer in _TYPED_CLOSERS.items()}


def _pairs(text: Text) -> Iterator[tuple[int | None, int | None]]:
    """The places of each opening bracket and the one that closes it, if there are both."""
    plain, stack = masked(MARKUP, text.plain), list[int]()
    brackets = [match.start() for match in _BRACKET.finditer(plain)]
    surplus = {opener: plain.count(opener) - plain.count(PAIRS[opener]) for opener in PAIRS}
    for at in brackets:
        if plain[at] in PAIRS:
            # Of two openers of a kind that lacks a closer, it is the first that was left open.
            if stack and plain[stack[-1]] == plain[at] and surplus[plain[at]] > 0:
                surplus[plain[at]] -= 1
                yield stack.pop(), None
            stack.append(at)
            continue
        wanted = OPENERS[plain[at]]
        while stack and plain[stack[-1]] != wanted and surplus[wanted] >= 0:
            surplus[plain[stack[-1]]] -= 1
            yield stack.pop(), None
        if stack and (plain[stack[-1]] == wanted or surplus[plain[stack[-1]]] > 0):
            surplus[plain[stack[-1]]] -= 1
            surplus[wanted] += 1
            yield stack.pop(), at
        elif plain[at] != "”" or "“" in plain or plain.count("”") % 2:
            surplus[wanted] += 1
            yield None, at
    yield from ((at, None) for at in stack)


@text_rule("unmatched-bracket", "typo", "rules", "name", "tags")
def unmatched_bracket(text: Text) -> Iterator[Finding]:
    """A bracket is never closed, never opened, or closed by another kind.

    Bad:  (常時):《(1)》「NT』を持つ敵軍キャラ1枚を破壊する。
    Good: (常時):《(1)》「NT」を持つ敵軍キャラ1枚を破壊する。

    The fix is safe if just one correction lets the sentence be read, or just one is how the rest
    of the set writes it.
    """
    for opener, closer in _pairs(text):
        if opener is None and closer is not None:
            if _NUMBERING.search(text.plain[max(0, closer - 8) : closer + 1]):
                continue
            yield _unpaired(text, closer, tr("{mark} closes nothing", mark=text.typed[closer]))
        elif opener is not None and closer is None:
            yield _unpaired(text, opener, tr("{mark} is never closed", mark=text.typed[opener]))
        elif opener is not None and closer is not None:
            if PAIRS[text.plain[opener]] != text.plain[closer]:
                yield _mismatched(text, opener, closer)


def _mismatched(text: Text, opener: int, closer: int) -> Finding:
    edits = [
        Edit(Span(closer, closer + 1), _TYPED_CLOSERS[text.typed[opener]]),
        Edit(Span(opener, opener + 1), _TYPED_OPENERS[text.typed[closer]]),
    ]

    def is_known(edit: Edit) -> bool:
        meant = narrow(edit.on(text.typed)[opener : closer + 1])
        return meant in text.cards.known.words or text.cards.uses(meant) > 0

    likely = text.mending(edits)
    likely = likely if len(likely) == 1 else [each for each in edits if is_known(each)]
    best = (likely or edits)[0]
    message = tr(
        "{opener} is closed by {closer}: write {meant}",
        opener=text.typed[opener],
        closer=text.typed[closer],
        meant=_shortened(best.on(text.typed)[opener : closer + 1]),
    )
    return text.finding(best, message, safe=len(likely) == 1)


def _shortened(quoted: str) -> str:
    return quoted if len(quoted) < 24 else f"{quoted[:8]}…{quoted[-8:]}"


def _unpaired(text: Text, at: int, message: str) -> Finding:
    mark = text.typed[at]
    deletion = Edit(Span(at, at + 1), "")
    if mark in (text.typed[at - 1 : at], text.typed[at + 1 : at + 2]):
        return text.finding(deletion, message, safe=True)
    if text.kind != "rules" and mark in _TYPED_CLOSERS:
        return text.finding(Edit.insert(len(text.typed), _TYPED_CLOSERS[mark]), message)
    line = next((each for each in text.lines if each.start <= at < each.end), Span(at, at + 1))
    if mark in _TYPED_CLOSERS:
        places = [*range(at + 2, min(at + REACH, line.end)), _line_end(text, at, line)]
        edits = [Edit.insert(place, _TYPED_CLOSERS[mark]) for place in places]
    else:
        places = [line.start, *range(at - 1, max(at - REACH, line.start), -1)]
        edits = [Edit.insert(place, _TYPED_OPENERS[mark]) for place in places]
    likely = text.mending([*edits, deletion])
    if len(likely) > 1:  # A name may end anywhere, but the set knows which names there are.
        likely = [each for each in likely if _is_in_use(text, at, each)] or likely
    if not likely:
        return text.finding(deletion.span, message)
    return text.finding(likely[0], message, safe=len(likely) == 1)


def _line_end(text: Text, at: int, line: Span) -> int:
    """An open bracket makes one line of all that follow it."""
    line_break = re.compile(r"[\r\n]|<br ?/?>", re.I).search(text.plain, at, line.end)
    return line_break.start() if line_break else line.end


def _is_in_use(text: Text, at: int, edit: Edit) -> bool:
    start, end = sorted([at, edit.span.start])
    return bool(edit.text) and text.cards.uses(narrow(edit.on(text.typed)[start : end + 2])) > 0


@text_rule("mixed-width", "typo", "rules", "name", "tags")
def mixed_width(text: Text) -> Iterator[Finding]:
    """A pair of brackets, or a number, is partly full-width and partly half-width.

    Bad:  （常時):《(1)》敵軍本国に1ダメージを与える。
    Good: (常時):《(1)》敵軍本国に1ダメージを与える。

    The fix is safe: it takes the width that the set uses most.
    """
    for opener, closer in _pairs(text):
        if opener is None or closer is None or PAIRS[text.plain[opener]] != text.plain[closer]:
            continue
        first, last = text.typed[opener], text.typed[closer]
        if _TYPED_CLOSERS[first] != last:
            at = closer if text.cards.usual_width(text.plain[opener]) == first else opener
            message = tr("{opener} and {closer} differ in width", opener=first, closer=last)
            yield text.finding(Edit(Span(at, at + 1), _OTHER_WIDTH[text.typed[at]]), message, True)
    for number in re.finditer(r"[0-9０-９]{2,}", text.typed):
        if not number[0].isascii() and re.search("[0-9]", number[0]):
            is_wide = text.cards.usual_width("1") != "1"
            meant = "".join(chr(ord(c) + 0xFEE0 * is_wide) for c in narrow(number[0]))
            message = tr("the digits of {number} differ in width", number=number[0])
            yield text.finding(Edit.between(number.start(), number[0], meant), message, True)


@set_rule("wrong-bracket", "typo")
def wrong_bracket(cards: Cards) -> Iterator[Finding]:
    """A term of the game stands in the wrong kind of bracket.

    In Chinese games the kind says what a word is: a state, a keyword, an ability or a card's name.
    The right kind is the one that the pack's own words, clauses and cards use.

    Game: gundam-war-nexa
    Bad:  「起動」:このカードが場に出た場合、カード1枚を引く。
    Good: 『起動』:このカードが場に出た場合、カード1枚を引く。

    The fix is safe if the game writes the term in just one way.
    """
    terms = (match[2] for text in cards.texts("rules") for match in _TERM.finditer(text.plain))
    kinds = _kinds_by_term(cards) if any(len(each) > 1 for each in terms) else {}
    names = {text.plain for text in cards.texts("name")}
    for text in cards.texts("rules"):
        for match in _TERM.finditer(text.plain):
            opener, term, closer = match.groups()
            right = kinds.get(_stem(term), "")
            if not right or opener in right or PAIRS[opener] != closer or term in names:
                continue
            inner = text.typed[match.start() + 1 : match.end() - 1]
            edits = [Edit(Span(*match.span()), each + inner + PAIRS[each]) for each in right]
            likely = text.mending(edits)
            is_marker = narrow(edits[0].text) in cards.pack.lexicon.words
            opens_line = any(line.start == match.start() for line in text.lines)
            if likely or text.language == "zh" or (is_marker and opens_line):
                best = (likely or edits)[0]
                message = tr("{term} is written {meant}", term=inner, meant=best.text)
                yield text.finding(best, message, safe=len(likely or edits) == 1)


def _stem(term: str) -> str:
    """Without a keyword's argument."""
    return re.sub(r"\(.*\)$|[①-⑳]+$", "", term)


def _kinds_by_term(cards: Cards) -> dict[str, str]:
    pack = cards.pack
    sources = [*pack.lexicon.words, *(narrow(clause.cell.value) for clause in pack.clauses)]
    if pack.spec.language == "zh":
        sources += [narrow(card.get("text")) for card in cards.known.own_cards]
    kinds: dict[str, str] = {}
    for opener, term, _ in _TERM.findall("\n".join(sources)):
        if opener not in kinds.setdefault(_stem(term), "") and len(_stem(term)) > 1:
            kinds[_stem(term)] += opener
    return kinds
