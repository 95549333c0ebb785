"""Follows each card through an ability. A step needs its card where the last one left it."""

from __future__ import annotations

from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr

from .. import meaning as m
from ..context import Context, unsupported
from ..hosts import hosts_spoken_of
from ..labels import in_order, label_of
from ..normal_forms import THIS, is_call, items_of, own_nodes, trait
from .kinds import AWAY, PLAYED, Kind, Kinds

Known = dict[m.Term, Kind]
_STAYS = ("enter", "reach", "play", "sortie", "draw", "come_true")
"""After any other event, a trigger's own card may have left play."""


def check_flow(ability: m.Ability, lines: tuple[m.Line, ...], context: Context) -> None:
    flow = _Flow(ability, lines, context)
    flow.visit(ability, {THIS: flow.own})


class _Flow(Kinds):
    def __init__(self, ability: m.Ability, lines: tuple[m.Line, ...], context: Context) -> None:
        super().__init__(context)
        self.ability, self.lines = ability, lines
        self.is_recast = any(trait(each, "recasts") for each in own_nodes(lines))
        """Its text can put its card on a unit, or make one of it."""
        self.own = self.any
        anywhere = any(
            n.get("anywhere") or is_call(n, "usable_outside_play") for n in ability.notes
        )
        if context.own_type and not (anywhere or ability.kept):
            is_played = context.passes and isinstance(ability, m.Activated)
            self.own = self.any._replace(zones=frozenset([PLAYED]) if is_played else self.in_play)
        if context.own_type and not (self.is_recast or ability.kept):
            self.own = self.own._replace(types=frozenset([context.fields["type"]]))
            if context.passes and self.own.zones == self.in_play:
                raise self._never_there(ability)

    def visit(self, item: Any, known: Known) -> None:
        if type(item) is tuple:
            for each in item:
                self.visit(each, known)
        elif isinstance(item, m.Not):  # To deny what cannot be is no fault of this kind.
            for each in own_nodes(item):
                self._check_battle(each)
        elif isinstance(item, m.Node) and not isinstance(item, m.Quote | m.Keyword | m.Value):
            self._check(item, known)
            self._enter(item, known)

    def _enter(self, node: m.Node, known: Known) -> None:
        if isinstance(node, m.Delay | m.Keep):  # By then a card may be anywhere.
            known = {name: kind._replace(zones=self.any.zones) for name, kind in known.items()}
        outer, self.actor = self.actor, getattr(node, "players", None) or self.actor
        for name, part in in_order(node):
            may_skip = name in ("body", "otherwise", "options") and not isinstance(node, m.Ability)
            if may_skip or isinstance(node, m.Happened):
                self.visit(part, inner := dict(known))
                known |= {e: kind.join(known.get(e, kind)) for e, kind in inner.items()}
            elif name not in ("label", "outcome"):
                self.visit(part, known)
            if isinstance(node, m.Triggered) and name == ("given" if node.given else "events"):
                self._after_events(node, known)
        self.actor = outer
        if isinstance(node, m.Do) and (zones := self._left_in(node)):
            for each in (e for e in items_of(node.subject) if isinstance(e, m.Label) or e == THIS):
                known[each] = self.of(each, known)._replace(zones=zones, sides=self.any.sides)
        if (label := label_of(node)) and not trait(node, "yields"):
            named = getattr(node, "term", None) or getattr(node, "among", None)
            known[label] = self.of(named or getattr(node, "subject", None), known)

    def _left_in(self, node: m.Call) -> frozenset[str] | None:
        """Where an action leaves its subject, if it moves it."""
        if not node.args or node.subject.sort not in ("Card", "Thing"):
            return None
        if node.concept == "move" and node.get("to"):
            return self.at(node.get("to")).zones
        if trait(node, "changes_side"):
            return self.in_play
        match trait(node, "leaves"):
            case "played":
                return frozenset([PLAYED])
            case None:
                in_place = trait(node, "in_play_only") or trait(node, "only_shows")
                return None if in_place or node.concept == "designate" else self.any.zones
        return (self.any.zones - self.in_play) | {AWAY}

    def _after_events(self, trigger: m.Triggered, known: Known) -> None:
        left: dict[m.Term, frozenset[str]] = {}
        for event in trigger.events:
            thing = event.subject.label if isinstance(event.subject, m.Named) else event.subject
            if thing == THIS and trigger is self.ability and self._is_elsewhere(event):
                raise self._never_there(event)
            if isinstance(thing, m.Label) or thing == THIS:
                moves = trait(event, "leaves") and event.args[0][0] == "card"
                zones = self._left_in(event) if moves else self.any.zones
                left[thing] = left.get(thing, frozenset()) | (zones or self.any.zones)
        if any(each.concept not in _STAYS for each in trigger.events):
            known[THIS] = known[THIS]._replace(zones=self.any.zones)
        for thing, zones in left.items():
            if len(trigger.events) == 1 or thing != THIS:
                keeps = thing == THIS and zones == self.any.zones
                known[thing] = (
                    known[thing] if keeps else self.of(thing, known)._replace(zones=zones)
                )

    def _is_elsewhere(self, event: m.Event) -> bool:
        """Whether it befalls this card only outside play, where this text does not work."""
        if event.concept == "enter":
            return not self.own.types & self.staying
        origin, goal = event.get("origin"), event.get("to")
        stays_out = event.concept != "move" or (goal and not self.at(goal).zones & self.in_play)
        passes = origin is not None and not self.at(origin).zones & self.in_play and stays_out
        return self.own.zones == self.in_play and bool(event.concept == "play" or passes)

    def _never_there(self, node: m.Node) -> Fault:
        message = tr("this text works only in play, so its card is never there")
        return Fault("meaningless", node.span, message, tr("mark it as working anywhere"))

    def _check(self, node: m.Node, known: Known) -> None:
        self._check_battle(node)
        text = self.context.text
        if isinstance(node, m.Select) and type(node.source) is not m.Anything:
            for reason in self.why_empty(node, known):
                if node.source == THIS:
                    raise self._never_there(node)
                message = tr(
                    "nothing can match {phrase}: {reason}", phrase=text(node), reason=reason
                )
                raise Fault("empty-selection", node.span, message)
        if isinstance(node, m.Delay) and self.context.passes:
            for event in (each for each in node.trigger.events if each.subject == THIS):
                if is_call(event, "discard", "draw_card", "play"):
                    message = tr("a card that does not stay in play cannot wait for this")
                    raise unsupported(event, message)
        if isinstance(node, m.Call) and trait(node, "changes_side"):
            self._check_takeover(node, known)
        if isinstance(node, m.Event) and node.get("attacker") == THIS:
            pieces = self.spec.mechanics.get("grid", {}).get("pieces", self.own.types)
            if not self.own.types & set(pieces):
                message = tr("only a unit can be what {text} acts on", text=text(node))
                raise Fault("meaningless", node.span, message)
        if not isinstance(node, m.Call) or not node.args or isinstance(node, m.Event):
            return
        kind = self.of(node.subject, known)
        if is_call(node, "is_in") and node.subject == THIS:
            if not kind.zones & self.at(node.get("place")).zones:
                raise self._never_there(node)
        if is_call(node, "bring_out") and kind.zones <= self.in_play:
            raise unsupported(node, tr("{text} cannot be used here", text=text(node)))
        if node.subject == THIS and trait(node, "selects_from") == "playable_cards":
            if isinstance(self.ability, m.Continuous) and kind.zones == self.in_play:
                if id(node) in map(id, self.ability.body) or node.concept.startswith("playable"):
                    raise self._never_there(node)
        if trait(node, "in_play_only") and node.subject.sort == "Card":
            if not (kind.zones & self.in_play and kind.types & self.staying):
                said = node.subject if node.subject.span.end else node
                message = tr("{text} is never in play", text=text(said))
                raise Fault("meaningless", node.span, message)
        if (
            is_call(node, "adjust", "set_number", "change_cost", "set_cost")
            and node.subject == THIS
        ):
            if self.own.zones == {PLAYED} and isinstance(self.ability, m.Activated):
                message = tr("this card has been paid for by then, and does not stay in play")
                raise Fault("meaningless", node.span, message)
        if trait(node, "on_a_cell") and isinstance(node, m.Do):
            if not kind.types & set(self.spec.mechanics["grid"]["pieces"]):
                message = tr("only a unit can be what {text} acts on", text=text(node))
                raise Fault("meaningless", node.span, message)
        if is_call(node, "print_cards") and self.at(node.get("to")).zones <= self.in_play:
            raise unsupported(node, tr("a new card cannot be made in play"))
        if is_call(node, "playable_from_there") and self._is_resource(kind):
            raise unsupported(node, tr("{text} cannot be used here", text=text(node.subject)))
        if is_call(node, "is_set_on") and node.get("host") == THIS:
            if not known[THIS].types & self.staying:
                raise Fault(
                    "ambiguous", node.span, tr("{text} does not say on what", text=text(node))
                )
        if is_call(node, "set_group", "host_of") and node.subject == THIS:
            if self.own.zones == {PLAYED} and not self._is_set_by_itself():
                raise Fault(
                    "meaningless", node.span, tr("{text} is never in play", text=text(node))
                )
        if is_call(node, "is_aimed_at") and not self._negates():
            raise unsupported(node, tr("{text} cannot be used here", text=text(node)))
        if is_call(node, "move") and self.context.option("cards_go_to_owners"):
            self._check_owner(node, kind)

    def _check_takeover(self, node: m.Call, known: Known) -> None:
        """Moves change control too, so it is no event. A set card goes only with its host."""
        mechanics = self.spec.mechanics
        rules = mechanics.get("set_cards", {}).get("types", {})
        seated = {name for name, rule in rules.items() if rule.get("hosts")}
        if (
            isinstance(node, m.Event)
            or mechanics.keys() & {"cells", "grid", "ranks"}
            or (seated and self.of(node.subject, known).types <= self.typed(sorted(seated)).types)
        ):
            raise unsupported(node, tr("{text} cannot be used here", text=self.context.text(node)))

    def _is_resource(self, kind: Kind) -> bool:
        name = self.spec.mechanics.get("resource_cards", {}).get("type")
        return kind.types == self.typed([name]).types != self.any.types

    def _is_set_by_itself(self) -> bool:
        steps = (each for each in own_nodes(self.ability) if isinstance(each, m.Do))
        return any(trait(each, "recasts") and each.subject == THIS for each in steps)

    def _negates(self) -> bool:
        """Only a play that is waiting to resolve has targets to ask about."""
        return any(is_call(each, "negate_play") for each in own_nodes(self.ability))

    def _check_owner(self, move: m.Call, kind: Kind) -> None:
        to = move.get("to")
        to = to.subject if is_call(to, "end_of") else to
        zone = self.spec.zones.get(to.subject.value) if is_call(to, "zone") else None
        side = self.side_of(to.get("whose")) if zone else None
        if zone and not (zone.in_play or zone.foreign) and side and side not in kind.sides:
            raise unsupported(move, tr("a card can go only to its owner's zone"))

    def _check_battle(self, node: m.Node) -> None:
        """Text about a card's own part in battle needs a card that can be in a squad."""
        if not trait(node, "in_battle") or THIS not in (term for _, term in node.args):  # type: ignore[attr-defined]
            return
        own = self.context.own_type
        if own is None or self.is_recast or "squad_battle" not in self.spec.mechanics:
            return
        kinds = {self.context.fields["type"], *own.also}
        rules = filter(
            None, map(self.spec.mechanics.get("set_cards", {}).get("types", {}).get, kinds)
        )
        speaks = any(map(hosts_spoken_of, self.lines))
        if self.spec.mechanics["squad_battle"]["unit"] not in kinds:
            if not any(e.get("hosts") or (speaks and e.get("hosts_by_text")) for e in rules):
                message = tr("this card is no unit and is set on none, so it is never in battle")
                hint = tr("check its type, or say what it is set on")
                raise Fault(
                    "meaningless", node.span if node.span.end else self.ability.span, message, hint
                )
