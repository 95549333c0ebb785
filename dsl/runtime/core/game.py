"""A compiled game: its spec, its rule clauses, its mechanics and its printed cards."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

import msgspec

from cardlang.diagnostics.messages import tr

from .abilities import REWRITE_OF, Ability, Activated, EventTest, Keyword, Layer, Resolving, Text
from .corrections import REVISION, Correction, Edition
from .declarations import Provided
from .immutable import Constant
from .mechanic import Mechanic
from .modules import found_again
from .printed import Line, Printed, plain_name
from .registry import PLAIN, Registry
from .spec import Spec
from .text_index import WATCHES, Index, Roster, index_of
from .things import View

VERSION = 2
"""Of the calls that generated modules make. Raise it when one changes."""

MAX_GAINS = 256

M = TypeVar("M", bound=Mechanic)


def require_version(version: int) -> None:
    if version != VERSION:
        raise ImportError("this module was compiled for another cardlang runtime: recompile it")


def _mechanic(registry: Registry, name: str) -> type[Mechanic]:
    if (kind := registry.mechanic(name)) is None:
        raise ImportError(tr("there is no mechanic {name}", name=name))
    return kind


class Game(Constant):
    def __init__(
        self,
        spec: Mapping[str, Any],
        rules: Sequence[Ability],
        keywords: Mapping[str, Sequence[Line]],
        earlier: Mapping[int, Edition] | None = None,
        revision: int = REVISION,
        state_words: Mapping[tuple[str, bool], str] | None = None,
        registry: Registry = PLAIN,
    ) -> None:
        self.module: Mapping[str, Any] = {}
        """The globals of the module that made it."""
        self.registry = registry
        self.concepts = registry.concepts
        self.data = spec
        self.state_words = state_words or {}
        """What the game calls a state that is on or off. It is no part of the rules."""
        self.earlier = earlier or {}
        """By the last revision at which the pack was so."""
        self.revision = revision
        self.uncorrected = frozenset(each for each in Correction if each.value[0] > revision)
        self._past: dict[int, Game] = {}
        self.spec = msgspec.convert(spec, Spec)
        self.rules = tuple(Text(rule) for rule in rules)
        self.keywords = keywords
        self.mechanics = [
            _mechanic(registry, name)(self.spec, settings)
            for name, settings in self.spec.mechanics.items()
        ]
        for asked_often in ("mechanic", "hooks", "observers", "plain_name"):
            setattr(self, asked_often, cache(getattr(self, asked_often)))
        self._rosters: dict[frozenset[str], Roster] = {}
        self.settings: dict[type, Any] = {type(m.settings): m.settings for m in self.mechanics}
        self.reviewed = 0
        for review in self.hooks("review"):
            self.reviewed |= review.__self__.reviewed  # type: ignore[attr-defined]
        self.worn = next((each.worn for each in self.mechanics if each.worn), None)
        self.derivers = [
            (layer, [each.derive for each in self.mechanics if layer in each.layers])
            for layer in Layer
            if layer is not Layer.DECK
        ]
        self.standing_bans: dict[Hashable, list[EventTest]] = {}
        for kind, test in (ban for each in self.mechanics for ban in each.bans()):
            self.standing_bans.setdefault((WATCHES, kind), []).append(test)
        self.cards: dict[str, Printed] = {}
        self.blanked: list[str] = []
        """The ids of the cards that play with no text, since theirs does not compile."""
        self.blank = Printed(self, {})
        self._framed: dict[tuple[Ability, Activated], Ability] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """A past revision comes back as the present one. A replay says which it needs."""
        return found_again(self.module)

    def card(
        self,
        fields: Mapping[str, str],
        lines: Mapping[str, Sequence[Line]] | None = None,
        blanked: bool = False,
    ) -> Printed:
        """Add a printed card. `lines` holds the compiled text of each `rules` field."""
        printed = Printed(self, fields, lines)
        self.cards[printed.id] = printed
        if blanked:
            self.blanked.append(printed.id)
        return printed

    def edition_at(self, revision: int) -> Edition | None:
        later = [each for each in self.earlier if each >= revision]
        return self.earlier[min(later)] if later else None

    def at_revision(self, revision: int) -> Game:
        """The same cards, under the rules as they were then."""
        if revision == self.revision:
            return self
        if revision not in self._past:
            was = self.edition_at(revision) or Edition({}, [r.ability for r in self.rules], {}, ())
            keywords = {**self.keywords, **was.keywords}
            known = {name: lines for name, lines in keywords.items() if lines is not None}
            spec = {**self.data, **was.spec}
            game = Game(
                spec, was.rules, known, self.earlier, revision, self.state_words, self.registry
            )
            self._past[revision], game.module = game, self.module
        game = self._past[revision]
        for card in (each for each in self.cards.values() if each.id not in game.cards):
            with suppress(KeyError):  # It has a keyword that came later.
                game.card(card.fields, card.lines, card.id in self.blanked)
        return game

    def find(self, id_or_name: str) -> Printed | None:
        if id_or_name in self.cards:
            return self.cards[id_or_name]
        name = self.plain_name(id_or_name)
        return next((card for card in self.cards.values() if name in card.view.names), None)

    def mechanic(self, kind: type[M]) -> M:
        return next(each for each in self.mechanics if isinstance(each, kind))

    def hooks(self, name: str) -> list[Callable[..., Any]]:
        """The method of this name, of each mechanic that has its own."""
        own = (m for m in self.mechanics if getattr(type(m), name) is not vars(Mechanic)[name])
        return [getattr(each, name) for each in own]

    def observers(self, kind: str) -> list[Callable[..., None]]:
        keen = [each.observe for each in self.mechanics if each.observes(kind)]
        return [one for one in self.hooks("observe") if one in keen]

    def roster(self, repealed: Iterable[str]) -> Roster:
        """The rules that are in force."""
        names = frozenset(repealed)
        if names not in self._rosters:
            self._rosters[names] = Roster(r for r in self.rules if r.ability.name not in names)
        return self._rosters[names]

    def plain_name(self, name: str) -> str:
        return plain_name(name, self.spec)

    def grant(self, view: View, line: Line) -> None:
        """As `write`, for text that is gained again at each derivation."""
        before = index_of(view)
        if line not in before.gains:
            blank = View(texts=view.texts)
            self.write(blank, [line])
            if len(before.gains) >= MAX_GAINS:
                before.gains.clear()
            before.gains[line] = blank.keywords, Index(blank.texts)
        keywords, view.index = before.gains[line]
        view.keywords, view.texts = view.keywords + keywords, view.index.texts

    def write(self, view: View, lines: Iterable[Line]) -> None:
        """Add text to a view. A keyword brings the abilities that its clauses define."""
        for line in lines:
            if isinstance(line, Ability):
                self._add(view, line, None)
                continue
            view.keywords += (line,)
            for clause in self.keywords[line.name]:
                if isinstance(clause, Keyword):
                    self.write(view, [replace(clause, protected=line.protected)])
                elif line.B is not None or "payload" not in clause.notes:
                    ability = self._reframe(self._filled(clause, line.B), line.printed_frame)
                    self._add(view, ability, line)

    @staticmethod
    def _add(view: View, ability: Ability, keyword: Keyword | None) -> None:
        copy = sum(text.ability is ability for text in view.texts)
        view.texts += (Text(ability, keyword, copy),)

    def _filled(self, ability: Ability, payload: Any) -> Ability:
        """A clause that resolves its keyword's text takes that text's targets and body."""
        if "payload" not in ability.notes or not isinstance(ability, Resolving):
            return ability
        own: Activated = payload.lines[0]
        if (ability, own) not in self._framed:
            is_used = isinstance(ability, Activated)  # Only a use can be refused beforehand.
            declares = [each for each in own.declares if is_used or type(each) is not Provided]
            self._framed[ability, own] = replace(
                ability,
                body=own.body,
                declares=[*ability.declares, *declares],
                condition=own.condition,
                possible=own.possible,
                causes=own.causes,
                stacks=own.stacks,
                notes={**own.notes, **ability.notes},
                limit=_lowest(ability.limit, own.limit),
                player_limit=_lowest(ability.player_limit, own.player_limit),
            )
        return self._framed[ability, own]

    def rewritten(self, ability: Ability, own: Activated) -> Ability:
        """Another effect, with the timing, the cost and the limits of an activated ability."""
        ability = ability.notes.get(REWRITE_OF, ability)
        if (ability, own) not in self._framed:
            assert isinstance(ability, Activated)
            self._framed[ability, own] = replace(
                ability,
                body=own.body,
                declares=own.declares,
                condition=own.condition,
                possible=own.possible,
                causes=own.causes,
                stacks=own.stacks,
                reads=ability.reads | own.reads,
                notes={**ability.notes, **own.notes, REWRITE_OF: ability},
            )
        return self._framed[ability, own]

    def retargeted(self, ability: Ability, own: Activated) -> Ability:
        """The same effect, on what the other's one target can be."""
        ability = ability.notes.get(REWRITE_OF, ability)
        if (ability, own) not in self._framed:
            assert isinstance(ability, Activated)
            (old,), (new,) = ability.declares, own.declares
            self._framed[ability, own] = replace(
                ability,
                declares=[replace(new, name=old.name)],
                reads=ability.reads | own.reads,
                notes={**ability.notes, REWRITE_OF: ability},
            )
        return self._framed[ability, own]

    def _reframe(self, ability: Ability, frame: Activated | None) -> Ability:
        if frame is None:
            return ability
        if (ability, frame) not in self._framed:
            changes: dict[str, Any] = {"requires": frame.requires} if frame.requires else {}
            if isinstance(ability, Activated):
                changes["timing"] = frame.timing or ability.timing
                changes["repeatable"] = frame.repeatable or ability.repeatable
                if frame.cost:
                    changes |= {"cost": frame.cost, "payable": frame.payable}
                    changes["pays_for_picks"] = frame.pays_for_picks or ability.pays_for_picks
                    changes["declares"] = [*frame.declares, *ability.declares]
            self._framed[ability, frame] = replace(ability, **changes)
        return self._framed[ability, frame]


def _lowest(*limits: int | None) -> int | None:
    return min((each for each in limits if each is not None), default=None)
