"""Each node stands where it can: steps in what resolves, bans in what is continuous."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core.abilities import Layer
from cardlang.syntax.signatures import EVENT_ROLES, signatures

from .. import meaning as m
from ..context import Context, unsupported
from ..desugar import fits_note
from ..labels import in_order, label_of, named_in, used_in
from ..normal_forms import own_nodes, trait

_CONTINUOUS = (m.Let, m.Change, m.Forbid, m.Intercept, m.If, m.Repeat, m.As)


class _Place(NamedTuple):
    static: bool = False
    amending: str | None = None
    awaited: frozenset[str] = frozenset()
    depth: int = 0
    """How many selections are around it."""
    describes: bool = False
    """It is among the tests of a selection."""
    field: str = ""
    parent: Any = None
    is_sure: bool = True
    """Whether it is tested before the ability is played."""


def check_form(line: m.Line, context: Context) -> None:
    form = _Form(line, context)
    form.visit(line, _Place(static=isinstance(line, m.Continuous)))
    if isinstance(line, m.Ability):
        for note in (each for each in line.notes if not fits_note(each, line)):
            message = tr("{text} does not apply to text of this kind", text=context.text(note))
            raise unsupported(note, message)
        is_label = m.Note("resolves_payload") in line.notes
        if is_label and isinstance(line, m.Triggered) and line.body:
            raise unsupported(line, tr("a label's clause resolves B and does nothing else"))
        if not (line.body or is_label or isinstance(line, m.Activated)):
            raise unsupported(line, tr("this text does nothing"))


class _Form:
    def __init__(self, line: m.Line, context: Context) -> None:
        self.line, self.context = line, context
        self.named = {m.Label(each) for each in context.parameters}

    def visit(self, item: Any, place: _Place) -> None:
        if type(item) is tuple:
            for each in item:
                self.visit(each, place)
        elif isinstance(item, m.Node) and not isinstance(item, m.Quote | m.Value):
            self._check(item, place)
            self.named |= named_in(item) if isinstance(item, m.Event) else set()
            for name, part in in_order(item):
                if name not in ("label", "outcome", "frame", "notes"):
                    self.visit(part, self._inside(item, name, place))
                if name == "among" and isinstance(item, m.ForEach):
                    self.named.add(item.label)
            self.named |= {label} if (label := label_of(item)) else set()

    def _inside(self, node: m.Node, field: str, place: _Place) -> _Place:
        place = place._replace(field=field, parent=node)
        if field in ("tests", "test"):
            return place._replace(depth=place.depth + 1, describes=field == "tests")
        if isinstance(node, m.Triggered | m.Intercept):
            place = place._replace(awaited=frozenset(each.concept for each in node.events))
            amending = node.events[0].concept if isinstance(node, m.Intercept) else None
            return place._replace(static=False, amending=amending, is_sure=amending is None)
        if isinstance(node, m.Block | m.Option) and field != "first":
            place = place._replace(is_sure=place.is_sure and isinstance(node, m.IfDone))
        return (
            place._replace(static=True) if isinstance(node, m.Keep) and field == "body" else place
        )

    def _check(self, node: m.Node, place: _Place) -> None:
        context = self.context
        if isinstance(node, m.Do):
            self._check_step(node, place)
        if not self._can_stand(node, place):
            if isinstance(node, m.Label | m.It | m.Apply):
                message = tr("nothing earlier is what {text} refers to", text=context.text(node))
                raise Fault("unbound", node.span, message)
            if place.static and isinstance(node, m.Effect) and not isinstance(node, _CONTINUOUS):
                message = tr("nothing says when {text} happens", text=context.text(node))
                raise unsupported(node, message)
            raise unsupported(node, tr("{text} cannot be used here", text=context.text(node)))
        prevented = (node.event,) if isinstance(node, m.Forbid) else ()
        for event in node.events if isinstance(node, m.Intercept) else prevented:
            if trait(event, "after_the_fact"):
                text = context.text(event)
                message = tr("text can react to {text}, but cannot prevent it", text=text)
                raise unsupported(event, message)

    def _can_stand(self, node: m.Node, place: _Place) -> bool:
        if place.field == "declares":
            is_target = isinstance(node, m.Pick) and node.targeted and node.by == "choice"
            return is_target or getattr(node, "label", None) == m.Label("X")
        if isinstance(node, m.Block | m.Option) and not node.body:  # It governs only a remark.
            return bool(getattr(node, "otherwise", ()))
        match node:
            case m.Label():
                return node in self.named
            case m.It():
                return node.outer < place.depth
            case m.Apply() if kind := trait(node, "reads_event"):
                return place.awaited == {kind}
            case m.Every():
                # Of the thing being described, 全ての is likelier to be the next noun's.
                return not (
                    place.describes and any(type(e) is m.It and e.outer for e in node.test.walk())
                )
            case m.Named():
                return isinstance(place.parent, m.Event)
            case m.Anything():
                return isinstance(place.parent, m.Event | m.Named | m.Select | m.Listing)
            case m.Event():
                is_own = isinstance(self.line, m.Triggered) and place.parent is self.line
                return node.concept != "use_this_effect" and (is_own or node.concept != "come_true")
            case m.PickNumber():
                return isinstance(place.parent, m.May) and place.parent.body[0] is node
            case m.Change():
                for_decks = signatures()[node.concept].concept.layer is Layer.DECK  # type: ignore[attr-defined]
                return place.static == (node.lasts is None) and (place.static or not for_decks)
            case m.Forbid() | m.Intercept():
                return place.static
            case m.Require():
                is_early = named_in(self.line.body).isdisjoint(used_in(node))  # type: ignore[union-attr]
                return self.context.option("all_or_nothing") and place.is_sure and is_early
            case m.Repeat() if isinstance(node.times, m.Value):  # 「2回」 would count the event.
                return not any(
                    isinstance(e, m.If | m.Delay | m.Forbid) for e in own_nodes(node.body)
                )
            case m.Utmost():
                steps = (isinstance(each, m.Do | m.Pick | m.Let | m.OneOf) for each in node.body)
                return not place.static and all(steps)
            case m.Pick(by="chance") if node.least != node.most or not node.most:
                raise unsupported(node, tr("a random pick needs an exact count"))
            case m.IfDone() if not any(map(_has_outcome, own_nodes(node.first))):
                raise unsupported(
                    node, tr("the sentence before has no outcome for this to depend on")
                )
        return not (place.static and isinstance(node, m.Effect)) or isinstance(node, _CONTINUOUS)

    def _check_step(self, node: m.Do, place: _Place) -> None:
        text, only = self.context.text(node), trait(node, "event_only") or ()
        if node.concept == "deal_damage" and self.context.option("cards_deal_damage"):
            only = ()
        if only is True or any(role in only or role in EVENT_ROLES for role, _ in node.args):
            raise unsupported(node, tr("text can react to {text}, but cannot do it", text=text))
        amends = trait(node, "amends")
        if amends and not (place.amending and amends in (True, place.amending)):
            message = tr("{text} needs the event that it changes before it", text=text)
            raise unsupported(node, message)
        if node.concept == "designate" and not node.outcome:
            if list(used_in(self.line)).count(node.subject) < 2:
                raise unsupported(node, tr("no later text uses {text}", text=text))


def _has_outcome(node: m.Node) -> bool:
    return isinstance(node, m.Do | m.Change | m.Keep | m.Delay)
