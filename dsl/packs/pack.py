"""Game packs: `game.yaml` and the rule clauses beside it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import yaml

from cardlang import cards
from cardlang.diagnostics import messages
from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location, Span
from cardlang.diagnostics.messages import tr
from cardlang.files.cache import cached, digest
from cardlang.files.documents import read_text
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.sets import read_set
from cardlang.files.source import Cell, SourceCard
from cardlang.files.trees import plain
from cardlang.hanzi import Script, script_of, simplified
from cardlang.runtime.core.corrections import REVISION
from cardlang.runtime.core.printed import fold
from cardlang.runtime.core.registry import Provider, Registry
from cardlang.runtime.core.spec import Spec
from cardlang.syntax.languages import language
from cardlang.syntax.lexer import narrow
from cardlang.syntax.lexicon import KeywordHead, Lexicon
from cardlang.syntax.parser import Parser
from cardlang.syntax.signatures import concepts_of

from .faults import blame_words, check_inheritance, checked_mechanics, checked_spec
from .plugins import check_keywords, given_plugins, registry_for
from .state_words import state_words
from .synonyms import add_synonyms
from .vocabulary import in_force, keyword_nouns, keyword_spellings, language_words, pack_words

FORMAT = 1
CORRECTIONS = "corrections.yaml"
MAX_EXTENDED = 16
"""A longer line of variants is taken for a ring of them, and not cached."""
_HEAD = re.compile(
    r"(?:[「〖『【](?P<keyword>[^」〗』】]+)[」〗』】]"
    r"|(?:ルール|规则|規則)(?:\((?P<rule>[^()]+)\))?) *: *"
)
_PARAMETER = re.compile(r"[(〔\[]([XA])[)〕\]]|[>:]?(B)$")


@dataclass(frozen=True)
class Clause:
    """One line of a `.rules` file: a rule of the game, or part of what a keyword means."""

    cell: Cell
    body: Span
    keyword: KeywordHead | None = None
    name: str | None = None
    """A rule's name, by which a variant replaces it and a card negates it."""
    printed: str | None = None
    """For a retired rule that had to be reworded to keep its meaning, the words that it had."""
    language: str | None = None
    """Set if it is inherited from a pack in another language."""


class _Correction(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of `corrections.yaml`: what the pack said before a revision."""

    revision: int
    spec: dict[str, Any] = {}
    added: list[str] = []
    clauses: list[str] = []
    printed: dict[str, str] = {}
    reread: list[str] = []


class Earlier(NamedTuple):
    data: dict[str, Any]
    clauses: list[Clause]
    reread: list[str]


@dataclass
class Pack:
    folders: list[Path]
    """Its own folder, then those of the packs that it extends."""
    spec: Spec
    data: dict[str, Any]
    """The spec as plain data, for generated modules."""
    clauses: list[Clause]
    lexicon: Lexicon
    parser: Parser
    sources: bytes
    """A digest of its files, as they were when it was loaded."""
    earlier: dict[int, Earlier] = field(default_factory=dict)
    """What it was, by the last revision at which it was so."""
    state_words: dict[tuple[str, bool], str] = field(default_factory=dict)
    translated: Pack | None = None
    """The nearest pack that it extends in another language."""

    def speaking(self, clause: Clause) -> Pack:
        """This game with the words that a clause is written in."""
        if not (clause.language and self.translated):
            return self
        (own,) = (each for each in self.translated.clauses if each.cell == clause.cell)
        base = self.translated.speaking(own)
        return replace(self, lexicon=base.lexicon, parser=base.parser)

    def titles(self, language: str | None = None) -> dict[str, str]:
        """The word for each name that has one. A translation also has those of its original."""
        worded = {name for name in self.spec.states if not name.isascii()}
        own = {
            k: word for (k, value), word in self.state_words.items() if value and k not in worded
        }
        if self.translated and language == self.translated.spec.language:
            return {k: v for k, v in own.items() if k.isascii()} | self.translated.titles()
        return own

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def registry(self) -> Registry:
        return self.lexicon.registry

    @property
    def headers(self) -> dict[str, list[str]]:
        return {name: each.headers for name, each in self.spec.fields.items()}

    @cached_property
    def type_words(self) -> dict[str, str]:
        """Each type, by every way of writing it, folded."""
        types = self.spec.types.items()
        return {fold(word).casefold(): n for n, kind in types for word in (*kind.words, n)}

    def type_named(self, typed: str) -> str | None:
        return self.type_words.get(self.lexicon.own(fold(typed)).strip().casefold())

    def script_for(self, *texts: str) -> Script | None:
        """In a Chinese game, that of the first text that tells, or else the pack's own."""
        if not self.lexicon.has_scripts:
            return None
        told = (script_of([each]) for each in (*texts, *self.lexicon.own_spellings.values()))
        return next(filter(None, told), simplified)

    @cached_property
    def library(self) -> list[SourceCard]:
        """The cards that effects can create by name."""
        created = []
        for name in self.spec.library:
            paths = [folder / name for folder in self.folders]
            found = read_set(next((p for p in paths if p.is_file()), paths[0]), self.headers)
            for fault in (each for each in found.diagnostics if each.severity == "error"):
                raise InputError(fault)
            created += found.cards
        return created

    def fingerprint(self) -> bytes:
        """Differs whenever the pack's clauses could compile, or be reported on, differently."""
        return (
            self.sources
            + ascii((self.clauses, self.registry.digests, messages.language())).encode()
        )

    def files(self, pattern: str) -> list[Path]:
        return sorted(self.folders[0].glob(pattern))


def built_in_games() -> dict[str, Path]:
    root = Path(cards.__file__).parent
    return {path.parent.name: path.parent for path in sorted(root.glob("*/game.yaml"))}


def find_game(game: str, beside: Path | None = None) -> Path:
    """A built-in name, or a pack's folder."""
    built_in = built_in_games()
    if game in built_in:
        return built_in[game]
    folder = (beside or Path()) / game
    if (folder / "game.yaml").is_file():
        return folder
    message = tr("there is no game {game}", game=game)
    hint = tr("name a pack's folder, or one of {games}", games=", ".join(built_in))
    raise InputError(Diagnostic("unknown-game", message, Location(game), hint=hint))


def load_pack(game: str, beside: Path | None = None, plugins: Sequence[str] = ()) -> Pack:
    """`plugins` are the files and installed plug-ins that the user names."""
    folder, given = find_game(game, beside), given_plugins(plugins)
    return _built_in(folder, given) if game in built_in_games() else _load_cached(folder, given)


@cache
def _built_in(folder: Path, given: tuple[Provider, ...]) -> Pack:
    return _load_cached(folder, given)


def _load_cached(folder: Path, given: tuple[Provider, ...]) -> Pack:
    """An entry does not load if an installed plug-in that the pack names has changed or gone."""
    sources = _sources(folder)
    key = b"pack" + ascii((folder, [each.loaded_by[1] for each in given])).encode() + sources
    return cached(key, lambda: _load(folder, given), lambda pack: pack.sources == sources)


def _sources(folder: Path, depth: int = 0) -> bytes:
    """A digest of a pack's files and those of the packs that it extends, without loading it.

    If there is no telling, it is one that nothing else has.
    """
    try:
        patterns = ("game.yaml", "words/*.yaml", "*.rules", CORRECTIONS)
        own = b"".join(digest(sorted(folder.glob(each))) for each in patterns)
        text, loader = (
            read_text(folder / "game.yaml"),
            getattr(yaml, "CBaseLoader", yaml.BaseLoader),
        )
        if "extends" not in text or "extends" not in (keys := yaml.load(text, loader)):
            return own
        if depth < MAX_EXTENDED:
            base = find_game(keys["extends"], folder)
            return own + ascii(base).encode() + _sources(base, depth + 1)
    except Exception:  # Loading it says what is wrong.
        pass
    return os.urandom(32)


def load_edited(path: Path, text: str, plugins: Sequence[str] = ()) -> Pack:
    """The pack of a `.rules` file, as if that file held `text`."""
    edited = parse_clauses(text, str(path))
    return _load(
        path.parent,
        given_plugins(plugins),
        lambda each: edited if each == path else read_clauses(each),
    )


def _load(
    folder: Path, given: Sequence[Provider], read: Callable[[Path], list[Clause]] | None = None
) -> Pack:
    digested = _sources(folder)
    folders, data, words, clauses = _gather(folder, (), read or read_clauses)
    if digested != _sources(folder):  # A file was saved meanwhile.
        digested = os.urandom(32)
    spec = checked_spec(data, folders)
    games = [spec.name, *(each.resolve().name for each in folders)]
    registry = registry_for(games, [(n, each) for each in folders for n in _needed(each)], given)
    lexicons = (each for plugin in registry.plugins for each in plugin.lexicons)
    words += [dict(each.sections) for each in lexicons if each.language == spec.language]
    others = (n for n, each in enumerate(folders) if n and _language_of(each) != spec.language)
    spoken = folders[: next(others, len(folders))]
    with concepts_of(registry):
        lexicon = _lexicon(spec, folders, data, words, clauses, registry)
        add_synonyms(lexicon, spoken)
    lexicon.measure()
    parser, earlier = Parser(spec.language, lexicon), {}
    corrections = [each for one in folders for each in _corrections(one)]
    for revision in sorted({each.revision - 1 for each in corrections}):
        _, was, _, said = _gather(folder, (), read or read_clauses, revision)
        reread = [text for each in corrections if each.revision > revision for text in each.reread]
        if (was, said) != (data, clauses):
            earlier[revision] = Earlier(was, said, reread)
    shown = state_words(words, spec)
    pack = Pack(folders, spec, data, clauses, lexicon, parser, digested, earlier, shown)
    if spoken != folders:
        pack.translated = _load(folders[len(spoken)], given, read)
    return pack


def _language_of(folder: Path) -> str:
    """The language that a pack's cards are in, whether it says so or its base does."""
    own = plain(load_yaml(folder / "game.yaml"))
    if "language" in own or "extends" not in own:
        return str(own.get("language"))
    return _language_of(find_game(str(own["extends"]), folder))


def _needed(folder: Path) -> list[str]:
    names: list[str] = plain(load_yaml(folder / "game.yaml")).get("plugins", [])
    return names


def _lexicon(
    spec: Spec,
    folders: list[Path],
    data: dict[str, Any],
    words: list[dict[str, Any]],
    clauses: list[Clause],
    registry: Registry,
) -> Lexicon:
    mechanics = checked_mechanics(spec, folders, registry)
    heads = [each.keyword for each in clauses if each.keyword]
    added = [keyword_head(each.keyword) for each in registry.abilities if each.keyword]
    check_keywords(registry, [each.name for each in added], {each.name for each in heads})
    periods = [name for each in mechanics for name in each.periods()]
    try:
        shared = language_words(spec.language)
        grammar = next(each["grammar"] for each in shared if "genitive" in each.get("grammar", {}))
        keywords, spellings = _heads(heads + added), keyword_spellings(words)
        own = [pack_words(spec, periods, grammar), {"grammar": {"keyword_spellings": spellings}}]
        if any((each.get("grammar") or {}).get("keywords_in_lists") for each in words):
            own.append(keyword_nouns(keywords, spellings))
        sources = in_force([*shared, *own, *words], spec)
        names = _names(data, words, clauses) if spec.language == "zh" else None
        inflect = language(spec.language).inflect
        lexicon = Lexicon(sources, inflect, spec.mechanics, keywords, names)
    except Exception as error:  # Rows are the author's, and may have any shape.
        raise blame_words(spec, folders, error) from None
    return lexicon


def _names(data: dict[str, Any], words: list[dict[str, Any]], clauses: list[Clause]) -> list[str]:
    """All that a pack writes outside its clauses' text. The first spelling of a word counts."""
    return [str(data), *filter(None, map(_name_of, clauses)), str(words)]


def _corrections(folder: Path) -> list[_Correction]:
    """The latest first. Revisions are cardlang's, so only its own packs have any."""
    path = folder / CORRECTIONS
    if folder not in built_in_games().values() or not path.is_file():
        return []
    return msgspec.convert(plain(load_yaml(path)), list[_Correction])[::-1]


def _uncorrected(clauses: list[Clause], correction: _Correction, file: str) -> list[Clause]:
    """The retired clauses of each name stand where the first of that name does now."""
    retired: dict[str | None, list[Clause]] = {name: [] for name in correction.added}
    for clause in parse_clauses("\n".join(correction.clauses), file):
        printed = correction.printed.get(clause.name or "")
        retired.setdefault(_name_of(clause), []).append(replace(clause, printed=printed))
    names, found = set(retired), []
    for clause in clauses:
        found += retired.pop(_name_of(clause), []) if _name_of(clause) in names else [clause]
    return found


def _bad_pack(folder: Path, message: str) -> InputError:
    return InputError(Diagnostic("pack", message, Location(str(folder / "game.yaml"))))


def _gather(
    folder: Path,
    extending: tuple[Path, ...],
    read: Callable[[Path], list[Clause]],
    revision: int = REVISION,
) -> tuple[list[Path], dict[str, Any], list[dict[str, Any]], list[Clause]]:
    """A pack's folders, spec, lexicons and clauses, on top of those of the pack that it extends."""
    own = plain(load_yaml(folder / "game.yaml"))
    if not isinstance(own, dict) or own.pop("format", None) != FORMAT:
        raise _bad_pack(folder, tr("a pack starts with format: {format}", format=FORMAT))
    if folder.resolve() in extending:
        raise _bad_pack(folder, tr("this pack extends itself"))
    check_inheritance(own, folder)
    words = [own.pop("words", None) or {}]
    words += [plain(load_yaml(path)) for path in sorted(folder.glob("words/*.yaml"))]
    clauses = [clause for path in sorted(folder.glob("*.rules")) for clause in read(path)]
    for correction in (each for each in _corrections(folder) if each.revision > revision):
        own = _merged(own, correction.spec)
        clauses = _uncorrected(clauses, correction, str(folder / CORRECTIONS))
    own.pop("synonyms", None)
    own.pop("plugins", None)
    dropped = set(own.pop("drops", ()))
    keeps = own.pop("keeps", None)
    if "extends" not in own:
        return [folder], own, words, _spelt_alike(_by_name(clauses, words), [], own)
    base = find_game(str(own.pop("extends")), folder)
    folders, data, base_words, base_clauses = _gather(
        base, (*extending, folder.resolve()), read, revision
    )
    if own.get("language", spoken := data.get("language")) != spoken:
        base_words = []
        base_clauses = [replace(each, language=str(spoken)) for each in base_clauses]
    clauses = _spelt_alike(_by_name(clauses, base_words + words), base_clauses, data)
    dropped |= set(filter(None, map(_name_of, clauses)))
    kept = [clause for clause in base_clauses if _name_of(clause) not in dropped]
    kept = [clause for clause in kept if keeps is None or _name_of(clause) in keeps]
    return [folder, *folders], _merged(data, own), base_words + words, kept + clauses


def _by_name(clauses: list[Clause], words: list[Any]) -> list[Clause]:
    """A clause may be headed by any of a keyword's spellings."""
    try:
        names = keyword_spellings(words)
    except AttributeError:  # Building the lexicon says which entry is at fault.
        return clauses
    return [
        replace(each, keyword=KeywordHead(str(names[head.name]), head.parameters))
        if (head := each.keyword) and head.name in names
        else each
        for each in clauses
    ]


def _spelt_alike(clauses: list[Clause], earlier: list[Clause], data: Any) -> list[Clause]:
    """A Chinese keyword or rule is the same one in either script, and keeps its first spelling."""
    if data.get("language") != "zh":
        return clauses
    names = [name for name in map(_name_of, [*earlier, *clauses]) if name]
    first = {simplified(name): name for name in reversed(names)}
    return [
        replace(each, keyword=KeywordHead(first[simplified(head.name)], head.parameters))
        if (head := each.keyword)
        else replace(each, name=each.name and first[simplified(each.name)])
        for each in clauses
    ]


def _name_of(clause: Clause) -> str | None:
    return clause.keyword.name if clause.keyword else clause.name


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Mappings merge, null removes a key, and anything else replaces."""
    merged = dict(base)
    for key, item in changes.items():
        if item is None:
            merged.pop(key, None)
        elif isinstance(item, dict) and isinstance(merged.get(key), dict):
            merged[key] = _merged(merged[key], item)
        else:
            merged[key] = item
    return merged


def read_clauses(path: Path) -> list[Clause]:
    return parse_clauses(read_text(path), str(path))


def parse_clauses(text: str, file: str) -> list[Clause]:
    clauses = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        cell, head = Cell(line, file, number), _HEAD.match(narrow(line))
        if head is None:
            message = tr("a clause starts with a keyword in brackets, ルール or 规则, and a colon")
            raise InputError(Diagnostic("pack", message, cell.whole()))
        keyword = None
        if head["keyword"]:
            keyword = keyword_head(head["keyword"])
            if not keyword.name.strip():
                raise InputError(Diagnostic("pack", tr("the keyword has no name"), cell.whole()))
        elif not line[head.end() :].strip():
            raise InputError(Diagnostic("pack", tr("the rule has no text"), cell.whole()))
        clauses.append(Clause(cell, Span(head.end(), len(line)), keyword, head["rule"]))
    return clauses


def keyword_head(written: str) -> KeywordHead:
    written = narrow(written)
    parameters = "".join(x or b for x, b in _PARAMETER.findall(written))
    return KeywordHead(_PARAMETER.sub("", written), parameters)


def _heads(written: list[KeywordHead]) -> list[KeywordHead]:
    """A parameter is optional if some clause of the keyword is written without it."""
    forms: dict[str, list[str]] = {}
    for head in written:
        forms.setdefault(head.name, []).append(head.parameters)
    return [
        KeywordHead(
            name,
            longest := max(each, key=len),
            "".join(p for p in longest if any(p not in e for e in each)),
        )
        for name, each in forms.items()
    ]
