"""Puts a Chinese clause in the linker's order: arguments, marked by particles, and then the verb.

A clause is `subject? (preposition noun-phrase | modal | adverb)* verb object? complement?`, and
the same shape before 的 is a relative clause. Only sorts can tell where one begins, so every
order that fits the shape is offered.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr

from ..lexicon_rows import INFLECTIONS
from ..linker.effort import spend
from ..passage import Passage
from ..words import Chunk, Form, Word
from . import steps
from .steps import step

SUBJECT, OBJECT, COMPLEMENT, OF = "主", "宾", "补", "的"
FRONTED, AGENT, CAUSED, AT, FROM, UNTIL = "将", "被", "使", "在", "从", "直到"
PER, ONLY_AT, BY = "每有", "只在", "由"
PLAYERS = {"you", "opponent", "oneself", "players", "turn_player", "controller_of", "owner_of"}
MAX_WORDS = 60
MAX_ORDERS = 200

Chunks = list[Chunk]


@dataclass(frozen=True)
class Token:
    """A word of a clause, as each part of speech that its spelling can be."""

    span: Span
    kinds: Mapping[str, Word]

    def chunk(self, kind: str) -> Chunk:
        return Chunk(self.kinds[kind], self.span, end=self.span.end)


class Role(NamedTuple):
    """What a clause is to its sentence."""

    link: str | None = None
    joiner: str | None = None
    last: bool = False
    relative: bool = False
    earlier: bool = False
    """It asks whether something has happened this turn."""


class Lead(NamedTuple):
    """What stands before a verb."""

    phrases: tuple[Chunks, ...] = ()
    adverbs: tuple[Chunk, ...] = ()
    modals: frozenset[str] = frozenset()

    def has(self, particle: str) -> bool:
        return any(phrase[-1].particle == particle for phrase in self.phrases)


def marked(phrase: Chunks, particle: str) -> Chunks:
    return [*phrase[:-1], replace(phrase[-1], particle=particle)]


def _may_be_a_player(noun: Chunk) -> bool:
    return any(PLAYERS & set(row.concepts) for row, _ in noun.word.readings)


class Orders:
    """The orders of one clause. Positions index its tokens."""

    def __init__(self, passage: Passage, tokens: list[Token]) -> None:
        self.passage = passage
        self.tokens = tokens
        self.grammar = passage.lexicon.tables["grammar"]
        self.span = tokens[0].span.to(tokens[-1].span)
        if len(tokens) > MAX_WORDS:
            raise self._too_long()
        self.nominal = cache(lambda start, stop: self._few(self._nominal(start, stop)))

    def _too_long(self) -> Fault:
        hint = tr("say it in shorter clauses")
        return Fault("limit", self.span, tr("this clause is too involved to read"), hint)

    def _few(self, orders: Iterable[Chunks]) -> list[Chunks]:
        found = list(islice(orders, MAX_ORDERS + 1))
        if len(found) > MAX_ORDERS:
            raise self._too_long()
        return found

    def _meaning(self, at: int, kind: str) -> str | None:
        word = self.tokens[at].kinds.get(kind) if at < len(self.tokens) else None
        return None if word is None else str(word.meaning)

    # Noun phrases.

    def _nominal(self, start: int, stop: int) -> Iterator[Chunks]:
        if start >= stop:
            return
        token = self.tokens[start]
        if stop == start + 1 and "NOUN" in token.kinds:
            yield [token.chunk("NOUN")]
        for first, after in self._modifiers(start, stop):
            for rest in self.nominal(after, stop):
                # A count with no noun is a number: it is not the count of the noun before it.
                if rest[0].word.kind != "COUNT" or first[-1].particle or first[-1].joiner:
                    yield first + rest
        if stop == start + 1 and "COUNT" in token.kinds:
            yield [token.chunk("COUNT")]

    def _modifiers(self, start: int, stop: int) -> Iterator[tuple[Chunks, int]]:
        """Each thing that can open a longer noun phrase, and where the rest begins."""
        token, after = self.tokens[start], start + 1
        of = self._meaning(after, "OF") is not None
        if "NOUN" in token.kinds:
            noun, joiner = token.chunk("NOUN"), self._meaning(after, "JOINER")
            if of or joiner:
                yield [replace(noun, particle=OF if of else "", joiner=joiner)], after + 1
            else:
                written = self.passage.text[token.span.start : token.span.end]
                yield (
                    marked([noun], OF if written in self.grammar["partitive_nouns"] else ""),
                    after,
                )
        for kind in ("COUNT", "DETERMINER"):
            if kind in token.kinds:
                chunk = token.chunk(kind)
                if kind == "COUNT":
                    row = steps.Counting(self.passage, chunk.word.meaning, token.span)
                    chunk.word = Word("DETERMINER", ((row, Form()),))
                yield [chunk, step(steps.past_the_owner, token.span)], after + of
        if (amount := self._meaning(start, "PREPOSITION")) in self.grammar["amounts"]:
            for end in (n for n in range(after + 1, stop - 1) if "OF" in self.tokens[n].kinds):
                for number in self.nominal(after, end):  # 「等同于手牌数量的牌」
                    yield marked(number, str(amount)), end + 1
        # Before 的, a word that is both noun and verb is the noun: 『横置』的单位.
        for end in range(after + ("NOUN" in token.kinds), stop - 1):
            if "OF" in self.tokens[end].kinds:
                rest = end + 1 + (self._meaning(end + 1, "JOINER") == "list")
                span = token.span.to(self.tokens[end].span)
                fences = step(steps.open_relative, span), step(steps.close_relative, span)
                for clause in self._clauses(start, end, Role(relative=True)):
                    yield [fences[0], *clause, fences[1]], rest

    # Clauses.

    def sentence_clause(self, role: Role) -> list[Chunks]:
        start = step(steps.new_clause, self.span)
        found = self._few(self._clauses(0, len(self.tokens), role))
        first = self.tokens[0].span
        if role.link and self.passage.text[first.start : first.end] == "有":
            # 「每当有单位被摧毁时」 only brings its subject in.
            told = self._few(self._clauses(1, len(self.tokens), role))
            found += [each for each in told if any(chunk.particle == SUBJECT for chunk in each)]
        return [[start, *each] for each in found]

    def adverbial(self, role: Role) -> list[Chunks]:
        """A clause with no verb: 「直到回合结束」, 「当你的回合开始时」, 「本回合」."""
        stop, particle = len(self.tokens), self._meaning(0, "PREPOSITION")
        if not role.link and all("ADVERB" in token.kinds for token in self.tokens):
            return [[token.chunk("ADVERB") for token in self.tokens]]
        found = [marked(each, AT) for each in self.nominal(0, stop)]
        if particle == AT or (particle in self.grammar["before_subject"] and not role.link):
            found += [marked(each, str(particle)) for each in self.nominal(1, stop)]
        for at in (n for n in range(1, stop) if self._meaning(n, "PREPOSITION") == PER):
            for owner in self.nominal(particle == AT, at) if not role.link else ():
                # 「你每控制1个单位」, 「弃牌堆中每有1张牌」
                found += [marked(owner, OF) + marked(n, PER) for n in self.nominal(at + 1, stop)]
        return [[*each, step(steps.new_clause, self.span)] for each in found]

    def _clauses(self, start: int, stop: int, role: Role) -> Iterator[Chunks]:
        for before, subject, at in self._subjects(start, stop):
            lead = Lead()
            if subject and (role.link or role.relative):
                lead = Lead((subject,))
            elif subject:
                span = subject[0].span.to(subject[-1].span)
                before = [*before, *subject]
                before.append(step(steps.as_agent, span))
            for predicate in self._predicates(at, stop, role, lead):
                yield before + predicate

    def _subjects(self, start: int, stop: int) -> Iterator[tuple[Chunks, Chunks, int]]:
        """Any words of time that stand before the subject, and the subject if there is one."""
        for lead, at in self._leads(start, stop, Lead()):
            particles = {phrase[-1].particle for phrase in lead.phrases}
            if lead.modals or not particles <= set(self.grammar["before_subject"]):
                continue
            before = [*lead.adverbs, *(chunk for phrase in lead.phrases for chunk in phrase)]
            caused = self._meaning(at, "PREPOSITION") == CAUSED
            by = self._meaning(at, "PREPOSITION") == BY
            for end in range(at + 1, stop):
                doers = self.nominal(at + 1, end) if by else ()  # 「由你操控的」, not 「由手牌」
                players = (each for each in doers if _may_be_a_player(each[-1]))
                for subject in (*self.nominal(at + caused, end), *players):
                    yield before, marked(subject, SUBJECT), end
        yield [], [], start

    def _leads(self, at: int, stop: int, lead: Lead) -> Iterator[tuple[Lead, int]]:
        spend()
        yield lead, at
        if at + 1 >= stop:
            return
        token, modal = self.tokens[at], self._meaning(at, "MODAL")
        if modal == "imminent" and "PREPOSITION" in token.kinds:
            modal = modal if self._meaning(at + 1, "MODAL") == "passive" else None
        if modal == "each" and "negative" in lead.modals:
            modal = None  # 不都 is "not all", and must not be read as 都不.
        if modal and not (lead.modals & set(modal.split())):
            more = lead._replace(modals=lead.modals | set(modal.split()))
            yield from self._leads(at + 1, stop, more)
        if "ADVERB" in token.kinds:
            more = lead._replace(adverbs=(*lead.adverbs, token.chunk("ADVERB")))
            yield from self._leads(at + 1, stop, more)
        for end in range(at + 1, stop) if lead == Lead() else ():
            if self.passage.text[self.tokens[end - 1].span.end - 1] == "时":
                for moment in self.nominal(at, end):  # 「回合结束时抽1张牌」 leaves out 在.
                    yield from self._leads(end, stop, Lead((marked(moment, AT),)))
        particle = self._meaning(at, "PREPOSITION")
        if particle and particle not in self.grammar["only_after_verb"] + self.grammar["amounts"]:
            particle = OBJECT if particle in (FRONTED, CAUSED) else particle
            for end in range(at + 2, stop):
                for phrase in self.nominal(at + 1, end):
                    more = lead._replace(phrases=(*lead.phrases, marked(phrase, particle)))
                    yield from self._leads(end, stop, more)

    def _predicates(self, start: int, stop: int, role: Role, shared: Lead) -> Iterator[Chunks]:
        """A verb with all that belongs to it, and any verbs that follow on from it."""
        for lead, at in self._leads(start, stop, shared):
            misplaced = "imminent" in lead.modals and not role.link
            if at >= stop or "VERB" not in self.tokens[at].kinds or misplaced:
                continue
            for after in self._objects(at, at + 1, stop, lead):
                yield self._verb(at, lead, after, role)
            for end in () if role.relative else range(at + 1, stop):
                yield from self._series(at, end, stop, lead, role)

    def _series(self, at: int, end: int, stop: int, lead: Lead, role: Role) -> Iterator[Chunks]:
        """「印1张卡加入手牌」, 「不能移动或还击」: the modals of the first verb cover both."""
        joiner, banned = self._meaning(end, "JOINER"), "negative" in lead.modals
        if joiner == "list" and not banned:
            later = (self._meaning(n, "JOINER") for n in range(end, stop))
            joiner = "or" if "or" in later else joiner
        if (not joiner and end == at + 1) or (role.link and (banned or joiner != "or")):
            return
        either = joiner == "or" and not banned
        first = Role(role.link, "or" if either else None, earlier=role.earlier)
        modals = lead.modals if banned else lead.modals - {"potential"}
        shared = tuple(each for each in lead.phrases if each[-1].particle in (SUBJECT, AGENT))
        rests = list(self._predicates(end + bool(joiner), stop, role, Lead(shared, (), modals)))
        for after in self._objects(at, at + 1, end, lead) if rests else ():
            for rest in rests:
                yield self._verb(at, lead, after, first) + rest
        if end == at + 1 and end + 2 < stop and "VERB" in self.tokens[end + 1].kinds:
            # 「横置或击伤1个单位」: the object of the second is that of both.
            for after in self._objects(end + 1, end + 2, stop, lead):
                second = self._verb(end + 1, Lead(lead.phrases, (), modals), after, role)
                yield self._verb(at, lead, after, first) + second

    def _objects(self, verb: int, start: int, stop: int, lead: Lead) -> Iterator[list[Chunks]]:
        """What follows a verb: its object, a complement, and phrases such as 到…."""
        rows = [row for row, _ in self.tokens[verb].kinds["VERB"].readings]
        taken = {particle for row in rows for slot in row.slots for particle in slot.particles}
        gone = lead.has(OBJECT) or lead.has(AGENT) or "passive" in lead.modals
        bare = [p for p in (OBJECT, COMPLEMENT) if (p in taken if p != OBJECT else not gone)]
        return self._following(start, stop, bare)

    def _following(self, start: int, stop: int, bare: list[str]) -> Iterator[list[Chunks]]:
        spend()
        if start == stop:
            yield []
            return
        options = [(particle, start, bare[n + 1 :]) for n, particle in enumerate(bare)]
        if (particle := self._meaning(start, "PREPOSITION")) in self.grammar["after_verb"]:
            options.append((str(particle), start + 1, []))
        for particle, begin, remaining in options:
            for end in range(stop, begin, -1):
                for phrase in self.nominal(begin, end):
                    for rest in self._following(end, stop, remaining):
                        yield [marked(phrase, particle), *rest]

    def _verb(self, at: int, lead: Lead, after: list[Chunks], role: Role) -> Chunks:
        """The source of the object comes just before it, as it says which cards are meant."""
        spend()
        rank = {FROM: 1, OBJECT: 2, COMPLEMENT: 3} | dict.fromkeys(self.grammar["after_verb"], 3)
        phrases = sorted([*lead.phrases, *after], key=lambda each: rank.get(each[-1].particle, 0))
        modals = lead.modals | ({"passive"} if lead.has(AGENT) else set())
        if "only" in modals:
            phrases = self._other_than(phrases)
        verb, may = self.tokens[at].chunk("VERB"), []
        permits = any(row.inflection == INFLECTIONS["can"] for row, _ in verb.word.readings)
        is_optional = not ("negative" in modals or role.link or role.relative or permits)
        if "potential" in modals and is_optional:
            may = [step(partial(steps.optional, verb.span), verb.span)]
            modals -= {"potential"}
        elif "negative" in modals and not (role.link or role.relative):
            may = [step(steps.unborrowed, verb.span)]
        readings = tuple(
            (row, _form(own, modals, role, row.kind)) for row, own in verb.word.readings
        )
        verb.word = replace(verb.word, readings=readings if phrases or "only" not in modals else ())
        verb.link, verb.joiner = role.link, role.joiner
        may += [step(steps.each, verb.span)] if "each" in modals else []
        reshaping = [each for each in lead.adverbs if each.word.readings[0][0].slots]
        scopes = [each for each in lead.adverbs if each not in reshaping]
        return [*scopes, *(chunk for phrase in phrases for chunk in phrase), *reshaping, *may, verb]

    def _other_than(self, phrases: list[Chunks]) -> list[Chunks]:
        """「只能被A击伤」 is 「不能被A以外击伤」, and 「只能在A使用」 a ban at other times."""
        if len(phrases) == 1 and phrases[0][-1].particle == AT:
            return [marked(phrases[0], ONLY_AT)]
        if len(phrases) != 1 or phrases[0][-1].particle != AGENT:
            return []
        last = phrases[0][-1]
        other = replace(last, word=self.passage.lexicon.words["以外"]["NOUN"])
        return [[*marked(phrases[0], ""), other]]


def _form(own: Form, modals: frozenset[str], role: Role, kind: str) -> Form:
    past = own.past or "past" in modals
    acts = kind != "predicate"
    return Form(
        passive="passive" in modals,
        negative=own.negative != ("negative" in modals),
        potential="potential" in modals,
        past=acts and (past or role.relative),
        ongoing=acts and past and role.earlier,
        joins=not (role.last or role.link or role.relative),
        modifies=role.relative,
    )
