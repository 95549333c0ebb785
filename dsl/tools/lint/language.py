"""What a proofreader knows about a language and a game, beyond the lexicon."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import msgspec
import yaml

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached, digest
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.sets import read_set
from cardlang.files.shelves import shelf
from cardlang.files.source import SourceCard
from cardlang.files.trees import plain
from cardlang.packs.pack import Pack

KATAKANA = "ァ-ヺー"
HIRAGANA = "ぁ-ゖ"
IDEOGRAPHS = "一-鿿々"
_SCRIPTS = re.compile(f"([{KATAKANA}])|([{HIRAGANA}])|([{IDEOGRAPHS}])")


def script(char: str) -> str:
    match = _SCRIPTS.match(char)
    return ("other", "katakana", "hiragana", "ideograph")[match.lastindex or 0 if match else 0]


class Language(msgspec.Struct, forbid_unknown_fields=True):
    """A file of `languages/`, which explains each key."""

    wide: str
    confusable: str
    ordinary: str
    variants: list[str]
    particles: list[str]
    doubled: str
    slips: dict[str, dict[str, str]] = {}


@cache
def language(code: str) -> Language:
    data = (Path(__file__).parent / "languages" / f"{code}.yaml").read_bytes()
    return msgspec.convert(yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), Language)


class _Style(msgspec.Struct, forbid_unknown_fields=True):
    wide: str


class Knowledge:
    """Worked out once for a pack."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.shelf = shelf(pack.fingerprint())
        self.language = language(pack.spec.language)
        self.ordinary = frozenset(self.language.ordinary.split())
        groups = self.language.confusable.split()
        self.confusable = {(a, b) for group in groups for a in group for b in group if a != b}

    @cached_property
    def wide(self) -> str:
        """The ASCII characters that the game prints full-width: `style.yaml`, or the language's."""
        for path in (folder / "style.yaml" for folder in self.pack.folders):
            if path.is_file():
                try:
                    return msgspec.convert(plain(load_yaml(path)), _Style).wide
                except msgspec.ValidationError as error:
                    message = tr("these settings cannot be used: {reason}", reason=error)
                    raise InputError(Diagnostic("pack", message, Location(str(path)))) from None
        return self.language.wide

    @cached_property
    def own_cards(self) -> list[SourceCard]:
        paths = self.pack.files("sets/*.yaml")

        def read() -> list[SourceCard]:
            return [card for path in paths for card in _readable(path, self.pack)]

        try:
            content = digest(paths)
        except OSError:
            return read()
        key = b"cards" + self.pack.sources + ascii(paths).encode() + content
        return cached(key, read, lambda _: digest(paths) == content)

    @cached_property
    def fixed_phrases(self) -> frozenset[str]:
        """The words that the lexicon has only inside its patterns."""
        patterns = (*self.pack.lexicon.patterns, *self.pack.lexicon.quotes)
        sources = (re.sub(r"\[[^\]]*\]", " ", pattern.pattern) for pattern, _ in patterns)
        word = f"[{KATAKANA}]{{2,}}|[{IDEOGRAPHS}]{{2,}}"
        return frozenset(each for source in sources for each in re.findall(word, source))

    @cached_property
    def words(self) -> frozenset[str]:
        lexicon = self.pack.lexicon
        return frozenset([*lexicon.words, *lexicon.keywords, *self.fixed_phrases])

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset("".join(self.words))

    @cached_property
    def _follows(self) -> dict[str, str]:
        """A trie: the characters that can follow each start of a word."""
        return cached(b"trie" + self.pack.fingerprint(), self._trie)

    def _trie(self) -> dict[str, str]:
        follows: dict[str, str] = {}
        for word in sorted(self.words):
            for length in reversed(range(len(word))):
                known = follows.get(word[:length], "")
                if known.endswith(word[length]):
                    break
                follows[word[:length]] = known + word[length]
        return follows

    def near_words(self, text: str, starts: range) -> list[tuple[int, int, str]]:
        """The words that are one edit away from a part of the text, after where that part is."""
        found: list[tuple[int, int, str]] | None = self.shelf.get(key := ("near", text, starts))
        if found is None:
            found = [(at, end, word) for at in starts for end, word in self._near(text, at)]
            self.shelf.put(key, found)
        return found

    def _near(self, text: str, start: int) -> Iterator[tuple[int, str]]:
        at, prefix = start, ""
        while True:
            here, following = text[at : at + 1], self._follows.get(prefix, "")
            for char in following:
                if char != here:
                    yield from self._completions(prefix + char, text, at)
                    yield from self._completions(prefix + char, text, at + 1) if here else ()
            if prefix and here:
                yield from self._completions(prefix, text, at + 1)
            if len(swapped := text[at : at + 2][::-1]) == 2 and swapped[0] != swapped[1]:
                yield from self._completions(prefix + swapped, text, at + 2)
            if not here or here not in following:
                return
            at, prefix = at + 1, prefix + here

    def _completions(self, prefix: str, text: str, at: int) -> Iterator[tuple[int, str]]:
        while True:
            if len(prefix) > 1 and prefix in self.words:
                yield at, prefix
            if at >= len(text) or text[at] not in self._follows.get(prefix, ""):
                return
            at, prefix = at + 1, prefix + text[at]


def _readable(path: Path, pack: Pack) -> list[SourceCard]:
    """A fault in one of the pack's sets is reported when that set is linted."""
    try:
        return read_set(path, pack.headers).cards
    except InputError:
        return []
