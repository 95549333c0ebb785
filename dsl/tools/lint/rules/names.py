"""Names and traits that almost match the ones that the set has."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Span
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.printed import fold

from ..findings import Edit, Finding
from ..glyphs import LATIN_TWINS, look, sound
from ..language import script
from ..registry import set_rule
from ..subjects import Cards, Text, is_rare

_QUOTED = re.compile(r"[「【]([^「」【】。、]+)[」】]|(?<=[^\s:)《/])[\[〔]([^\[\]〔〕。]+)[\]〕]")
_NAME_IN_QUOTES = re.compile(r"(?:^[^:]{1,4}:)?([^/:]+)")
_REMARK = re.compile(r"\(.*\)|\[.*\]|【.*】")


class Term(NamedTuple):
    """A name or tag, where it is typed."""

    text: Text
    span: Span

    @property
    def value(self) -> str:
        return fold(self.text.quote(self.span))


def tags_of(cards: Cards) -> Iterator[Term]:
    for text in cards.texts("tags"):
        separators = re.escape(cards.pack.spec.fields[text.field].separators)
        for match in re.finditer(rf"(?:「[^」]*」|[^\s{separators}])+", text.plain):
            yield Term(text, Span(*match.span()))


def _references(cards: Cards) -> Iterator[Term]:
    """What text and traits put in quotes or give to a keyword, less any `名称:` before it."""
    for text in cards.texts("rules", "tags"):
        for quoted in _QUOTED.finditer(text.plain):
            group = quoted.lastindex or 1
            if text.language == "ja" and quoted[0][0] == "【":
                continue
            for name in _NAME_IN_QUOTES.finditer(quoted[group]):
                start = quoted.start(group)
                yield Term(text, Span(start + name.start(1), start + name.end(1)))


@set_rule("near-name", "set")
def near_name(cards: Cards) -> Iterator[Finding]:
    """A card names a card, trait or keyword that the set does not have, but nearly has.

    Such a card compiles, and never works. Names that differ in a digit, a Latin letter or an added
    word are taken for different cards.

    Set:  {name: 試作アルバトロス}
    Bad:  (常時):《(1)》自軍「試作アルバドロス」1枚をリロールする。
    Good: (常時):《(1)》自軍「試作アルバトロス」1枚をリロールする。

    The fix is safe only if the two differ in nothing but look-alike characters.
    """
    names = [fold(text.typed) for text in cards.texts("name")]
    known = _Known(
        [
            *names,
            *(_REMARK.sub("", name).strip() for name in names),
            *(tag.value for tag in tags_of(cards) if "「" not in tag.value),
            *cards.pack.lexicon.keywords,
            *(tag for field in cards.pack.spec.fields.values() for tag in field.values),
            *(fold(card.get("name")) for card in cards.pack.library),
        ],
        cards.pack.spec.ignored_in_names,
        cards.pack.lexicon.folded,
    )
    references = list(_references(cards))
    namers: dict[str, set[int]] = {}
    for term in references:
        namers.setdefault(term.value, set()).add(id(term.text.card))
    for term in references:
        value = term.value
        is_part = term.text.plain[max(0, term.span.start - 3) : term.span.start] == "名称:"
        if known.has(value, is_part) or value in cards.known.words:
            continue
        meant = known.nearest(value, term.text.language)
        if meant and (sound(value) == sound(meant) or not _is_deliberate(value, meant, namers)):
            message = tr(
                "the set has no {name}, but it has {meant}",
                name=term.text.quote(term.span),
                meant=meant,
            )
            safe = look(value) == look(meant) and not re.search("[―—–‐‑─━]", meant)
            yield term.text.finding(_respelt(term, meant), message, safe)


def _is_deliberate(name: str, near: str, namers: dict[str, set[int]]) -> bool:
    """Several cards agree on it, or one card names both."""
    return len(namers[name]) > 1 or bool(namers[name] & namers.get(near, set()))


def _respelt(term: Term, meant: str) -> Edit:
    typed = term.text.quote(term.span)
    same_length = len(typed) == len(term.value)
    return (
        Edit.between(term.span.start, term.value, meant) if same_length else Edit(term.span, meant)
    )


class _Known:
    """Everything that a card could rightly name."""

    def __init__(self, names: Iterable[str], ignored: str, folded: Callable[[str], str]) -> None:
        self._folded = folded
        self._ignored = re.compile(ignored or "$^")
        self.names = [name for name, _ in Counter(filter(None, names)).most_common()]
        self._plain = {folded(self._ignored.sub("", name)) for name in self.names}
        self._joined = "\n".join(self._plain)
        self._sounds = {sound(name): name for name in reversed(self.names)}
        self._nearest: dict[str, str | None] = {}

    def has(self, name: str, is_part: bool) -> bool:
        name = self._folded(self._ignored.sub("", name))
        bare = re.sub(r"\(?[\dX①-⑳]+\)?$", "", name)
        return name in self._plain or (name in self._joined if is_part else bare in self._plain)

    def nearest(self, name: str, language: str) -> str | None:
        if name not in self._nearest:
            from rapidfuzz import process
            from rapidfuzz.distance import OSA

            near = process.extract(name, self.names, scorer=OSA.distance, score_cutoff=1, limit=8)
            slips = (each for each, _, _ in near if _is_a_slip(name, each, language))
            self._nearest[name] = self._sounds.get(sound(name)) or next(slips, None)
        return self._nearest[name]


def _is_a_slip(typed: str, meant: str, language: str) -> bool:
    """And not another name of the same family, such as ジム and ジン, or X1 and X2."""
    edit = Edit.between(0, typed, meant)
    changed = typed[edit.span.start : edit.span.end] + edit.text
    scripts = {script(char) for char in changed}
    is_inside = edit.span.start > 0 and edit.span.end < len(typed)
    replaces = len(typed) == len(meant)
    length = max(len(typed), len(meant))
    if "other" in scripts or not changed:
        return changed.isalpha() and is_inside and length >= 6
    if "ideograph" in scripts:
        return (replaces or is_inside) and length >= (3 if language == "zh" else 5)
    return length >= 5 or (length == 4 and (is_inside or replaces))


@set_rule("near-tag", "set")
def near_tag(cards: Cards) -> Iterator[Finding]:
    """A trait is rare in the set, and nearly the same as a common one.

    Cards that look for the common one will not find this card.

    Set:  4 × {特徴: サイクロン隊}
    Bad:  {特徴: サイクロソ隊}
    Good: {特徴: サイクロン隊}

    The fix is safe if the game lists both as one tag.
    """
    for field, tags in _tags_by_field(cards).items():
        counts = Counter(tag.value for tag in tags)
        aliases = cards.pack.spec.fields[field].values
        usual = {other: tag for tag, others in aliases.items() for other in [tag, *others]}
        common = [value for value, count in counts.most_common(2000) if count >= 4]
        meanings = {
            value: next(
                (
                    each
                    for each in common
                    if is_rare(count, counts[each]) and _are_one_tag(value, each, usual, cards)
                ),
                None,
            )
            for value, count in counts.items()
        }
        for tag in tags:
            meant, name = meanings[tag.value], fold(tag.text.card.get("name"))
            is_own_name = len(tag.value) > 2 and tag.value[:-1] in name
            if meant and (sound(meant) == sound(tag.value) or not is_own_name):
                message = tr(
                    "{count} cards have {meant} where this one has {tag}",
                    count=counts[meant],
                    meant=meant,
                    tag=tag.value,
                )
                safe = tag.value in usual and usual[tag.value] == usual.get(meant)
                yield tag.text.finding(_respelt(tag, meant), message, safe)


def _tags_by_field(cards: Cards) -> dict[str, list[Term]]:
    found: dict[str, list[Term]] = {}
    for tag in tags_of(cards):
        found.setdefault(tag.text.field, []).append(tag)
    return found


def _are_one_tag(rare: str, common: str, usual: dict[str, str], cards: Cards) -> bool:
    if rare in usual:
        return usual[rare] == usual.get(common)
    if sound(rare) == sound(common):
        return True
    if abs(len(rare) - len(common)) > 1 or len(set(rare) ^ set(common)) > 2:
        return False
    from rapidfuzz.distance import OSA

    is_near = OSA.distance(rare, common, score_cutoff=1) == 1
    return is_near and "「" not in rare and _is_a_slip(rare, common, cards.pack.spec.language)


@set_rule("run-together", "set")
def run_together(cards: Cards) -> Iterator[Finding]:
    """Several traits are typed with no space between them, so the card has none of them.

    Bad:  {type: CHARACTER, 特徴: 女性大人}
    Good: {type: CHARACTER, 特徴: 女性 大人}

    The fix is safe if the game itself lists every one of the traits.
    The card does not compile if its pack knows what each of the traits looks like (`whole_tags`).
    """
    for field, tags in _tags_by_field(cards).items():
        counts = Counter(tag.value for tag in tags)
        values = cards.pack.spec.fields[field].values
        listed = {each for tag, others in values.items() for each in [tag, *others]}
        known = {
            value for value in [*counts, *listed] if len(value) > 1 and _is_whole(value, listed)
        }
        wide = sum("\u3000" in tag.text.typed for tag in tags) > len(tags) / 2
        for tag in tags:
            if counts[tag.value] > 3 or tag.value in listed or len(tag.value) > 100:
                continue
            parts = _split(tag.text.plain[tag.span.start : tag.span.end], known, tag.value)
            if len(parts) > 1 and any(part in listed or counts[part] >= 4 for part in parts[1:]):
                ends = [tag.span.start + len("".join(parts[:n])) for n in range(len(parts) + 1)]
                typed = [tag.text.typed[start:end] for start, end in pairwise(ends)]
                meant = ("\u3000" if wide else " ").join(typed)
                message = tr(
                    "{tag} is {count} traits run together", tag=tag.value, count=len(parts)
                )
                yield tag.text.finding(Edit(tag.span, meant), message, listed.issuperset(parts))


def _is_whole(value: str, listed: set[str]) -> bool:
    return (
        value in listed
        or len(value) > 100
        or not _split(value, {each for each in listed if len(each) > 1})
    )


def _split(value: str, known: set[str], besides: str | None = None) -> list[str]:
    """The fewest known tags that make it up. The last may be any that holds a quoted name."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(value) + 1):
        for start in sorted(best):
            part = value[start:end]
            is_named = start > 0 and re.fullmatch(r"[\u4e00-\u9fff]{2}「[^「」]+」", part)
            if (fold(part) in known and fold(part) != besides) or is_named:
                if end not in best or len(best[start]) + 1 < len(best[end]):
                    best[end] = [*best[start], part]
    return best.get(len(value), [])


@set_rule("mixed-script", "set")
def mixed_script(cards: Cards) -> Iterator[Finding]:
    """One word is spelt with a Greek or Cyrillic letter on some cards and a Latin one on others.

    They look the same, but a search or a sort takes them for two words. The rarer spelling is
    reported.

    Set:  {name: Zフライヤー}
    Bad:  {name: Ζフライヤー改}
    Good: {name: Zフライヤー改}
    """
    twins = "".join(LATIN_TWINS)
    word = re.compile(rf"[A-Za-z{twins}]+(?:[ァ-ヺー]{{1,4}}|系)?")
    texts = cards.texts("name", "tags")
    found = [(text, match) for text in texts for match in word.finditer(text.plain)]
    spellings: dict[tuple[str, str], Counter[str]] = {}
    for text, match in found:
        spellings.setdefault((text.field, look(match[0])), Counter())[match[0]] += 1
    for (_, key), counts in list(spellings.items()):
        if len(key) > 2 or not key.isascii():  # Text is held to what the names and traits have.
            spellings.setdefault(("", key), Counter()).update(counts)
    found += [(text, match) for text in cards.texts("rules") for match in word.finditer(text.plain)]
    for text, match in found:
        field = "" if text.kind == "rules" else text.field
        counts = spellings.get((field, look(match[0])), Counter([match[0]]))
        usual = max(counts, key=lambda each: (counts[each], not re.search(f"[{twins}]", each)))
        if match[0] != usual and re.search(f"[{twins}]", match[0] + usual):
            edit = Edit.between(match.start(), match[0], usual)
            message = tr(
                "{typed} has {letter} where {count} other cards have {meant}",
                typed=match[0],
                letter=unicodedata.name(text.plain[edit.span.start]),
                count=counts[usual],
                meant=unicodedata.name(edit.text[0]),
            )
            yield text.finding(edit, message)
