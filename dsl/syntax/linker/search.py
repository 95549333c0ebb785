"""Links a sentence's phrases by their sorts and case frames, keeping every live reading.

Heads come last, so each word takes what it needs from a stack. The cheapest reading comes first;
`compiler.passes` decides among its rivals.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace

from .. import nodes
from ..forms.terms import quantify
from ..idioms.rewriting import is_call
from ..lexicon import Lexicon
from ..lexicon_rows import Filling, Row, Slot
from ..nodes import Effects, Term
from ..passage import Passage, Rival, Tie
from ..refusals import unlinked
from ..words import Chunk, Count, Form
from .case_frames import build, coerce
from .effort import spend
from .nouns import TAKEN, Noun, read_count
from .partial import SKIP, UNLIKELY, Clause, Modifier, Partial, Phrase
from .particles import all_but, with_particles
from .sentences import Linked, Sentence, fold_paragraph, fold_sentence
from .subjects import close_agent, severally
from .verbs import ONESELF, Verb

BEAM = 300
"""Readings kept at each word. Real text has a few dozen."""

NEAR = 2
"""How much dearer a reading can be, and still be taken when the cheaper ones cannot work."""
Step = Callable[[Partial], Iterable[Partial]]


def link_paragraph(passage: Passage, sentences: list[Sentence]) -> Effects:
    context = Partial()
    linked: list[Linked] = []
    for sentence in sentences:
        if sentence.connective == "option":  # It takes nothing from the one before.
            context = Partial()
        if linked and any(map(_is_a_pick, sentence.chunks)):
            context = context._replace(picks=_picks(linked))
        margin = NEAR if _rival_for(passage, sentence) else 0
        finished = _cheapest_first(passage, sentence.chunks, context, margin)
        context, effects = _best(passage, sentence, finished)
        has_agent = context.agent is not None
        said = [each for each in context.clauses if type(each.nodes[0]) is not nodes.Further]
        if linked and len(said) < len(context.clauses):
            sentence = replace(sentence, connective=sentence.connective or "also")
        linked.append(Linked(sentence, effects, (said or context.clauses)[0], has_agent))
        subject = context.subject if context.agent else context.topic or context.subject
        context = Partial(
            subject=subject,
            object=context.object,
            used=context.used,
            goal=context.goal,
            object_is_asked=context.object_is_asked,
            is_vague=context.is_vague and subject is context.subject,
        )
    return fold_paragraph(linked)


def _is_a_pick(chunk: Chunk) -> bool:
    return any(row.source.startswith("Picked(") for row, _ in chunk.word.readings)


def _picks(linked: list[Linked]) -> tuple[str, ...]:
    inside = (node for each in linked for effect in each.effects for node in effect.walk())
    counted = {n.span.end: n.sort for n in inside if isinstance(n, nodes.Select) and n.quantity}
    return tuple(counted[end] for end in sorted(counted))


def _cheapest_first(
    passage: Passage, chunks: list[Chunk], start: Partial, margin: int
) -> list[Partial]:
    """Finished readings, up to `margin` dearer than the cheapest. Costs never fall."""
    waiting: list[list[Partial]] = [[start], *([] for _ in chunks)]
    tried: list[list[Partial]] = [[] for _ in waiting]
    faults: dict[int, Fault] = {}
    steps: dict[int, Step] = {}
    while any(waiting):
        level = min([each.cost for partials in waiting for each in partials])
        if any(_is_complete(each) and each.cost + margin < level for each in tried[-1]):
            break
        for index, partials in enumerate(waiting):
            if not partials or not (due := [each for each in partials if each.cost == level]):
                continue
            waiting[index] = [each for each in partials if each.cost != level]
            due.sort(key=_untidiness)
            del due[max(BEAM - len(tried[index]), 0) :]
            tried[index] += due
            spend(len(due))
            if due and index < len(chunks):
                chunk, last = chunks[index], index == len(chunks) - 1
                if not chunk.orders:
                    if index not in steps:
                        steps[index] = _step(passage.lexicon, chunk, last, False)
                    for each in due:
                        waiting[index + 1] += steps[index](each)
                    continue
                try:
                    waiting[index + 1] += _link_orders(passage, chunk, due, False, last)
                except Fault as fault:
                    faults.setdefault(index, fault)
    if not tried[-1]:
        index = max(n for n, partials in enumerate(tried) if partials)
        stack = min(tried[index], key=_untidiness).stack
        raise faults.get(index) or unlinked(passage, chunks[index], stack)
    return tried[-1]


def _is_complete(partial: Partial) -> bool:
    return bool(partial.clauses and not (partial.stack or partial.topic_owed))


def link_term(passage: Passage, chunks: list[Chunk]) -> Term:
    for partial in _link(passage, chunks, [Partial()], as_term=True):
        top = partial.top
        if (
            len(partial.stack) == 1
            and isinstance(top, Phrase)
            and not (top.particle or partial.clauses)
        ):
            return top.term
    raise unlinked(passage, chunks[-1], ())


def _link(
    passage: Passage, chunks: list[Chunk], partials: list[Partial], as_term: bool, ends: bool = True
) -> list[Partial]:
    for index, chunk in enumerate(chunks):
        last = ends and index == len(chunks) - 1
        if chunk.orders:
            partials = _link_orders(passage, chunk, partials, as_term, last)
            continue
        spend(len(partials))
        step = _step(passage.lexicon, chunk, last and not as_term, as_term)
        grown = [each for partial in partials for each in step(partial)]
        if not grown:
            raise unlinked(passage, chunk, min(partials, key=_untidiness).stack)
        partials = sorted(grown, key=_untidiness if len(grown) > BEAM else _cost)[:BEAM]
    return partials


def _link_orders(
    passage: Passage, clause: Chunk, partials: list[Partial], as_term: bool, ends: bool
) -> list[Partial]:
    """The readings of every order. If none has any, the fault of the first."""
    grown: list[Partial] = []
    faults: list[Fault] = []
    for order in clause.orders:
        try:
            grown += _link(passage, order, partials, as_term, ends)
        except Fault as fault:
            faults.append(fault)
    if not grown:
        raise faults[0]
    return sorted(grown, key=_cost)[:BEAM]


def _cost(partial: Partial) -> int:
    return partial.cost


def _untidiness(partial: Partial) -> int:
    return partial.cost + 2 * len(partial.stack)


def _best(passage: Passage, sentence: Sentence, partials: list[Partial]) -> tuple[Partial, Effects]:
    complete = sorted(filter(_is_complete, partials), key=_cost)
    if not complete:
        closest = min(partials, key=_untidiness)
        span = closest.top.span if closest.top else closest.topic_owed or sentence.span
        message = tr("no verb of this sentence takes {phrase}", phrase=passage.quote(span))
        raise Fault("unlinked", span, message)
    best = [each for each in complete if each.cost == complete[0].cost]
    if doubt := next((each.doubt for each in best if each.doubt), None):
        message = tr("say which card {verb} is about", verb=passage.quote(doubt))
        raise Fault("ambiguous", doubt, message)
    readings = {fold_sentence(each): each for each in best}
    if rival := _rival_for(passage, sentence):
        for each in (each for each in complete if not each.doubt):
            with suppress(Fault):
                readings.setdefault(fold_sentence(each), each)
        rival.costs = [each.cost for each in readings.values()]
    elif len(readings) > 1:
        raise Tie("ambiguous", sentence.span, tr("this sentence has two readings"))
    effects, partial = list(readings.items())[rival.number if rival else 0]
    return partial, effects


def _rival_for(passage: Passage, sentence: Sentence) -> Rival | None:
    rival = passage.rival
    return rival if rival and sentence.span.start <= rival.at < sentence.span.end else None


def _step(lexicon: Lexicon, chunk: Chunk, last: bool, as_term: bool) -> Step:
    """How a word carries a reading on. All readings share what can be worked out without them."""
    word = chunk.word
    if word.kind == "STEP":  # Word order says what a particle cannot: see `chinese_steps`.
        step: Step = word.meaning
        return step
    if word.kind == "VERB":
        voices = (lexicon.voice(row, form) for row, form in word.readings)
        every = [Verb(voice, chunk, last) for voice in voices if voice.fits]
        verbs = [verb for verb in every if verb.modifies or verb.ends_clause]
        # A row for the very form of the verb comes before one that the form is applied to.
        is_keyed = any(verb.row.inflection for verb in verbs)
        costs = [UNLIKELY * (is_keyed and not verb.row.inflection) for verb in verbs]
        return lambda partial: [
            each
            for verb, cost in zip(verbs, costs, strict=True)
            for said in with_particles(partial.dearer(cost), verb)
            for each in verb.read(said)
        ]
    if word.kind == "ADVERB" and word.meaning:
        said = nodes.Literal(True, sort="bool", span=chunk.span)
        cue = Phrase(said, chunk.span, word.meaning, comma=chunk.comma)
        return lambda partial: [] if chunk.particle else [partial.pushed(cue)]
    rows = [row for row, _ in word.readings]
    if word.kind == "DETERMINER":
        return lambda partial: [
            partial.pushed(Modifier(row, Form(), {}, chunk.span, chunk.comma, groups=word.groups))
            for row in rows
        ]
    if word.kind == "ADVERB":
        return lambda partial: [p for row in rows for p in _adverb(lexicon, partial, chunk, row)]
    noun = None if word.kind == "COUNT" else Noun(chunk)

    def read(partial: Partial) -> list[Partial]:
        found = noun.read(lexicon, partial) if noun else read_count(lexicon, partial, chunk)
        return [p for rest, phrase in found for p in _close(lexicon, rest, phrase, chunk, as_term)]

    return read


def _adverb(lexicon: Lexicon, partial: Partial, chunk: Chunk, row: Row) -> Iterator[Partial]:
    """An adverb reshapes the phrase that it is about, is a count, or is a clause of its own."""
    if row.slots and not chunk.particle:
        slot = row.slots[0]
        for index, item in reversed(list(enumerate(partial.stack))):
            if isinstance(item, Phrase) and item.particle in slot.particles:
                term = coerce(item.term, slot)
                if made := term and build(row, Filling({slot: term}, item.span, chunk.word.groups)):
                    stack = list(partial.stack)
                    stack[index] = replace(item, term=made)
                    yield partial._replace(stack=tuple(stack))
                return
        return
    made = build(row, Filling({}, chunk.span, chunk.word.groups))
    if isinstance(made, nodes.Quantity) and partial.topic_owed and not partial.stack:
        if made.every and partial.topic and (every := quantify(partial.topic, made)):
            yield partial._replace(topic=every)  # 「自軍ユニットは全て」
    elif isinstance(made, nodes.Quantity):
        word = replace(chunk.word, meaning=Count(made, ("Card", "Thing")))
        counted = replace(chunk, word=word)
        for rest, phrase in read_count(lexicon, partial, counted):
            yield from _close(lexicon, rest, phrase, chunk, False)
    elif isinstance(made, nodes.Severally):
        is_of_one = not partial.stack and is_call(partial.topic, "this")
        yield from [] if chunk.particle or is_of_one else [severally(partial)]
    elif isinstance(made, nodes.Further) and not (chunk.particle or partial.can_end_clause()):
        yield partial  # Within a phrase it has no sentence to put anywhere.
    elif not chunk.particle:
        yield from _add_clause(partial, made)


def _add_clause(partial: Partial, made: object, joiner: str | None = None) -> Iterator[Partial]:
    if isinstance(made, nodes.Times):
        waiting = (each.term for each in partial.stack if isinstance(each, Phrase))
        made = replace(made, about=(*filter(None, [partial.topic]), *waiting))
    if isinstance(made, nodes.Effect) and partial.can_end_clause():
        clause = Clause((made,), "scope" if isinstance(made, nodes.Scope) else "effect")
        yield partial._replace(clauses=(*partial.clauses, replace(clause, joiner=joiner)))


def _close(
    lexicon: Lexicon, partial: Partial, phrase: Phrase, chunk: Chunk, as_term: bool
) -> Iterator[Partial]:
    """Give a noun phrase its particle. It may turn out to be the topic, or an adverbial."""
    if phrase is TAKEN:
        yield partial
        return
    span = Span(phrase.span.start, max(chunk.end, phrase.span.end))
    particle = chunk.particle or phrase.particle
    if (chunk.particle or chunk.comma) and isinstance(below := partial.top, Phrase):
        if not (below.particle or below.joiner or below.comma):
            return  # It would be left dangling.
    phrase = Phrase(
        phrase.term,
        span,
        particle,
        chunk.joiner,
        chunk.comma,
        phrase.reached,
        phrase.located,
        chunk.far,
    )
    if particle == lexicon.tables["grammar"]["topic"]:
        yield from _topic(partial, phrase)
        return
    yield partial.pushed(phrase)
    yield from all_but(lexicon, partial, phrase)
    if as_term:
        return
    if chunk.comma and not (particle or chunk.joiner) and phrase.term.sort == "Moment":
        particle = lexicon.tables["grammar"].get("time", "")  # 「ターン終了時、」
    for row in lexicon.adverbials if chunk.joiner else lexicon.adverbials_with(particle):
        slot = row.slots[0]
        marked = particle in slot.particles or (chunk.joiner and _is_bare_moment(phrase, slot))
        if marked and (term := coerce(phrase.term, slot)):
            made = build(row, Filling({slot: term}, span))
            if not chunk.joiner:
                yield from _add_clause(partial.dearer(SKIP), made)
            elif chunk.joiner == "or" and isinstance(made, nodes.If | nodes.When):
                yield from _add_clause(partial.dearer(SKIP + UNLIKELY), made, chunk.joiner)


def _is_bare_moment(phrase: Phrase, slot: Slot) -> bool:
    """In 「ターン終了時、または…場合」 the first alternative goes without its particle."""
    return not phrase.particle and slot.sorts == ("Moment",)


def _topic(partial: Partial, phrase: Phrase) -> Iterator[Partial]:
    """A player as topic carries out the rest of the sentence."""
    fronted = all(isinstance(each, Phrase) and each.comma for each in partial.stack)
    if partial.topic_owed or not (fronted and partial.can_end_clause()):
        return
    partial = partial.dearer(2 * UNLIKELY * len(partial.stack))  # 「…には、Aは」
    term = phrase.term
    if term.sort == "Player" and partial.agent is not None:
        if not (closed := close_agent(partial, phrase.span)):
            return
        partial = closed
    partial = partial._replace(topic=term, topic_owed=phrase.span, chained=False)
    if term.sort == "Player":
        scope = Clause((nodes.As(term, span=term.span),), "scope")
        oneself = replace(ONESELF, span=term.span)
        partial = partial._replace(topic=oneself, agent=term, clauses=(*partial.clauses, scope))
    yield partial
