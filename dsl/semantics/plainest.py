"""Of meanings that always do the same, the plainest.

Terse text says one thing in many ways, and its translations differ most where it does not matter.
"""

from __future__ import annotations

from itertools import groupby
from typing import Any, TypeVar

from cardlang.structs import replace

from . import meaning as m
from .context import Context
from .labels import used_in
from .normal_forms import IN_PLAY, ONESELF, YOU, call, is_call, own_nodes, rewrite

A = TypeVar("A", bound=m.Ability)


def plainest(ability: A, context: Context) -> A:
    inside = own_nodes(ability)
    if not any(isinstance(each, m.As) or getattr(each, "players", None) for each in inside):
        ability = rewrite(ability, lambda each: _as_its_own(each, context))
    uses = list(used_in(ability))
    return rewrite(ability, lambda each: _with_plain_steps(_plain(each, context), uses))


def _as_its_own(node: Any, context: Context) -> Any:
    """Where nobody else acts, the acting player is the text's own."""
    if is_call(node, "zone") and not node.get("whose"):
        zone = context.spec.zones.get(node.subject.value)
        return call("zone", dict(node.args), node.span, whose=YOU) if zone and zone.own else node
    return replace(YOU, span=node.span) if node == ONESELF else node


def _plain(node: Any, context: Context) -> Any:
    if isinstance(node, m.Select):
        return _wherever_they_are(node, context)
    if is_call(node, "count") and is_call(node.subject, "zone"):
        return call("count", span=node.span, things=call("cards_in", place=node.subject))
    if isinstance(node, m.Happened) and node.event.get("during") == call("Duration"):
        args = tuple(arg for arg in node.event.args if arg[0] != "during")
        return replace(node, event=replace(node.event, args=args))
    if isinstance(node, m.Event) and is_call(node, "discard") and node.get("where"):
        roles = {("origin" if role == "where" else role): each for role, each in node.args}
        return replace(node, args=call(node.concept, roles).args)
    if isinstance(node, m.Do) and is_call(node, "move"):
        owners = call("owner_of", card=node.subject)
        return rewrite(node, lambda each: call("Owner") if each == owners else each)
    return node


def _wherever_they_are(cards: m.Select, context: Context) -> m.Select:
    """Cards of a type that can be nowhere else in play need not be said to be on the board."""
    spec = context.spec
    place: Any = cards.source.subject if is_call(cards.source, "cards_in") else None  # type: ignore[attr-defined]
    if not (is_call(place, "zone") and place.subject.value == spec.roles.get("home")):
        return cards
    others = {name for name, zone in spec.zones.items() if zone.in_play} - {place.subject.value}
    others -= {kind.home for kind in spec.types.values()}
    others -= {spec.mechanics.get("traps", {}).get("zone")}
    kinds = [spec.types[str(each.value)] for each in cards.types]
    whose = place.get("whose")
    if others or not kinds or any(each.home or not each.stays for each in kinds):
        return cards
    if whose and (cards.side or not is_call(whose, "you", "opponent")):
        return cards
    return replace(cards, source=IN_PLAY, side=whose or cards.side)


def _with_plain_steps(node: Any, uses: list[m.Label]) -> Any:
    """No step that only names a target again, and keywords gained in one order."""
    if not isinstance(node, m.Block | m.Ability):
        return node
    named = [each for each in node.body if is_call(each, "designate") and not each.outcome]  # type: ignore[attr-defined]
    steps = [e for e in node.body if e not in named or uses.count(e.subject) <= named.count(e)]  # type: ignore[attr-defined]
    runs = groupby(steps, _gainer)
    body = (e for gainer, run in runs for e in (sorted(run, key=_gained) if gainer else run))
    return replace(node, body=tuple(body))


def _gainer(step: Any) -> object:
    is_gain = is_call(step, "gain_text") and isinstance(step.get("text"), m.Keyword)
    return is_gain and (step.subject, step.lasts)


def _gained(step: Any) -> str:
    return str(step.get("text").name)
