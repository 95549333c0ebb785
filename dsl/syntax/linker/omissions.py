"""What a clause leaves for a later one that omits an argument, and when using it is a guess.

A guess does not end its reading, or a far-fetched one would win instead. It is noted as the
reading's `doubt`, and the sentence is refused if that reading is the best.
"""

from __future__ import annotations

from collections.abc import Mapping

from .. import nodes
from ..forms.terms import is_definite, is_every
from ..idioms.rewriting import is_call
from ..lexicon_rows import Row, Slot
from ..nodes import Term
from ..signatures import signatures
from .partial import Partial
from .voices import Voice


def after_condition(
    partial: Partial, voice: Voice, subject: Term, args: Mapping[Slot, Term]
) -> tuple[Term | None, bool]:
    """The subject that a condition passes on, and whether it is too vague to be used.

    In 「キャラがセットされている場合、…を得る」 the gain is not every character's. The earlier
    subject stays if the condition is about that too, or only says that something exists.
    """
    row, earlier = voice.row, partial.subject
    if any(signatures()[each].trait("existence") for each in row.concepts):
        if earlier or (len(args) == 1 and not getattr(subject, "quantity", None)):
            return earlier, partial.is_vague
        return subject, not _is_particular(subject)
    if _is_particular(subject):
        return subject, False
    others = [term for term in args.values() if term is not subject]
    implied = is_call(earlier, "this") and any(slot not in args for slot in row.defaulted)
    if earlier and (implied or any(term.span == earlier.span for term in others)):
        return earlier, partial.is_vague
    if earlier and voice.form.past:  # What has yet to happen is about to be replaced.
        others.append(earlier)
    is_alone = not any(each.sort == subject.sort == "Card" for each in others)
    return subject, not (voice.acts and not voice.form.ongoing and is_alone)


def is_a_guess(partial: Partial, term: Term, args: Mapping[Slot, Term], in_condition: bool) -> bool:
    """Whether a card from an earlier clause is vague, or has a rival that was named since."""
    if term.sort != "Card":
        return False
    if in_condition and any(isinstance(each, nodes.Ref) for each in args.values()):
        return True  # 「そのカード」 may well be that same one.
    if in_condition and term is partial.subject:  # One more case of the same thing.
        if isinstance(term, nodes.Ref) or (partial.clauses and partial.clauses[-1].joiner):
            return False
    if term is partial.subject and partial.is_vague:
        return True
    taken = {each.span for each in args.values()}
    handled = None if partial.object_is_asked else partial.object
    return any(
        rival.sort == "Card" and rival.span.start >= term.span.end
        for rival in (partial.subject, handled, partial.goal)
        if rival
        and rival.span not in taken
        and not (is_call(rival, "this") and is_call(term, "this"))
        if getattr(rival, "quantity", None) or _is_particular(rival)
    )


def could_be_another(partial: Partial) -> bool:
    """Whether a condition that is about this card by default could be about an earlier one."""
    named = [each for each in (partial.subject, partial.object) if each and each.sort == "Card"]
    return bool(named) and not is_call(max(named, key=lambda each: each.span.end), "this")


def is_about_the_topic(partial: Partial, row: Row, args: Mapping[Slot, Term]) -> bool:
    """In 「全てのユニットは、セットされているカード…」 the host is not this card, as by default."""
    topic = partial.topic
    if not row.defaulted or topic is None or topic.sort != "Card" or is_call(topic, "this"):
        return False
    is_open = any(slot not in args and slot.takes("Card") for slot in row.defaulted)
    return is_open and any(slot not in args for slot in row.required)


def is_all_at_once(subject: Term | None) -> bool:
    """「全てのユニットが破壊された場合」 could wait for any of them, or for the last."""
    return is_every(subject) and subject.sort == "Card"


def _is_particular(term: Term) -> bool:
    if isinstance(term, nodes.Listing):
        return all(map(_is_particular, term.items))
    if not isinstance(term, nodes.Select):
        return True
    tests = (each for each in (*term.kind, *term.where) if isinstance(each, nodes.Holds))
    return is_definite(term.source) or any(
        signatures()[each.concept].trait("identifies") for each in tests
    )


def is_about_nobody(partial: Partial) -> bool:
    """Whether a ban so far names no player and no time, so that it is about its own card."""
    terms = [getattr(each, "term", None) for each in partial.stack]
    said = [*terms, *(node for clause in partial.clauses for node in clause.nodes)]
    lasts = any(isinstance(each, nodes.Lasting) for each in said)
    return not (lasts or partial.topic or partial.agent is not None)
