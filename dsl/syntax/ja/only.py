"""「のみ…できる」 and 「しか…できない」 say the same, and are linked as the second."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ..words import Chunk, Count


def as_denials(chunks: list[Chunk], particles: Mapping[str, str]) -> None:
    """`particles` gives, for each particle with のみ, the one with しか."""
    for at, chunk in enumerate(chunks):
        verbs = (each for each in chunks[at + 1 :] if _allows(each))
        if chunk.particle in particles and (verb := next(verbs, None)):
            denied = tuple(
                (row, replace(form, negative=True))
                for row, form in verb.word.readings
                if form.potential
            )
            chunk.particle, verb.word = (
                particles[chunk.particle],
                replace(verb.word, readings=denied),
            )
        if chunk.particle in particles.values() and isinstance(count := chunk.word.meaning, Count):
            if count.quantity.least is None:  # 「1枚までしか」 is 「1枚しか」.
                exact = replace(count.quantity, least=count.quantity.most)
                chunk.word = replace(chunk.word, meaning=replace(count, quantity=exact))


def lacking_a_denial(chunks: list[Chunk], particles: Mapping[str, str]) -> Chunk | None:
    """A phrase with しか that no negative verb follows."""
    for at, chunk in enumerate(chunks):
        forms = (form for each in chunks[at + 1 :] for _, form in each.word.readings)
        if chunk.particle in particles.values() and not any(form.negative for form in forms):
            return chunk
    return None


def _allows(chunk: Chunk) -> bool:
    return any(form.potential and not form.negative for _, form in chunk.word.readings)
