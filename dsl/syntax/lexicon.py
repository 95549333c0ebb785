"""A game's vocabulary: its language's words, its pack's words, and its keywords."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any

from cardlang.hanzi import RUN, simplified
from cardlang.structs import struct

from .lexicon_rows import Row, RowError, Slot, row
from .linker.voices import Voice
from .numerals import NUMERAL
from .patterns import Pattern
from .signatures import registry_in_force, signatures
from .spellings import Spellings
from .words import Form, Word

Inflect = Callable[[str, str], Iterable[tuple[str, Form]]]
"""From a lexicon section and a dictionary form to every written form."""

ROW_WORDS = {"nouns": "NOUN", "markers": "MARKER", "determiners": "DETERMINER", "adverbs": "ADVERB"}
INFLECTED = ("verbs", "adjectives")
_KEYWORD = re.compile(r"""KeywordUse\(["'](.*?)["']""")
_INNER_COMMA = re.compile("(?<=.)、(?=.)")
_ITS_SPELLING = re.compile(r"\b_0\b")
_STRING_OR_NOT = re.compile(r"""('[^']*'|"[^"]*")|[^'"]+""")
PATTERNS = {
    "patterns": "NOUN",
    "costs": "COST",
    "marker_patterns": "MARKER",
    "verb_patterns": "VERB",
    "adverb_patterns": "ADVERB",
    "determiner_patterns": "DETERMINER",
}
FUNCTION_WORDS = {
    "particles": "PARTICLE",
    "links": "LINK",
    "joiners": "JOINER",
    "connectives": "CONNECTIVE",
    "halves": "HALF",
    "prepositions": "PREPOSITION",
    "modals": "MODAL",
    "openers": "OPENER",
    "sequels": "SEQUEL",
    "count_prefixes": "LIMIT",
    "cues": "ADVERB",
}
EXAMPLES = 4
TABLES = (
    "grammar",
    "counters",
    "count_suffixes",
    "measure_words",
    "sort_names",
    "spellings",
    "count_openers",
)


@struct
class KeywordHead:
    """How a keyword is written: `範囲兵器(X)` has the parameter X."""

    name: str
    parameters: str
    """Of X (a value), A (a name) and B (text), in written order."""
    optional: str = ""


class Lexicon:
    def __init__(
        self,
        sources: Iterable[Mapping[str, Any]],
        inflect: Inflect,
        mechanics: Iterable[str],
        keywords: Iterable[KeywordHead],
        names: Iterable[str] | None = None,
    ) -> None:
        """With the `names` that a pack uses, it is Chinese, and blind to the script."""
        self.registry = registry_in_force()
        self.has_scripts = names is not None
        self.own_spellings: dict[str, str] = {}
        """How the pack writes each of its names and words, by their simplified spelling."""
        for run in RUN.findall(" ".join(names or ())):
            self.own_spellings.setdefault(simplified(run), run)
        self._in_patterns: dict[int, str] = {}
        """The traditional characters that the pack's patterns are written in."""
        self.words = Spellings()
        self.patterns: list[tuple[Pattern, Word]] = []
        self.quotes: list[tuple[Pattern, Word]] = []
        self.joins: list[Row] = []
        self.adverbials: list[Row] = []
        self.complements: list[Row] = []
        """For a thing of each sort, all the others. The last that fits is the most particular."""
        self.reminders: list[re.Pattern[str]] = []
        self.asides: list[re.Pattern[str]] = []
        """Bracketed text that is read as if it had no brackets."""
        self.whole_tags: dict[str, list[re.Pattern[str]]] = {}
        """For a field, what one tag can look like."""
        self.tables: dict[str, dict[str, Any]] = {name: {} for name in TABLES}
        self.keywords = {head.name: head for head in keywords}
        self.dictionary: dict[str, str] = {}
        """Each inflected form's dictionary form."""
        self.synonyms: dict[str, str] = {}
        self.readings: dict[str, str] = {}
        """The pack's own wordings for readings."""
        self.wordings: dict[str, Any] = {}
        """All such wordings in each language, once they have been asked for."""
        self._inflected: dict[str, dict[str, list[Row]]] = {}
        """The rows of each dictionary form, by section."""
        self._inflect = inflect
        self._mechanics = set(mechanics)
        spare: dict[str, Any] = {}  # Nouns that give way to any other word.
        for source in sources:
            for section, entries in source.items():
                if section == "spare_nouns":
                    spare |= entries
                else:
                    self._add(section, entries or {})
        self._add("nouns", {w: e for w, e in spare.items() if self.folded(w) not in self.words})
        for name, head in (
            self.keywords.items() if self.tables["grammar"].get("bare_keywords") else ()
        ):
            if name not in self.words and not set(head.parameters) - set(head.optional):
                self._add_rows("nouns", name, [row(f"KeywordUse({name!r}, sort='Keyword')")])
        for spelling, written in self.tables["spellings"].items():
            known = self.folded(written)
            if known in self.words and spelling not in self.words:
                with suppress(RowError):  # The game has another use for one of its forms.
                    self._respell(spelling, known)
        self.longest: dict[str, int] = {}
        self.examples: dict[str, list[str]] = {}
        """The few shortest spellings of each terminal."""
        self.voices: dict[tuple[Row, Form], Voice] = {}
        self._joining: dict[tuple[str, str], list[tuple[Row, Slot]]] = {}
        self._adverbials: dict[str, list[Row]] = {}

    def __getstate__(self) -> dict[str, Any]:
        """Without what it has worked out since: a slot belongs to the process that read its row."""
        return vars(self) | {"voices": {}, "_joining": {}, "_adverbials": {}, "wordings": {}}

    def folded(self, text: str) -> str:
        """As words are looked up."""
        return simplified(text) if self.has_scripts else text

    def own(self, text: str) -> str:
        """With the pack's names and words in the pack's script."""
        if not self.has_scripts:
            return text
        return RUN.sub(lambda run: self.own_spellings.get(simplified(run[0]), run[0]), text)

    def caught(self, match: re.Match[str], is_quote: bool = False) -> tuple[str | None, ...]:
        """A pattern's groups, as the pack would write them."""
        if not self.has_scripts:
            return match.groups()
        table = {} if is_quote else self._in_patterns
        return tuple(each and self.own(each.translate(table)) for each in match.groups())

    def _pattern(self, written: str) -> str:
        folded = self.folded(written)
        self._in_patterns |= {ord(a): b for a, b in zip(folded, written, strict=True) if a != b}
        return folded

    def voice(self, row: Row, form: Form) -> Voice:
        if (known := self.voices.get((row, form))) is None:
            known = Voice(self.tables["grammar"], row, form)
            if type(row) is Row:  # Any other is made for one sentence.
                self.voices[row, form] = known
        return known

    def joining(self, particle: str, head: str) -> list[tuple[Row, Slot]]:
        """The joins of a phrase with this particle to a noun of this sort, each with its slot."""
        if (found := self._joining.get((particle, head))) is None:
            found = []
            for each in self.joins:
                slot = next(s for s in each.slots if "head" not in s.particles)
                if particle in slot.particles:
                    if next(s for s in each.slots if "head" in s.particles).takes(head):
                        found.append((each, slot))
            self._joining[particle, head] = found
        return found

    def adverbials_with(self, particle: str) -> list[Row]:
        if (found := self._adverbials.get(particle)) is None:
            found = [each for each in self.adverbials if particle in each.slots[0].particles]
            self._adverbials[particle] = found
        return found

    def add_synonym(self, spelling: str, known: str) -> None:
        """It takes the place of any word that is spelt so."""
        for written in [each for each, plain in self.dictionary.items() if plain == spelling]:
            del self.dictionary[written], self.words.entries[written]
        self.words.entries.pop(spelling, None)
        self.synonyms[spelling] = known
        self._respell(spelling, known)

    def _respell(self, spelling: str, known: str) -> None:
        """A verb or an adjective is inflected by its own ending."""
        inflected = self._inflected.get(known, {})
        for section, rows in inflected.items():
            for written, _ in self._inflect(section, spelling):
                if self.dictionary.get(written, spelling) not in (spelling, known):
                    raise RowError(f"{written} is a form of another word")
            self._add_rows(section, spelling, rows)
        for word in self.words[known].values():
            if word.kind != "VERB" or not inflected:
                self.words.put(spelling, word)
        for table in (self.tables[name] for name in TABLES if known in self.tables[name]):
            table.setdefault(spelling, table[known])

    def measure(self) -> None:
        """Once every word and synonym is in."""
        self.examples = {}
        for spelling in sorted(self.words, key=len):
            self.longest[spelling[0]] = len(spelling)
            for kind in self.words[spelling]:
                if len(first := self.examples.setdefault(kind, [])) < EXAMPLES:
                    first.append(spelling)

    def _add(self, section: str, entries: Any) -> None:
        if section in TABLES:
            for key, written in self._spellings(entries):
                item = written if section == "sort_names" else self._folded_item(key, written)
                known = self.tables[section].get(key)
                self.tables[section][key] = known + item if isinstance(known, list) else item
        elif section in ("joins", "adverbials", "complements"):
            getattr(self, section).extend(self._rows(entries))
        elif section == "readings":
            self.readings |= entries
        elif section == "labels":
            self.keywords |= {name: KeywordHead(name, "") for name in entries}
        elif section in ("reminders", "asides"):
            getattr(self, section).extend(re.compile(self.folded(each)) for each in entries)
        elif section == "whole_tags":
            for field, shapes in entries.items():
                listed = [shapes] if isinstance(shapes, str) else shapes
                self.whole_tags.setdefault(field, []).extend(map(re.compile, listed))
        elif section == "symbols":
            for spelling, kind in self._spellings(entries):
                self.words.put(spelling, Word(kind))
        elif section in FUNCTION_WORDS:
            for spelling, meaning in self._spellings(entries):
                self.words.put(spelling, Word(FUNCTION_WORDS[section], meaning=meaning or spelling))
        elif section == "stop_patterns":
            self.patterns += [(Pattern(p), Word("STOP", meaning=m)) for p, m in entries.items()]
        elif section == "break_patterns":
            self.patterns += [(Pattern(each), Word("BREAK")) for each in entries]
        elif section == "link_patterns":
            self.patterns += [(Pattern(p), Word("LINK", meaning=m)) for p, m in entries.items()]
        elif section in PATTERNS or section == "quotes":
            for pattern, sources in entries.items():
                readings = tuple((each, Form()) for each in self._rows(sources))
                word = Word(PATTERNS.get(section, "NOUN"), readings)
                found = self.quotes if section == "quotes" else self.patterns
                if readings:
                    source = self._pattern(pattern).replace("<n>", f"({NUMERAL})")
                    found.append((Pattern(source), word))
        elif section in ROW_WORDS or section in INFLECTED:
            for spelling, sources in self._spellings(entries):
                self._add_rows(section, spelling, self._rows(sources, spelling))
        else:
            raise RowError(f"a lexicon has no section {section}")

    def _folded_item(self, key: str, item: Any) -> Any:
        """What a table compares with text is folded. The names in it are not."""
        if isinstance(item, list):
            return [self._folded_item(key, each) for each in item]
        if isinstance(item, dict) and key == "riders":
            return {self.folded(word): keywords for word, keywords in item.items()}
        if isinstance(item, dict) and key == "keyword_arguments":
            return {name: self.folded(pattern) for name, pattern in item.items()}
        return self.folded(item) if isinstance(item, str) else item

    def _add_rows(self, section: str, spelling: str, rows: list[Row]) -> None:
        forms = self._inflect(section, spelling) if section in INFLECTED else [(spelling, Form())]
        if section in INFLECTED:
            self._inflected.setdefault(spelling, {}).setdefault(section, []).extend(rows)
        for written, form in forms if rows else ():
            readings = tuple((each, form) for each in rows)
            self.words.put(written, Word(ROW_WORDS.get(section, "VERB"), readings))
            self.dictionary.setdefault(written, spelling)

    def _rows(self, sources: str | list[str], spelling: str = "") -> list[Row]:
        """The rows whose concepts and keywords this game has: some belong to a mechanic."""
        listed = [sources] if isinstance(sources, str) else sources
        listed = [_ITS_SPELLING.sub(lambda _: repr(spelling), each) for each in listed]
        if self.has_scripts:  # 賓 is 宾, but what a row quotes is one of the pack's names.
            listed = [_STRING_OR_NOT.sub(self._in_row, each) for each in listed]
        return [
            each
            for each in map(row, listed)
            if all(map(self._is_available, each.concepts))
            if all(name in self.keywords for name in _KEYWORD.findall(each.source))
        ]

    def _in_row(self, part: re.Match[str]) -> str:
        return self.own(part[0]) if part[1] else simplified(part[0])

    def _is_available(self, concept: str) -> bool:
        name = signatures()[concept].mechanic
        return not name or name in self._mechanics

    def _spellings(self, entries: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
        """A comma within a word may be left out."""
        for spellings, meaning in entries.items():
            for spelling in self.folded(str(spellings)).split(" "):
                first, *rest = _INNER_COMMA.split(spelling)
                for commas in product(("、", ""), repeat=len(rest)):
                    yield first + "".join(map(str.__add__, commas, rest)), meaning
