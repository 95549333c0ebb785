"""Why a text could not be read, in the game's words."""

from __future__ import annotations

from collections.abc import Container, Sequence
from itertools import pairwise

from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr

from .lexicon import Lexicon
from .lexicon_rows import Row, Slot
from .linker.partial import Modifier, Phrase
from .passage import Passage
from .signatures import is_a
from .whole_words import misplaced_at, unknown_at
from .words import Chunk


def unreadable(passage: Passage, at: int, end: int, accepted: Container[str]) -> Fault:
    """No word that the grammar accepts starts here."""
    expected = _expected(passage.lexicon, accepted)
    hint = tr("expected {words}", words=", ".join(expected)) if expected else None
    if at >= end:
        return Fault("syntax", Span(max(end - 1, 0), end), tr("the text stops short"), hint)
    stops = (stop for stop, _ in passage.lexer.candidates(passage.text, at, end))
    if known := max(stops, default=0):
        span = misplaced_at(passage, Span(at, known), end)
        if span.end == known:
            word = passage.quote(span).strip() or tr("a line break")
            return Fault("syntax", span, tr("{word} cannot stand here", word=word), hint)
        message = tr("{phrase} has wording that this game lacks", phrase=passage.quote(span))
        return Fault("syntax", span, message, hint)
    span, is_word = unknown_at(passage, at, end)
    if is_word:
        message = tr("{word} is not a word of this game", word=passage.quote(span))
    else:
        message = tr("{phrase} has wording that this game lacks", phrase=passage.quote(span))
    return Fault("unknown-word", span, message, hint)


def unlisted_note(passage: Passage, span: Span) -> Fault:
    message = tr("this note may change what the card does")
    hint = tr("say it as a sentence, or list it under reminders in the game's words")
    return Fault("unsupported", span, message, hint)


def _expected(lexicon: Lexicon, accepted: Container[str]) -> list[str]:
    classes = {
        "KEYWORD": tr("a keyword"),
        "NOUN": tr("a noun"),
        "VERB": tr("a verb"),
        "COST": tr("a cost"),
    }
    words = [name for kind, name in classes.items() if kind in accepted]
    shown = ("PARTICLE", "STOP", "COLON", "MARKER")
    for kind, spellings in lexicon.examples.items():
        if kind in accepted and (kind in shown or kind.endswith("_CLOSE")):
            words += spellings
    return words


def sort_name(lexicon: Lexicon, sort: str) -> str:
    """One that the lexicon does not name goes by the nearest sort that it is a kind of."""
    names: dict[str, str] = lexicon.tables["sort_names"]
    kinds = [each for each in names if is_a(sort, each)]
    nearest = max(kinds, key=lambda each: sum(is_a(each, other) for other in kinds), default="")
    return names.get(nearest, "…")


def _blank(lexicon: Lexicon, slot: Slot) -> str:
    return f"<{'/'.join(dict.fromkeys(sort_name(lexicon, sort) for sort in slot.sorts))}>"


def frame_of(lexicon: Lexicon, row: Row, verb: str) -> str:
    """A case frame as a reader would write it: <カード>を<場所>に移す, 对<牌>造成<伤害>."""
    slots = [
        (min(slot.particles), _blank(lexicon, slot)) for slot in row.slots if not slot.optional
    ]
    grammar = lexicon.tables["grammar"]
    if "unspoken" not in grammar:
        return "".join(sorts + particle for particle, sorts in slots) + verb
    before, after = "", ""
    for particle, sorts in sorted(slots, key=lambda slot: slot[0] != grammar["subject"]):
        written = sorts if particle in grammar["unspoken"] else particle + sorts
        if particle == grammar["object"] and len(slots) > 1 and slots[-1][0] in grammar["goals"]:
            before += grammar["fronting"] + sorts
        elif particle == grammar["object"] or particle in grammar["goals"]:
            after += written
        elif particle != grammar["topic"]:
            before += written
    return before + verb + after


def _misfit(chunk: Chunk, stack: Sequence[Phrase | Modifier]) -> Span:
    """The nearest phrase that has one of the verb's particles, but a sort that it never takes."""
    slots = [slot for row, _ in chunk.word.readings for slot in row.slots]
    for each in (each for each in reversed(stack) if isinstance(each, Phrase) and each.particle):
        own = [slot for slot in slots if each.particle in slot.particles]
        if own and not any(slot.takes(each.term.sort) for slot in own):
            return each.span
    return stack[-1].span


def unlinked(passage: Passage, chunk: Chunk, stack: Sequence[Phrase | Modifier]) -> Fault:
    """A word does not fit what stands before it."""
    before = stack[-1].span if stack else None
    stack = [each for each in stack if each.span.end]  # Those that are written.
    word = passage.quote(chunk.span)
    if chunk.word.kind == "STEP" and before and before.end:
        message = tr("no verb of this sentence takes {phrase}", phrase=passage.quote(before))
        return Fault("unlinked", before, message)
    if chunk.word.kind != "VERB":
        message = tr("{word} does not fit what comes before it", word=word)
        return Fault("unlinked", Span(chunk.span.start, chunk.end), message)
    verb = passage.lexicon.dictionary.get(passage.text[chunk.span.start : chunk.span.end], word)
    frames = dict.fromkeys(frame_of(passage.lexicon, row, verb) for row, _ in chunk.word.readings)
    hint = tr("it takes {frames}", frames="; ".join(frames)) if frames else None
    if not stack:
        return Fault("unlinked", chunk.span, tr("{word} lacks an argument", word=word), hint)
    for first, noun in pairwise(stack) if "unspoken" in passage.lexicon.tables["grammar"] else ():
        if isinstance(first, Modifier) and isinstance(noun, Phrase):
            words, phrase = passage.quote(first.span), passage.quote(noun.span)
            message = tr("{words} cannot describe {phrase}", words=words, phrase=phrase)
            return Fault("unlinked", first.span.to(noun.span), message)
    phrase = passage.quote(_misfit(chunk, stack))
    message = tr("{word} cannot take {phrase}", word=word, phrase=phrase)
    return Fault("unlinked", chunk.span, message, hint)
