"""Deck lists against a game: finds and compiles their cards, and names each broken rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlang.diagnostics.diagnostic import Diagnostic, InputError, Location
from cardlang.diagnostics.messages import tr
from cardlang.files.decks import DeckEntry, DeckList
from cardlang.files.source import SourceCard
from cardlang.packs.needs import require_playable
from cardlang.packs.pack import Pack
from cardlang.runtime.match.decks import Breach, check_deck, parts_of

from .cards import CompiledCard, Compiler, compile_card
from .catalogue import Catalogue
from .companions import called_for, creations
from .loader import Loader


@dataclass
class LoadedDeck:
    listed: DeckList
    parts: dict[str, list[str]] = field(default_factory=dict)
    """The id of every copy."""
    entries: list[tuple[str, str, DeckEntry]] = field(default_factory=list)
    """Each line that names a card, with its part and the card's id."""
    faults: list[Diagnostic] = field(default_factory=list)
    """What keeps it from being played: a bad line, or a card that is unknown or uncompiled."""


def game_of(loader: Loader, decks: Sequence[Path], sets: Sequence[Path]) -> Pack:
    """The caller's game, else that of the first set, else the one that applies beside the deck."""
    if sets:
        return loader.pack(sets[0])
    return loader.pack_for_folder(decks[0] if decks else Path("DECK"))


def pack_decks(pack: Pack) -> list[Path]:
    """The pack's first two decks. One alone plays against itself."""
    paths = pack.files("decks/*.txt")[:2]
    if not paths:
        message = tr("{game} has no decks of its own", game=pack.name)
        where = Location(str(pack.folders[0] / "decks"))
        raise InputError(Diagnostic("no-decks", message, where, hint=tr("name two deck files")))
    return [paths[0], paths[-1]]


class Table:
    """Decks, and a game with just the cards that they need. Other cards' faults do not matter."""

    def __init__(
        self,
        loader: Loader,
        pack: Pack,
        decks: Sequence[Path],
        sets: Sequence[Path],
        blank_uncompiled: bool = False,
    ) -> None:
        require_playable(pack)
        self.pack = pack
        self._blank_uncompiled = blank_uncompiled
        self._compiler = Compiler(pack)
        self._bare = self._compiler.load()
        self._parts = parts_of(self._bare)
        self._cards = Catalogue(loader, pack, sets, self._parts)
        self._compiled: dict[str, CompiledCard] = {}
        lists = [self._cards.read(path) for path in decks]
        for listed in lists:  # Its cards are compiled, and then what they bring with them.
            self._load(listed)
        for card in called_for(self._cards.every(), self._bare):
            self._compile(card)
        self._compile_mentioned()
        self._compile_creations()
        self._drop_what_creates_nothing()
        self.decks = [self._load(each) for each in lists]
        self.source = self._compiler.module(self._compiled.values())
        self.game = self._compiler.load(self._compiled.values())

    def _compile(self, source: SourceCard) -> CompiledCard:
        if source.id not in self._compiled:
            self._compiled[source.id] = compile_card(self._compiler, source)
        return self._compiled[source.id]

    def _compile_mentioned(self) -> None:
        """Text can bring in a card from outside the decks by naming it."""
        texts = [clause.cell.value for clause in self.pack.clauses]
        texts += [card.source.played_text for card in self._compiled.values()]
        while texts:
            text, texts = self._bare.plain_name("\n".join(texts)), []
            for name, (card, *_) in self._cards.by_name.items():
                if name in text and card.id not in self._compiled:
                    texts.append(self._compile(card).source.played_text)

    def _compile_creations(self) -> None:
        done: set[str] = set()
        pool = self._cards.given or self._cards.every()
        while fresh := [card for key, card in self._compiled.items() if key not in done]:
            for card in fresh:
                done.add(card.source.id)
                made = creations(card, self._bare)
                for source in (*made.among(self._cards.every(), self._bare), *pool * made.anything):
                    self._compile(source)
                pool = [] if made.anything else pool

    def _drop_what_creates_nothing(self) -> None:
        """A card cannot be played if it creates one that the sets lack."""
        plain_name = self._bare.plain_name
        cards = [*self.pack.library, *(c.source for c in self._compiled.values() if c.compiled)]
        there = {plain_name(card.get(key)) for card in cards for key in ("id", "name")}
        for key, card in self._compiled.items():
            for name in creations(card, self._bare).lacking(self._cards.every(), self._bare, there):
                message = tr("{card}, which it creates, is missing or does not compile", card=name)
                where, card.section = card.source.location, None
                card.diagnostics.append(Diagnostic("uncompiled", message, where, card=key))

    def _load(self, listed: DeckList) -> LoadedDeck:
        deck = LoadedDeck(listed, faults=[d for d in listed.diagnostics if d.severity == "error"])
        for name, where in listed.headings.items():
            if name not in self._parts:
                message = tr("a deck has no part {part} in this game", part=name)
                hint = tr("the parts are {parts}", parts=", ".join(self._parts))
                deck.faults.append(Diagnostic("unknown-part", message, where, hint=hint))
        for entry in listed.entries:
            if (card := self._find(entry, deck.faults)) and entry.part in self._parts:
                deck.parts.setdefault(entry.part, []).extend([card] * entry.count)
                deck.entries.append((entry.part, card, entry))
        return deck

    def _find(self, entry: DeckEntry, faults: list[Diagnostic]) -> str | None:
        """The id of the card that a line names, if it can be played."""
        if (source := self._cards.find(entry, faults)) is None:
            return None
        if (card := self._compile(source)).compiled:
            return card.source.id
        message = tr("{card} does not compile", card=_title(card.source))
        blank = self._compiler.blanked(card.source)
        if blank.compiled and self._blank_uncompiled:
            self._compiled[source.id] = blank
            return card.source.id
        hint = tr(
            "give it a plays_as or an ability in Python; "
            "or pass --blank-uncompiled to deck, play or simulate, to play it with no text"
        )
        refusal = Diagnostic("uncompiled", message, entry.location, card=card.source.id)
        faults.append(replace(refusal, hint=hint) if blank.compiled else refusal)
        faults += [d for d in card.diagnostics if d.severity == "error" and d not in faults]
        return None

    def broken_rules(self, deck: LoadedDeck) -> list[Diagnostic]:
        """While cards are missing, nothing is said to be too few."""
        return [
            self._describe(breach, deck)
            for breach in check_deck(self.game, deck.parts)
            if not (deck.faults and breach.count < (breach.least or 0))
        ]

    def _describe(self, breach: Breach, deck: LoadedDeck) -> Diagnostic:
        lines = [(c, e) for part, c, e in deck.entries if part == breach.part and c in breach.cards]
        where = deck.listed.headings.get(breach.part) or Location(deck.listed.file)
        what, card, total = tr("the cards in {part}", part=breach.part), None, 0
        if 0 < breach.count < len(deck.parts.get(breach.part, ())) or len(breach.cards) == 1:
            what = ", ".join(_title(self._compiled[each].source) for each in breach.cards)
        for each, entry in lines:
            total += entry.count
            if breach.most is not None and total > breach.most:
                where, card = entry.location, each
                break
        if breach.count < (breach.least or 0):
            found = tr(
                "{what}: {count}, and at least {least} are needed",
                what=what,
                count=breach.count,
                least=breach.least,
            )
        elif breach.most:
            found = tr(
                "{what}: {count}, and at most {most} are allowed",
                what=what,
                count=breach.count,
                most=breach.most,
            )
        else:
            found = tr("{what}: not allowed in {part}", what=what, part=breach.part)
        origin = self._origin(breach)
        message = tr(
            "{found} (rule {rule}, {file}:{line})",
            found=found,
            rule=breach.rule or breach.source or "-",
            file=origin.file,
            line=origin.line,
        )
        return Diagnostic("deck-rule", message, where, card=card, hint=breach.text)

    def _origin(self, breach: Breach) -> Location:
        """The line of the clause, or of the card, that makes the rule."""
        if breach.source and not breach.rule:
            source = self._compiled[breach.source].source
            return cell.whole() if (cell := source.played()) else source.location
        clauses = (
            c for c in self.pack.clauses if breach.rule in (c.name, c.keyword and c.keyword.name)
        )
        found = (c.cell.whole() for c in clauses if breach.text.strip() in c.cell.value)
        return next(found, Location(str(self.pack.folders[0])))


def _title(card: SourceCard) -> str:
    name = card.get("name")
    return f"{name} ({card.id})" if name and name != card.id else card.id
