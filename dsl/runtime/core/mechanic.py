"""What a mechanic is: a procedure around the core, chosen and worded by the pack."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

import msgspec

from .cache import ANYTHING
from .immutable import Constant
from .things import Card, Player, Thing, Zone

if TYPE_CHECKING:
    from .abilities import EventTest, Layer
    from .context import Context
    from .events import Event
    from .game import Game
    from .pending import Declaration, Pending
    from .printed import Printed
    from .questions import Asking, Effect
    from .spec import Spec
    from .state import State
    from .windows import Offer, Window


class Mechanic(Constant):
    """Stateless: what changes in a match lives in `state.data`. Every hook is optional."""

    class Settings(msgspec.Struct, forbid_unknown_fields=True):
        """This mechanic's entry in `game.yaml`."""

    actions: ClassVar[Mapping[str, bool]] = {}
    """The verbs of its offers. True if a scenario step runs on to a window that awaits it."""
    layers: ClassVar[tuple[Layer, ...]] = ()
    """The layers in which `derive` is called."""

    needs: ClassVar[tuple[str, ...]] = ()
    """The mechanics that a game must have as well. `a|b` is either."""
    roles: ClassVar[tuple[str, ...]] = ()
    """The zones that it uses, by their keys under `roles`."""
    runs_turns: ClassVar[bool] = False
    """A game has exactly one such mechanic."""
    reviewed: ClassVar[int] = ANYTHING
    """The aspects of the state, besides the board, that `review` reads."""
    worn: str | None = None
    """A number field from which text reads a card's damage as taken off."""

    def __init__(self, spec: Spec, settings: Mapping[str, Any]) -> None:
        self.spec = spec
        self.settings: Any = msgspec.convert(settings, type(self).Settings)

    def faults(self) -> Iterable[tuple[str, str]]:
        """Settings that cannot work, though all that they name exists: each key, with why."""
        return ()

    def periods(self) -> Iterable[str]:
        """The names of the phases and steps that it runs."""
        return ()

    def calls_for(self, fields: Mapping[str, str]) -> bool:
        """Whether a card with these fields must be in the game, though no deck lists it."""
        return False

    def complete(self, game: Game, printed: Printed) -> None:
        """Add to a new printed card's view what follows from its fields."""

    def prepare(self, state: State) -> None:
        """Set up `state.data`, before any card exists."""

    def begin(self, state: State, at: str | None) -> None:
        """Put tasks on the agenda: for a whole game if `at` is None, else from that moment.

        A scenario that names no moment passes "".
        """

    def has_moment(self, moment: str) -> bool:
        """Whether a scenario can start at this moment, or advance to it."""
        return False

    def goal(self, state: State, moment: str) -> Callable[[], bool] | None:
        """For an `advance` of its own, such as to the next round, a test of having arrived."""
        return None

    def verbs(self) -> Mapping[str, bool]:
        return self.actions

    def topics(self) -> Iterable[str]:
        """Its questions that a scenario step answers under their own key, such as `host`."""
        return ()

    def offers(self, state: State, window: Window) -> Iterable[Offer]:
        """What the window's player may do now."""
        return ()

    def derive(self, state: State, layer: Layer) -> None:
        """Apply its own continuous effects, before the layer's abilities.

        If it reads more than the board, it adds those aspects to `state.derived.reads`.
        """

    def bans(self) -> Iterable[tuple[str, EventTest]]:
        """Events that it always forbids: the kind, and a test."""
        return ()

    def observes(self, kind: str) -> bool:
        """Whether `observe` has any use for this kind of event."""
        return True

    def observe(self, state: State, event: Event) -> None:
        """Keep its own records straight after an event. After a `reach`, tick if any changed."""

    def moved(self, ctx: Context, card: Card, origin: Zone) -> None:
        """Keep its own records as a card changes zone, or becomes a new card where it is."""

    def divert(self, ctx: Context, card: Card, to: Zone) -> Asking[bool]:
        """Called before a card arrives in a zone. True if it has dealt with the card otherwise."""
        yield from ()
        return False

    def review(self, state: State) -> None:
        """Bring its records up to date, before state checks and after a lasting effect begins."""

    def releases(self, ctx: Context) -> Asking[bool]:
        """Called as a trigger or a replacement is about to take effect. False holds it back."""
        yield from ()
        return True

    def settled(self, state: State) -> None:
        """Called when checks and immediate triggers are done, before the next task."""

    def order(self, state: State, waiting: list[Pending]) -> list[Pending] | None:
        """The order of simultaneous triggers, if the rules fix one."""
        return None

    def window(self, state: State) -> Window | None:
        """The window that opens where players may act, if it decides how they take turns."""
        return None

    def hold(self, state: State, pending: Pending) -> bool:
        """Keep a played effect to resolve later. If no mechanic does, it resolves at once."""
        return False

    def take_damage(self, ctx: Context, target: Thing, amount: int) -> Asking[bool]:
        """Apply damage to something that is not a card. False if that is not its business."""
        yield from ()
        return False

    def declarations(self, ctx: Context, card: Card) -> Iterable[Declaration]:
        """What else must be settled to play a card, such as its host."""
        return ()

    def ceiling(self, player: Player, number: str) -> int | None:
        """The most that one of a player's numbers can be restored to."""
        return None

    def can_pay(self, ctx: Context, card: Card) -> bool:
        """Whether its part of the cost of playing a card can be met."""
        return True

    def pay(self, ctx: Context, card: Card) -> Effect:
        yield from ()

    def read(self, state: State, thing: Thing, key: str) -> Any:
        """A value of its own, for scenarios and views. NotImplemented if it has none."""
        return NotImplemented

    def labels(self, state: State) -> Mapping[str, Card]:
        """Cards that a scenario can name without labelling them."""
        return {}

    def shown(self, state: State, thing: Card | Player | None) -> Mapping[str, Any]:
        """What every player may see of its records on a card, a player or (None) the match."""
        return {}

    def write(self, state: State, thing: Card | Player, key: str, value: Any) -> bool:
        """Set a value of its own from a scenario. False if the key is not its own."""
        return False


def load_mechanic(name: str) -> type[Mechanic]:
    module = importlib.import_module(f"cardlang.runtime.mechanics.{name}")
    own = (c for c in vars(module).values() if getattr(c, "__module__", "") == module.__name__)
    return next(c for c in own if isinstance(c, type) and issubclass(c, Mechanic))
