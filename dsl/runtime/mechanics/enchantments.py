"""Changes that belong to the card they were made to: they go forward with it, and can be wiped."""

from __future__ import annotations

from collections.abc import Iterator

from ..concepts.modifiers import gain_text
from ..core.abilities import Keyword
from ..core.actions import action
from ..core.changes import Change
from ..core.concept import listed
from ..core.context import Context
from ..core.layers import Lasting
from ..core.mechanic import Mechanic
from ..core.references import StateRef
from ..core.state import PLAYED, State
from ..core.things import Card, Zone


def _subjects(lasting: Lasting) -> list[Card]:
    is_change = isinstance(lasting.apply, Change)
    return listed(next(iter(lasting.arguments.values()))) if is_change else []


def _set_subjects(lasting: Lasting, cards: list[Card]) -> None:
    role = next(iter(lasting.arguments))
    lasting.arguments = lasting.arguments | {role: cards}
    vars(lasting.ctx.the)["subjects"] = cards


def _changes_on(state: State, card: Card, life: int) -> Iterator[Lasting]:
    for each in state.lasting:
        if card in _subjects(each) and each.ctx.known.get(card, life) == life:
            yield each


def _wipe(state: State, card: Card, changes: list[Lasting]) -> None:
    for each in changes:
        _set_subjects(each, [other for other in _subjects(each) if other is not card])
    spent = {id(each) for each in changes if not _subjects(each)}
    state.lasting = [each for each in state.lasting if id(each) not in spent]


def goes_forward(state: State, origin: Zone, to: Zone) -> bool:
    """From the deck to a hand to play, or from one of these to the same."""
    ways = [state.spec.roles.get("deck"), state.spec.roles.get("hand"), PLAYED]

    def stage(zone: Zone) -> int | None:
        return len(ways) if zone.in_play else ways.index(zone.name) if zone.name in ways else None

    before, after = stage(origin), stage(to)
    return before is not None and after is not None and before <= after


def share_changes(state: State, original: Card, copy: Card) -> None:
    for each in _changes_on(state, original, original.life):
        _set_subjects(each, [*_subjects(each), copy])
        each.ctx.known[copy] = copy.life
    state.tick()


@action(can=lambda ctx, card: card.zone.in_play, in_play_only=True)
def silence(ctx: Context, card: Card) -> None:
    """It loses its text and every change that was made to it. What others' text gives it stays."""
    state = ctx.state
    card.base = card.base.copy()
    card.base.keywords, card.base.texts = (), ()
    _wipe(state, card, list(_changes_on(state, card, card.life)))
    for name in state.game.mechanic(Enchantments).settings.cleared:
        card.status.pop(name, None)


@action(can=lambda ctx, card, keyword: keyword.holds(ctx, card))
def strip(ctx: Context, card: Card, keyword: Keyword) -> None:
    """It loses the keyword now, and can gain it again."""
    card.base = card.base.copy()
    keyword.take_from(card.base)
    gains = (each for each in _changes_on(ctx.state, card, card.life) if each.apply is gain_text)
    _wipe(ctx.state, card, [each for each in gains if keyword.covers(each.arguments["text"])])


class Enchantments(Mechanic):
    """Lasting changes stay on a card as it goes from the deck to a hand, and into play."""

    class Settings(Mechanic.Settings):
        cleared: list[StateRef] = []
        """States that a card loses with its text."""

    def moved(self, ctx: Context, card: Card, origin: Zone) -> None:
        state = ctx.state
        changes = [each for each in state.lasting if card in _subjects(each)]
        left = [each for each in changes if each.ctx.has_lost(card)]
        if origin is not card.zone and goes_forward(state, origin, card.zone):
            for each in left:
                each.ctx.known[card] = card.life
        else:
            _wipe(state, card, left)
