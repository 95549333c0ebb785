"""All the text that works in one position, by when the runtime has a use for it.

It outlasts the views, since most changes to the board leave every card with the text that it had.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from operator import attrgetter

from .abilities import Check, Text
from .cache import PILES
from .periods import REACH
from .text_index import CHECKS, TRIGGERS, Roster
from .things import Card

Held = tuple[Card | None, Text, int]
"""Working text: its card, and the aspects that it reads."""
HeldCheck = tuple[Hashable, Card | None, Text, int]
"""With the key under which it is kept that the check found nothing to do."""

_REACHED = (TRIGGERS, REACH)
_number = attrgetter("number")


class WorkingText:
    def __init__(
        self, rules: Roster, cards: Mapping[Card, Roster], others: Iterable[Iterable[Hashable]]
    ) -> None:
        """`others` are the keys of what is not text: lasting effects and the game's own bans."""
        self._rosters: list[tuple[Card | None, Roster]] = [(None, rules)]
        self._rosters += [(card, cards[card]) for card in sorted(cards, key=_number)]
        self._held: dict[Hashable, list[Held]] = {}
        self._checks: dict[bool, list[HeldCheck]] = {}
        self.keys = set(rules.under).union(*[each.under for each in cards.values()], *others)
        """Everything that some of it is filed under."""

    def held(self, key: Hashable) -> list[Held]:
        """The text under a key of the index: rules first, then by card."""
        found = self._held.get(key)
        if found is None:
            found = self._held[key] = [
                (card, text, aspects | PILES if roster.is_away else aspects)
                for card, roster in (self._rosters if key in self.keys else ())
                if key in roster.under
                for text, aspects in roster.under[key]
            ]
        return found

    def checks(self, instant_only: bool) -> list[HeldCheck]:
        found = self._checks.get(instant_only)
        if found is None:
            found = self._checks[instant_only] = [
                ((card, id(text)), card, text, aspects)
                for card, text, aspects in self.held(CHECKS)
                if type(text.ability) is Check and (text.ability.instant or not instant_only)
            ]
        return found

    @cached_property
    def listening(self) -> list[tuple[Card | None, Roster]]:
        """The rosters with text that waits for a moment."""
        return [each for each in self._rosters if _REACHED in each[1].under]
