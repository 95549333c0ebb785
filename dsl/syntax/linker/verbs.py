"""Links a verb to its arguments, as a relative clause or as a clause of the sentence."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import Any

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from .. import nodes
from ..forms.events import as_cause
from ..forms.terms import again, among_those_seen, cards_of
from ..idioms.courses import Unless, While
from ..idioms.rewriting import by_this_use
from ..idioms.unsaid import Contrasted, place_test
from ..lexicon_rows import Filling, Row, Slot
from ..nodes import Term
from ..signatures import is_thing, signatures
from ..words import Chunk
from .case_frames import (
    ACTOR,
    CAUSE,
    THIS_EFFECT,
    as_condition,
    build,
    coerce,
    in_tense,
    lacks,
    neither,
    outcome,
    patterns,
)
from .omissions import (
    after_condition,
    could_be_another,
    is_a_guess,
    is_about_nobody,
    is_about_the_topic,
    is_all_at_once,
)
from .partial import SKIP, UNLIKELY, Clause, Modifier, Partial, Phrase
from .voices import Voice

Args = dict[Slot, Term]
ONESELF = nodes.Apply("oneself", sort="Player")


def _has_just_looked(partial: Partial) -> bool:
    last = partial.clauses[-1].nodes[-1] if partial.chained and partial.clauses else None
    return isinstance(last, nodes.Do) and bool(signatures()[last.concept].trait("opens_choice"))


def _is_undoable(made: object) -> bool:
    """Whether it names what only an event can have, such as a cause. The checker refuses that."""
    if not isinstance(made, nodes.Do):
        return False
    only = signatures()[made.concept].trait("event_only")
    barred = ("cause", "where", *(only if isinstance(only, tuple) else ()))
    return any(role in barred for role, _ in made.args)


def _is_a_state_too(chunk: Chunk) -> bool:
    return any(row.kind == "predicate" for row, _ in chunk.word.readings)


def _goal(made: object) -> Term | None:
    return made.get("target") if isinstance(made, nodes.Do) else None


class Verb:
    """One reading of one verb in a sentence."""

    def __init__(self, voice: Voice, chunk: Chunk, last: bool) -> None:
        self.voice = voice
        self.chunk = chunk
        self.row = voice.row
        self.form = voice.form
        self.grammar = grammar = voice.grammar
        self.subject: str = grammar["subject"]
        self.object: str = grammar["object"]
        self.acts = voice.acts
        self.last = last
        form, linked = voice.form, bool(chunk.link or chunk.joiner)
        possible = not ((form.passive or form.causative) and self.row.kind == "predicate")
        if form.passive and not any(self.subject in voice.particles[s] for s in self.row.slots):
            # An intransitive has no passive.
            possible = possible and all(voice.particles[slot] for slot in self.row.required)
        is_listed = chunk.joiner == "or" and self.row.kind == "predicate" and not chunk.link
        self.modifies = possible and form.modifies and not last and (is_listed or not linked)
        self.ends_clause = possible and last != (linked or form.joins)
        self._others: tuple[Row, ...] | None = None

    @property
    def others(self) -> tuple[Row, ...]:
        """The word's other rows in the same form."""
        if self._others is None:
            row, form, readings = self.row, self.voice.written, self.chunk.word.readings
            alike = (r for r, f in readings if r is not row and (f is form or f == form))
            self._others = tuple([each for each in alike if each.inflection == row.inflection])
        return self._others

    def _take(self, partial: Partial, relative: bool) -> list[tuple[Partial, Args, Span]]:
        """Each number of phrases that it could take from just before it."""
        args: Args = {}
        ways = []
        span, marked, spoken = self.chunk.span, self.voice.marked[relative], self.voice.spoken
        while True:
            top, found = partial.stack[-1] if partial.stack else None, None
            if isinstance(top, Phrase) and top.particle in marked and not top.joiner:
                for slot in marked[top.particle]:
                    if slot not in args and (term := self._as_argument(top.term, slot, relative)):
                        found = slot, term
                        break
            wanted = found and (not relative or not (args or isinstance(top, Phrase) and top.comma))
            if not spoken or args.keys() >= spoken:
                ways.append((partial.dearer(SKIP) if wanted else partial, args, span))
            if found is None or not isinstance(top, Phrase):
                return ways
            unlikely = top.reached + ((top.reached or top.located) and self._is_identity())
            cost = (SKIP * (not wanted) + UNLIKELY * unlikely) if relative else 0
            args, span = {**args, found[0]: found[1]}, span.to(top.span)
            partial = partial.popped(cost)
            if found[0] is CAUSE and top.comma and self.chunk.joiner:
                partial = partial._replace(cause=found[1])  # It covers the next alternative too.

    def _as_argument(self, term: Term, slot: Slot, relative: bool) -> Term | None:
        """「手札が廃棄された場合」 is about the cards in it, and 「コマンドでは」 about effects."""
        if slot is CAUSE and term.sort == "Card":
            return as_cause(term, self.grammar.get("passing_types", ()))
        if isinstance(term, nodes.Apply) and term.concept == "zone" and not relative:
            verbs = self.grammar.get("takes_from_a_zone", ())
            if self.chunk.link in ("if", "every") and any(c in verbs for c in self.row.concepts):
                return coerce(term, slot) or coerce(replace(cards_of(term), span=term.span), slot)
        return coerce(term, slot)

    def _is_identity(self) -> bool:
        return bool(self.row.concepts and signatures()[self.row.concepts[0]].trait("identity"))

    def read(self, partial: Partial) -> Iterator[Partial]:
        chunk, form = self.chunk, self.form
        if self.modifies:
            for rest, args, span in self._take(partial, relative=True):
                if self._can_modify(args):
                    modifier = Modifier(
                        self.row, form, args, span, chunk.comma, self.others, chunk.word.groups
                    )
                    modifier = replace(modifier, is_alternative=bool(chunk.joiner))
                    if is_about_the_topic(rest, self.row, args):
                        rest = rest._replace(doubt=chunk.span)
                    yield rest.pushed(modifier, self.voice.history)
        if self.ends_clause:
            for rest, args, span in self._take(partial, relative=False):
                if rest.stack and not rest.can_end_clause():
                    continue
                waiting = [each.particle for each in rest.stack if isinstance(each, Phrase)]
                is_by_nobody = self.acts and not (self._marked(args, self.subject) or form.passive)
                if chunk.link in ("if", "every") and is_by_nobody and ACTOR not in args:
                    if self.subject in waiting:  # In 「AがBを破壊した場合」, A is this verb's.
                        continue
                if self.grammar["genitive"] not in waiting:
                    crosses = chunk.link in ("if", "every", "while") and bool(waiting)
                    yield from self._clause(rest.dearer(SKIP * crosses), args, span)

    def _can_modify(self, args: Args) -> bool:
        """A noun fills one open slot, and only an event can leave others open."""
        if not self.acts and len([s for s in self.row.required if s not in args]) > 1:
            return False
        counted = args and any(getattr(term, "quantity", None) for term in args.values())
        return not (counted and self._is_identity())

    def _clause(self, partial: Partial, args: Args, span: Span) -> Iterator[Partial]:
        chunk, form, last = self.chunk, self.form, self.last
        stative = self.row.kind == "predicate" or form.past
        guard = chunk.link not in (None, "and", "by") or bool(chunk.joiner and stative)
        if partial.only_if:
            if self.acts and form.potential and not form.negative and last:
                banning = copy(self)
                banning.form = replace(form, negative=True)
                yield from banning._clause(partial._replace(only_if=False), args, span)
            return
        if form.needs_object and not self._marked(args, self.object):
            return
        pattern = guard or (self.acts and form.negative)
        spoken = bool(args)
        if self.row.kind == "change" and chunk.joiner and _is_a_state_too(chunk):
            return  # 「Aを持つ、または…」 asks.
        if partial.chained and not guard and _has_just_looked(partial):
            args = {
                s: among_those_seen(t) if self.object in s.particles else t for s, t in args.items()
            }
        if pattern and self.acts and signatures()[self.row.concepts[0]].trait("amends"):
            return
        alternative = bool(partial.clauses and partial.clauses[-1].joiner)
        if pattern and self.acts and (alternative or not guard) and partial.cause:
            args.setdefault(CAUSE, partial.cause)
        if guard and self.acts and form.past and is_all_at_once(self._marked(args, self.subject)):
            partial = partial._replace(doubt=chunk.span)
        reports = guard or self._may_report(partial, args)
        partial = self._fill(partial, args, guard, pattern)
        if used := partial.used:
            args = {slot: again(term) if term.span in used else term for slot, term in args.items()}
        if lacks(self.row, args, pattern):
            return
        agent = None if pattern else args.pop(ACTOR, None)
        if form.causative and not (pattern or agent or self.voice.has_subject):
            if not all(type(e) is not nodes.Literal and not place_test(e) for e in args.values()):
                return  # 「引かせる」 makes another player do it, and must say which.
        made = build(self.row, Filling(args, span, chunk.word.groups, pattern), self.others)
        if made is None:
            return
        if isinstance(made, Term):
            if form.negative or form.passive or guard or not is_thing(made.sort):
                return
            if any(term.sort == "Keyword" for term in args.values()):
                return  # 「…が持つ「A」」 is a thing only as a noun phrase.
            if form.joins:  # 「選んで」 only says how the next verb's object is picked.
                for particle in self.grammar["omissible"]:
                    yield partial.pushed(
                        Phrase(made, made.span, particle), SKIP * (particle != self.object)
                    )
                if not self.grammar.get("choosing_is_a_step"):
                    return
                partial = partial.dearer(2 * UNLIKELY)
            made = nodes.Do("designate", (("thing", made),), span=span)
        clause = self._guard(made, spoken) if guard else self._effect(made, agent, span)
        if clause is None:
            return
        subject, direct = self._marked(args, self.subject), self._marked(args, self.object)
        if not (direct or pattern) and self.object not in self.row.particles:
            held = self._marked(args, self.grammar["genitive"])  # 「Aの破壊を無効にし」
            direct = held if held and held.sort == "Card" else None
        is_vague = partial.is_vague and (subject is None or subject.span in used)
        if guard and subject:
            subject, is_vague = after_condition(partial, self.voice, subject, args)
        leads_on = form.joins and bool(self.grammar.get("conditions_end_in_links"))
        clause = replace(clause, joiner=chunk.joiner, reports=reports, leads_on=leads_on)
        carried = partial.cause if chunk.joiner else None
        yield partial._replace(
            clauses=(*partial.clauses, clause),
            object_is_asked=guard if direct else partial.object_is_asked,
            subject=subject or partial.subject,
            is_vague=is_vague,
            goal=(not pattern and _goal(made)) or partial.goal,
            object=direct or partial.object,
            cause=args.get(CAUSE) if form.joins and form.negative else carried,
            chained=direct is not None and not guard and not last,
            cost=partial.cost
            + self.voice.history
            + UNLIKELY * (not pattern and _is_undoable(made)),
            only_if=chunk.link == "only if",
            used=used | {term.span for term in args.values()},
        )

    def _may_report(self, partial: Partial, args: Args) -> bool:
        """Whether a condition that followed could have begun with this clause."""
        form = self.form
        if not form.joins or self.chunk.link or self.chunk.joiner:
            return False
        if self.acts and signatures()[self.row.concepts[0]].trait("event_only") is True:
            return False  # Nothing can do it, so it is never taken for an effect.
        has_subject = any(self.subject in self.voice.particles[slot] for slot in args)
        waiting = (each.particle for each in partial.stack if isinstance(each, Phrase))
        has_subject = has_subject or self.subject in waiting
        trailing = bool(self.grammar.get("conditions_end_in_links"))
        return trailing and (has_subject or (form.passive and not form.negative))

    def _marked(self, args: Args, particle: str) -> Term | None:
        for slot, term in args.items():
            if slot is not ACTOR and particle in self.voice.particles[slot]:
                return term
        return None

    def _names_its_thing(self, args: Args) -> bool:
        main = {self.subject, self.object}
        return any(
            slot is not ACTOR and is_thing(term.sort) and main & self.voice.particles[slot]
            for slot, term in args.items()
        )

    def _fill(self, partial: Partial, args: Args, guard: bool, pattern: bool) -> Partial:
        """Supply what the clause leaves out: from the last object, the topic or the subject.

        A ban that says what it is about takes nothing more from earlier clauses. One on a player
        that does not is refused, if it could be about an earlier thing as well as about any.
        """
        event = pattern and self.acts
        bans_a_player = event and not (guard or partial.stack) and partial.agent is not None
        for slot in self.voice.omissible:
            if slot in args:
                continue
            particles = self.voice.particles[slot]
            if slot.optional:
                topic = partial.topic
                fits = topic and topic not in args.values() and slot.takes(topic.sort)
                says_who = event or (self.acts and partial.topic_owed)
                does_it = says_who and self.subject in particles and partial.agent is None
                if topic and fits and (slot in self.row.defaulted or does_it):
                    args[slot], partial = topic, partial._replace(topic_owed=None)
                elif guard and slot in self.row.defaulted and slot.takes("Card"):
                    if could_be_another(partial):
                        partial = partial._replace(doubt=self.chunk.span)
                continue
            dealing = self.row.concepts[:1] == ["deal_damage"] and not self.form.passive
            aims = dealing and slot is self.row.slots[0] and self.subject not in particles
            phrases = (each for each in partial.stack if isinstance(each, Phrase))
            waiting = [each.term for each in phrases if each.particle == self.subject]
            passed = [partial.object] if partial.chained and self.subject not in particles else []
            known = [*passed, *waiting[::-1], partial.topic]
            known += [partial.goal] if aims and not pattern else []
            earlier = [partial.subject, partial.object]
            if event and (self.subject not in particles if guard else self._names_its_thing(args)):
                earlier = []
            if event and not guard and self.subject in particles:
                if isinstance(topic := partial.topic, nodes.Listing) and not slot.takes(topic.sort):
                    # Of 「AとBは」, a ban is about those that its verb can take.
                    items = tuple(again(each) for each in topic.items if slot.takes(each.sort))
                    known += [replace(topic, items=items, sort=items[0].sort)] if items else []
            taken = {term.span for term in args.values()}
            for term in (*known, *earlier):
                if term and term.span not in taken and slot.takes(term.sort):
                    if bans_a_player and term not in known:
                        message = tr("this could be about the thing named earlier, or about any")
                        raise Fault("ambiguous", self.chunk.span, message)
                    is_doubtful = term in passed and self._pays_for_what_has_gone(partial)
                    is_doubtful |= term not in known and Contrasted in map(type, term.walk())
                    if term.sort == "int" and term not in known and self.acts and not pattern:
                        is_doubtful |= _has_handled_a_card(partial)
                    if term is partial.object and term not in known:
                        is_compared = partial.object_is_asked and self.subject in particles
                        is_compared = is_compared and getattr(term, "concept", "") != "this"
                        is_doubtful |= is_compared or self.row.concepts[:1] == ["exists"]
                    if is_doubtful or (
                        term not in known and is_a_guess(partial, term, args, guard)
                    ):
                        partial = partial._replace(doubt=self.chunk.span)
                    args[slot] = term
                    owed = None if term is partial.topic else partial.topic_owed
                    partial = partial._replace(topic_owed=owed, cost=partial.cost + SKIP)
                    break
            else:
                partial = partial.dearer(UNLIKELY * pattern)
                is_its_own = event and guard and self.subject in particles and slot.takes("Card")
                if (
                    is_its_own
                    and self.grammar.get("events_default_to_itself")
                    and not (partial.topic or partial.clauses or partial.subject or partial.object)
                ):
                    args[slot] = nodes.Apply("this", sort="Card")  # 「場に出た時、」
        if event and not guard and is_about_nobody(partial):
            if own := self._slot_for_its_card(args):
                args[own] = nodes.Apply("this", sort="Card")
                return partial
            partial = partial.dearer(2 * UNLIKELY * (not args))  # Another row may have a place.
        if self.acts and not (
            self.form.passive or ACTOR in args or self._marked(args, self.subject)
        ):
            if partial.agent is not None:
                partial = partial._replace(topic_owed=None)
            by_anyone = self.form.causative and not guard  # 「ユニットを移動させる事ができない」
            if pattern and (partial.agent is not None or not (partial.topic or by_anyone)):
                args[ACTOR] = ONESELF
                if (
                    not (guard or partial.agent)
                    and getattr(partial.subject, "concept", "") == "opponent"
                ):
                    raise Fault("ambiguous", self.chunk.span, tr("say which player does this"))
        return partial

    def _slot_for_its_card(self, args: Args) -> Slot | None:
        """What 「攻撃できない」 and 「使用できない」 leave open."""
        unsaid = [each for each in self.row.slots if each not in args and each.takes("Card")]
        subjects = [each for each in unsaid if self.subject in self.voice.particles[each]]
        is_bare = not (args or self.voice.has_subject)
        return next(iter(subjects or (unsaid if is_bare else ())), None)

    def _pays_for_what_has_gone(self, partial: Partial) -> bool:
        """In 「Aを戻し、コストを支払って、Bを出す」 the cost is not A's."""
        pays = self.acts and signatures()[self.row.concepts[0]].trait("payment")
        return bool(pays and getattr(partial.clauses[-1].nodes[-1], "concept", "") == "move")

    def _guard(self, made: Any, spoken: bool) -> Clause | None:
        link, form = self.chunk.link or "if", self.form
        events = patterns(made)
        if form.potential:
            unable = events and form.negative and link == "if" and not spoken
            return Clause(events, "otherwise", optional=True) if events and unable else None
        if isinstance(made, nodes.When) and not made.body:
            if link not in ("if", "every") or form.negative or form.ongoing:
                return None
            return Clause((replace(made, every=link == "every"),), "scope")
        if link == "in that turn":
            done = as_condition(made, form.negative) if events and form.past else None
            return Clause((nodes.If(done, span=done.span),), "scope") if done else None
        if link == "only if":
            link = "unless"
        if events and form.past and link == "if" and events[0].get("cause") == THIS_EFFECT:
            return self._if_outcome(events[0])
        if events and form.negative and not (spoken or form.ongoing):
            return Clause(events, "otherwise") if link == "if" else None
        if events and form.negative and self._offers(events, link):
            return Clause((Unless(events[0], span=events[0].span),), "scope")
        if link == "as long as":
            held = None if events else as_condition(made, form.negative)
            return Clause((While(held, span=held.span),), "scope") if held else None
        if events and not (form.ongoing or form.negative) and link not in ("while", "unless"):
            if link != "instead":
                return Clause((nodes.When(events, link == "every", span=events[0].span),), "scope")
            instead = nodes.Instead(events[0], span=events[0].span)
            return Clause((instead,), "scope") if len(events) == 1 else None
        made = neither(made) if form.negative and self.chunk.link != "unless" else made
        condition = as_condition(made, form.negative != (link == "unless"), form.ongoing)
        condition = in_tense(condition, self.row, form)
        if condition is None or link not in ("if", "while", "unless"):
            return None
        return Clause((nodes.If(condition, span=condition.span),), "scope")

    def _offers(self, events: tuple[nodes.Pattern, ...], link: str) -> bool:
        """「(2)を支払わない場合」 gives a player the choice to pay."""
        form, event = self.form, events[0]
        if link not in self.grammar.get("offering_links", ()) or form.past or form.ongoing:
            return False
        doable = signatures()[event.concept].trait("event_only") is not True
        is_said = event.get("actor") is not None or signatures()[event.concept].trait("payment")
        return len(events) == 1 and doable and bool(is_said)

    def _if_outcome(self, event: nodes.Pattern) -> Clause | None:
        """「この効果でユニットを廃棄した場合」 asks about a step that is already done."""
        (_, subject), *rest = (arg for arg in event.args if arg[0] not in ("cause", "actor"))
        if any(term.span != event.span for _, term in rest):
            return None
        found: nodes.Condition = by_this_use(event)
        if isinstance(subject, nodes.Select):
            done = replace(outcome(subject, event.concept), span=event.span)
            found = nodes.Holds("exists", (("thing", done),), span=event.span)
        condition = nodes.Not(found, span=event.span) if self.form.negative else found
        return Clause((nodes.If(condition, span=event.span),), "scope")

    def _effect(self, made: Any, agent: Term | None, span: Span) -> Clause | None:
        form = self.form
        effects = made if isinstance(made, tuple) else (made,)
        if (form.past and self.chunk.link != "and") or form.ongoing:
            return None
        if form.negative:
            bans = tuple(nodes.Forbid(e, form.passive, span=span) for e in patterns(made) or ())
            return Clause(bans, "effect") if bans else None
        if not all(isinstance(effect, nodes.Effect) for effect in effects):
            return None
        if isinstance(made, nodes.When) and not made.body:
            return None
        counts = (e.get("count") for e in effects if isinstance(e, nodes.Do))
        if any(count and count.sort == "Bound" for count in counts):
            return None
        if agent is not None and agent != nodes.Apply("you", sort="Player"):
            effects = (nodes.As(agent, body=effects, span=span),)
        apart = self.chunk.link == "and" and not form.past
        return Clause(effects, "effect", optional=form.potential, apart=apart)


def _has_handled_a_card(partial: Partial) -> bool:
    """Then 「…。PPが0なら、破壊する」 is as likely about that card as about the number."""
    return any(each and each.sort == "Card" for each in (partial.goal, partial.object))
