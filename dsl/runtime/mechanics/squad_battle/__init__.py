"""Squad battle: each side sends ordered squads to battle areas, where they strike as one."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ...core.abilities import EventTest, Layer
from ...core.cache import STATUS
from ...core.context import Context
from ...core.events import Event
from ...core.mechanic import Mechanic
from ...core.periods import Moment
from ...core.questions import Asking
from ...core.state import State
from ...core.things import Card, Player, Thing
from .formation import announce, close_ranks, follow, succeed
from .settings import BattleSettings
from .sorties import Sortie, SortieWindow
from .squads import Squad, formed, strays
from .strikes import Strike, derive_power, share_out

_OWN_EVENTS = ("sortie", "join_battle", "become_engaged")


class _KeyOf(Thing):
    """Shown as the card's public key. Its own would tell its place in the deck list."""

    def __init__(self, card: Card) -> None:
        self._card = card

    @property
    def key(self) -> str:
        return self._card.key


class SquadBattle(Mechanic):
    """Returning is left to the pack's clauses."""

    needs = ("phases",)
    roles = ("deck", "home")

    Settings = BattleSettings
    actions = {Sortie.verb: True}

    def topics(self) -> Iterable[str]:
        return list(self.settings.areas)

    def prepare(self, state: State) -> None:
        state.data["squads"] = {}

    def begin(self, state: State, at: str | None) -> None:
        state.history += close_ranks(state)

    def shown(self, state: State, thing: Card | Player | None) -> dict[str, Any]:
        if not isinstance(thing, Player):
            return {}
        power = self.settings.power_field
        described = {
            squad.name: {
                "units": [_KeyOf(unit) for unit in squad.units],
                "engaged": squad.enemy is not None,
                power: max(state.view(squad).numbers[power] or 0, 0),
            }
            for squad in formed(state).values()
            if squad.side is thing
        }
        return {"squads": described} if described else {}

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        return [("move", strays)]

    layers = (Layer.RULES,)

    def derive(self, state: State, layer: Layer) -> None:
        for squad in formed(state).values():
            state.derived.reads.aspects |= STATUS
            derive_power(state, squad)

    def observe(self, state: State, event: Event) -> None:
        subject = event.subject
        if isinstance(subject, Moment):
            self._reach(state, subject)
        elif event.kind == "take_over":
            succeed(state, event.predecessor, subject)
        elif subject is state.data.get("taking over"):
            return
        elif isinstance(subject, Card) and event.kind not in _OWN_EVENTS:
            if formed(state) or subject.zone.name in self.settings.areas:
                announce(state, follow(state, subject.zone))

    def _reach(self, state: State, moment: Moment) -> None:
        settings, step = self.settings, moment.period.name
        if moment.edge == "start" and formed(state):
            announce(state, close_ranks(state))
        elif moment.edge != "action":
            return
        elif step == settings.attack_step:
            state.schedule(SortieWindow(state.active))
        elif step == settings.defence_step:
            state.schedule(SortieWindow(state.active.opponent))
        elif step == settings.damage_step:
            state.schedule(Strike())

    def take_damage(self, ctx: Context, target: Thing, amount: int) -> Asking[bool]:
        if not isinstance(target, Squad):
            return False
        yield from share_out(ctx, target, amount)
        return True
