"""Ids and names, against the rest of the set."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.files.source import SourceCard
from cardlang.runtime.core.printed import fold
from cardlang.syntax.lexer import narrow

from ..findings import Edit, Finding
from ..registry import set_rule, text_rule
from ..subjects import Cards, Text

REPRINTS = 8
"""A set in which this many names have several texts has them on purpose."""
SUPPORT = 20
"""How many ids make a pattern."""


@set_rule("same-name", "set")
def same_name(cards: Cards) -> Iterator[Finding]:
    """Two cards have one name and different texts.

    Some games print many versions of a card under one name. In a set that does, two cards are
    reported only if all their other fields agree and their texts nearly do.

    Set:  {name: 斥候, text: "(常時):《(1)》カード1枚を引く。"}
    Bad:  {name: 斥候, text: "(常時):《(1)》カード2枚を引く。"}
    Good: {name: 斥候隊, text: "(常時):《(1)》カード2枚を引く。"}
    """
    groups: dict[str, dict[object, Text]] = {}
    for text in cards.texts("rules"):
        if text.field == "text" and text.card.get("name"):
            versions = groups.setdefault(fold(text.card.get("name")), {})
            versions.setdefault(text.parsed or _wording(text), text)
    on_purpose = sum(len(versions) > 1 for versions in groups.values()) >= REPRINTS
    for first, *later in (list(versions.values()) for versions in groups.values()):
        for text in later:
            if _wording(text) != _wording(first) and (not on_purpose or _is_reprint(text, first)):
                message = tr(
                    "{name} is also the name of {other}, whose text differs",
                    name=text.card.get("name"),
                    other=first.card.id,
                )
                yield Finding(text.card, "name", Span(0, len(text.card.get("name"))), message)


def _wording(text: Text) -> str:
    """Without reminders, breaks and punctuation."""
    plain = text.plain
    for reminder in text.cards.pack.lexicon.reminders:
        plain = reminder.sub("", plain)
    return re.sub(r"<br ?/?>|[\s、。,:]", "", plain)


def _is_reprint(one: Text, other: Text) -> bool:
    fields = ["type", *one.cards.pack.spec.fields]
    is_alike = all(fold(one.card.get(name)) == fold(other.card.get(name)) for name in fields)
    from rapidfuzz import fuzz

    return is_alike and fuzz.ratio(_wording(one), _wording(other)) >= 90


@text_rule("note-in-name", "set", "name")
def note_in_name(text: Text) -> Iterator[Finding]:
    """A note on the printing, such as its finish or rarity, is typed as part of the name.

    Bad:  {name: 斥候【箔押しVer.】}
    Good: {name: 斥候}
    """
    if note := re.search(
        r"(?<=.)【[^【】]+】$|\([^()]*(?:[Vv]er\.|レア|パラレル|箔押し|闪卡|异画)\)$", text.plain
    ):
        message = tr("{note} is not part of the card's name", note=note[0])
        hint = tr("keep it in a column of its own")
        yield text.finding(Edit(Span(*note.span()), ""), message, hint=hint)


def _shape(card_id: str) -> str:
    """Each run of capitals, of small letters and of digits as one character."""
    return re.sub(r"\d+", "9", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", card_id)))


@set_rule("unusual-id", "set")
def unusual_id(cards: Cards) -> Iterator[Finding]:
    """An id misses the set's pattern by a space, a hyphen or a letter's case.

    Set:  20 × {id: "UN-{n}"}
    Bad:  {id: Un-21}
    Good: {id: UN-21}
    """
    with_ids = [card for card in cards.cards if card.get("id")]
    shapes = Counter(_shape(card.id) for card in with_ids)
    parts = Counter(part for card in with_ids for part in re.findall("[A-Z]+", card.id))
    for card in with_ids:
        count = shapes[_shape(card.id)]
        usual = [
            meant
            for meant in (_respellings(card.id) if 20 * count <= len(with_ids) else ())
            if shapes[_shape(meant)] >= max(SUPPORT, 10 * count)
            if all(parts[each] > count for each in re.findall("[A-Z]+", meant))
        ]
        if usual:
            edit = Edit.between(0, card.id, usual[0])
            message = tr("the set's other ids are written like {meant}", meant=usual[0])
            yield Finding(card, "id", edit.span, message, edit.text)


def _respellings(card_id: str) -> Iterator[str]:
    if len(card_id) <= 40:
        yield from (narrow(card_id), card_id.upper(), card_id.lower())
        for at in range(1, len(card_id)):
            for mark in " -_":
                yield card_id[:at] + mark + card_id[at + (card_id[at] in " -_") :]


@set_rule("id-mismatch", "set")
def id_mismatch(cards: Cards) -> Iterator[Finding]:
    """Part of an id says one type or colour throughout the set, and this card has another.

    Set:  20 × {id: "U-{n}", type: UNIT}
    Set:  20 × {id: "C-{n}", type: COMMAND}
    Bad:  {id: U-21, type: COMMAND}
    Good: {id: C-21, type: COMMAND}
    """
    spec = cards.pack.spec
    fields = ["type", *(n for n, f in spec.fields.items() if f.kind == "tags" and f.pattern)]
    for field in fields:
        marked = [
            (card, place, match, fold(values[field]))
            for card, values in cards.typed_cards
            if card.get("id") and field in values
            for place, match in _codes(card)
        ]
        seen: dict[tuple[str, str], Counter[str]] = {}
        for _, place, match, value in marked:
            seen.setdefault((place, match[0]), Counter())[value] += 1
        meanings = _meanings(seen)
        for card, place, match, value in marked:
            meant = meanings.get((place, match[0]), value)
            has_own_code = any(at == place and v == value for (at, _), v in meanings.items())
            counts = seen[place, match[0]]
            if value != meant and has_own_code and 10 * counts[value] <= counts[meant]:
                message = tr(
                    "{code} in an id goes with the {field} {meant}, but this card's is {value}",
                    code=match[0],
                    field=field,
                    meant=meant,
                    value=value,
                )
                yield Finding(card, "id", Span(*match.span()), message)


def _codes(card: SourceCard) -> Iterator[tuple[str, re.Match[str]]]:
    """Each run of letters, known by the marks that stand before it."""
    for match in re.finditer(r"(?<![^\W_])[^\W\d_]+", card.id):
        yield re.sub(r"[^\W_]", "", card.id[: match.start()]), match


def _meanings(seen: dict[tuple[str, str], Counter[str]]) -> dict[tuple[str, str], str]:
    """The value that each code stands for, at those places where codes tell values apart."""
    totals, agreeing, meanings = Counter[str](), Counter[str](), {}
    for (place, code), values in seen.items():
        [(value, count)] = values.most_common(1)
        totals[place] += values.total()
        agreeing[place] += count
        if count >= SUPPORT and count >= 0.75 * values.total():
            meanings[place, code] = value
    return {key: v for key, v in meanings.items() if agreeing[key[0]] >= 0.95 * totals[key[0]]}
