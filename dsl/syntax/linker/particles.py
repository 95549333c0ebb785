"""Particles that a writer leaves out, or that another stands in for."""

from __future__ import annotations

from collections.abc import Iterator

from cardlang.structs import replace

from ..lexicon import Lexicon
from .nouns import apply_join
from .partial import SKIP, UNLIKELY, Partial, Phrase
from .verbs import Verb


def with_particles(partial: Partial, verb: Verb) -> Iterator[Partial]:
    """The phrases as they stand, and with what this verb would have had before it."""
    yield partial
    top, form, also = partial.top, verb.form, verb.grammar.get("also")
    if not (also and isinstance(top, Phrase) and verb.ends_clause):
        return
    is_bare = not (top.particle or top.joiner or top.comma)
    if is_bare and verb.row.kind != "predicate" and not form.passive:  # 「1ダメージ与える」
        if top.term.sort not in ("int", "Delta"):
            yield partial.popped().pushed(replace(top, particle=verb.object), UNLIKELY)
    # With できる, も adds to what is allowed, which is more than to leave it out.
    for at, each in enumerate(partial.stack) if form.negative or not form.potential else ():
        if isinstance(each, Phrase) and each.particle == also:
            for particle in (verb.object, verb.subject):
                marked = replace(each, particle=particle)
                yield partial._replace(
                    stack=(*partial.stack[:at], marked, *partial.stack[at + 1 :])
                )


def all_but(lexicon: Lexicon, partial: Partial, phrase: Phrase) -> Iterator[Partial]:
    """「Aにしか」, before its denial, is 「A以外に」. With no topic it may be an order."""
    particle = lexicon.tables["grammar"].get("all_but", {}).get(phrase.particle)
    rows = reversed(lexicon.complements) if particle and partial.topic else ()
    found = (each for row in rows for each in apply_join(row, {}, phrase.term, phrase.span))
    if others := next(found, None):
        yield partial.pushed(replace(phrase, term=others, particle=particle), SKIP)
