"""All that a plug-in imports. `docs/extending.md` describes it, and which members are public."""

from .runtime.core.abilities import Layer
from .runtime.core.context import Context
from .runtime.core.declarations import Target
from .runtime.core.events import Event
from .runtime.core.mechanic import Mechanic
from .runtime.core.periods import Duration
from .runtime.core.questions import Asking, Effect
from .runtime.core.registry import PluginError
from .runtime.core.state import State
from .runtime.core.things import Card, Player, Thing, View, Zone
from .runtime.core.windows import Window
from .runtime.plugins.guard import Aspect
from .runtime.plugins.mechanics import Offer
from .runtime.plugins.plugin import Plugin
from .runtime.plugins.steps import (
    FOREVER,
    THIS_TURN,
    about_this,
    call,
    choose,
    deal_damage,
    destroy,
    discard,
    draw,
    edit,
    forbid,
    gain_keyword,
    gain_stats,
    has_keyword,
    in_play,
    may,
    move,
    reached,
    set_state,
    zone,
)

__all__ = [
    "FOREVER",
    "THIS_TURN",
    "Asking",
    "Aspect",
    "Card",
    "Context",
    "Duration",
    "Effect",
    "Event",
    "Layer",
    "Mechanic",
    "Offer",
    "Player",
    "Plugin",
    "PluginError",
    "State",
    "Target",
    "Thing",
    "View",
    "Window",
    "Zone",
    "about_this",
    "call",
    "choose",
    "deal_damage",
    "destroy",
    "discard",
    "draw",
    "edit",
    "forbid",
    "gain_keyword",
    "gain_stats",
    "has_keyword",
    "in_play",
    "may",
    "move",
    "reached",
    "set_state",
    "zone",
]
