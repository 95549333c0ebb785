"""The type of a reference to cards: what they can be, where, and whose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple

from cardlang.diagnostics.messages import tr

from .. import meaning as m
from ..context import Context
from ..normal_forms import ONESELF, OPPONENT, YOU, is_call, trait

PLAYED, AWAY = "(played)", "(away)"


class Kind(NamedTuple):
    types: frozenset[str]
    zones: frozenset[str]
    sides: frozenset[m.Term] = frozenset([YOU, OPPONENT])

    def meet(self, other: Kind) -> Kind:
        return Kind(self.types & other.types, self.zones & other.zones, self.sides & other.sides)

    def join(self, other: Kind) -> Kind:
        return Kind(self.types | other.types, self.zones | other.zones, self.sides | other.sides)


Known = Mapping[m.Term, Kind]
"""Of this card, and of each label."""


class Kinds:
    def __init__(self, context: Context) -> None:
        self.context, self.spec = context, context.spec
        self.actor: m.Term = YOU
        self.any = Kind(frozenset(self.spec.types), frozenset([*self.spec.zones, PLAYED, AWAY]))
        self.in_play = frozenset(name for name, zone in self.spec.zones.items() if zone.in_play)
        self.staying = frozenset(name for name, kind in self.spec.types.items() if kind.stays)

    def of(self, term: Any, known: Known) -> Kind:
        if isinstance(term, m.Named):
            return self.of(term.term, known)
        if isinstance(term, m.Listing):
            return reduce(Kind.join, [self.of(each, known) for each in term.items])
        if isinstance(term, m.Select):
            kind = self.of(term.source, known)
            kind = kind.meet(self.typed(e.value for e in term.types)) if term.types else kind
            kind = kind.meet(self._sided(term.side))
            return reduce(Kind.meet, [self.passing(each, m.It()) for each in term.tests], kind)
        if is_call(term, "in_play"):
            return self.any._replace(zones=self.in_play)
        if is_call(term, "cards_in"):
            return self.at(term.subject)
        if is_call(term, "first", "extremes", "the_rest"):
            return self.of(term.subject, known)
        is_name = isinstance(term, m.Label) or is_call(term, "this")
        return known.get(term, self.any) if is_name else self.any

    def typed(self, names: Iterable[Any]) -> Kind:
        wanted = set(names)
        types = (name for name, kind in self.spec.types.items() if wanted & {name, *kind.also})
        return self.any._replace(types=frozenset(types)) if wanted <= self.any.types else self.any

    def _sided(self, side: Any) -> Kind:
        return self.any._replace(sides=frozenset([side])) if side in (YOU, OPPONENT) else self.any

    def at(self, place: Any) -> Kind:
        """Of the cards in a place."""
        if isinstance(place, m.Listing):
            return reduce(Kind.join, map(self.at, place.items))
        if isinstance(place, m.Select) or is_call(place, "end_of", "in_any_order"):
            return self.at(place.source if isinstance(place, m.Select) else place.subject)
        if is_call(place, "played_zones"):
            return self.any._replace(zones=frozenset([PLAYED]))
        if not is_call(place, "zone") or not isinstance(place.subject, m.Value):
            return self.any
        zones = frozenset(self.context.zones(place.subject.value))
        # A set card lies on its host's side, whoever controls it.
        whose = None if zones & self.in_play else place.get("whose")
        is_own = not place.get("whose") and all(self.spec.zones[each].own for each in zones)
        whose = self.actor if is_own and not self.context.is_rule else self.side_of(whose)
        return self._sided(whose)._replace(zones=zones)

    def passing(self, test: m.Condition, subject: m.Term) -> Kind:
        """Of the things of which a test holds."""
        if isinstance(test, m.AnyOf | m.AllOf):
            combine = Kind.join if isinstance(test, m.AnyOf) else Kind.meet
            return reduce(combine, [self.passing(each, subject) for each in test.conditions])
        if isinstance(test, m.Happened) and test.event.subject == subject:
            is_over = test.event.concept == "destroy" and test.event.get("during")
            if is_over or trait(test.event, "leaves") in ("discard", "removed", "away"):
                return self.any._replace(zones=self.any.zones - self.in_play)
        if not isinstance(test, m.Holds) or test.subject != subject or len(test.args) != 2:
            return self.any
        other = test.args[1][1]
        if test.concept == "is_in":
            return self.at(other)
        return self._sided(other) if test.concept == "belongs_to" else self.any

    def why_empty(self, term: m.Select, known: Known) -> Iterator[str]:
        """Why nothing can match."""
        kind = self.of(term, known)
        if not (kind.zones and kind.sides) or any(
            _exclude(*e) for e in combinations(term.tests, 2)
        ):
            yield tr("two of its conditions exclude each other")
        if term.sort == "Card" and kind.zones <= self.in_play and not kind.types & self.staying:
            yield tr("such a card is never in play: say where to look")
        for test in term.tests if term.types else ():
            measure = (
                test.args[1][1] if isinstance(test, m.Holds) and is_call(test, "has") else None
            )
            if is_call(measure, "Measure") and test.subject == m.It():  # type: ignore[attr-defined]
                field = getattr(measure.subject, "value", None)  # type: ignore[union-attr]
                if kind.types and all(field in self.spec.types[e].lacks for e in kind.types):
                    yield tr("such a card has no {field}", field=field)

    def side_of(self, whose: Any) -> m.Term | None:
        whose = self.actor if whose == ONESELF else whose
        return whose if whose in (YOU, OPPONENT) else None


def _exclude(one: Any, other: Any) -> bool:
    if one == m.Not(other) or other == m.Not(one):
        return True
    if not (is_call(one, "has", "is_status") and is_call(other, one.concept)):
        return False
    (_, first), (_, second) = one.args[1], other.args[1]
    if one.subject != other.subject or not is_call(first, "Status", "Measure"):
        return False
    if not is_call(second, first.concept) or first.subject != second.subject:
        return False
    if first.concept == "Status":
        return bool(first != second)

    def ends(role: str) -> list[int]:
        bounds = (each.get("bound") for each in (first, second))
        found = (each.get(role) if is_call(each, "Bound") else each for each in bounds)
        return [each.value for each in found if isinstance(each, m.Value)]  # type: ignore[misc]

    return bool(ends("least") and ends("most")) and max(ends("least")) > min(ends("most"))
