"""What a verb's row and form settle before any sentence is seen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardlang.structs import replace

from ..lexicon_rows import Row, Slot
from ..words import Form
from .case_frames import ACTOR, CAUSE, DURING, WHERE
from .partial import SKIP


class Voice:
    def __init__(self, grammar: Mapping[str, Any], row: Row, form: Form) -> None:
        self.grammar = grammar
        self.row = row
        self.written = form
        self.fits = all(getattr(form, name) == on for name, on in row.inflection.items())
        """Whether the row is for the verb in this form."""
        meant = {name: False for name in (*row.inflection, "needs_object") if row.inflection}
        self.form = form = replace(form, **meant)
        """What the form says that the row does not."""
        self.acts = acts = row.kind == "action"
        subject = grammar["subject"]
        self.has_subject = any(subject in slot.particles for slot in row.slots)
        slots = (
            [*row.slots, CAUSE, WHERE, *([] if form.passive else [ACTOR])] if acts else row.slots
        )
        never = set(grammar.get("never_omitted", ()))
        self.spoken = frozenset(slot for slot in row.required if slot.particles <= never)
        """Slots that make the reading what it is, so that no pattern or gap leaves them open."""
        self.history = SKIP * (acts and form.ongoing)
        """A word for a state is likelier than a word for what happened earlier."""
        every = (*row.slots, CAUSE, WHERE, ACTOR, DURING)
        self.particles = {slot: self._particles(slot) for slot in every}
        """The particles that mark each slot."""
        self.marked = self._by_particle(slots, False), self._by_particle(slots, True)
        """The slots that each particle marks: in a main clause, and in a relative one."""
        omissible = {subject, *grammar["omissible"]}
        ordered = sorted(row.slots, key=lambda slot: subject not in self.particles[slot])
        self.omissible = [
            slot
            for slot in ordered
            if self.particles[slot] & omissible and not self._is_agent(slot)
        ]
        """The slots that can be supplied from elsewhere, the subject first."""

    def _particles(self, slot: Slot) -> set[str]:
        subject, direct = self.grammar["subject"], self.grammar["object"]
        if slot is ACTOR:
            is_caused = self.form.causative and not self.has_subject
            return {self.grammar["causee"] if is_caused else subject}
        if slot is DURING:
            return set(self.grammar.get("during", ()))
        if slot in (CAUSE, WHERE):
            return set(self.grammar["cause" if slot is CAUSE else "where"])
        if self._is_agent(slot):
            return {self.grammar["passive_agent"]}
        if self.form.passive and direct in slot.particles:
            return set(slot.particles) - {direct, self.grammar.get("passive_agent")} | {subject}
        if self.form.passive:
            return set(slot.particles) - {subject}
        if self.form.causative:
            return {direct if each == subject else each for each in slot.particles}
        return set(slot.particles)

    def _is_agent(self, slot: Slot) -> bool:
        """The に of 「AはBにブロックされない」, where the verb has no other use for it."""
        grammar, slots = self.grammar, self.row.slots
        if not (self.acts and self.form.passive and slot.particles == {grammar["subject"]}):
            return False
        agent, direct = grammar.get("passive_agent"), grammar["object"]
        is_free = all(direct in each.particles for each in slots if agent in each.particles)
        return bool(agent) and direct in self.row.particles and is_free

    def _by_particle(self, slots: list[Slot], relative: bool) -> dict[str, list[Slot]]:
        dated = self.acts and (self.form.ongoing or (relative and self.form.past))
        marked: dict[str, list[Slot]] = {}
        for slot in [*slots, DURING] if dated else slots:
            particles = self.particles[slot]
            if relative and self.grammar["subject"] in particles:
                particles = particles | set(self.grammar["relative_subject"])
            for particle in particles:
                marked.setdefault(particle, []).append(slot)
        return marked
