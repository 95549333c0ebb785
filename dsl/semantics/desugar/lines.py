"""Whole lines, and what one part of a line says of another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import fields
from typing import Any

from cardlang.diagnostics.diagnostic import Fault
from cardlang.diagnostics.messages import tr
from cardlang.runtime.core import abilities
from cardlang.runtime.core.printed import fold
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.forms.terms import again
from cardlang.syntax.idioms.plays import for_each_x
from cardlang.syntax.idioms.rewriting import is_call, literal, make, plain, rewrite, with_args
from cardlang.syntax.signatures import signatures

from .. import meaning as m
from ..context import Context, unsupported
from ..normal_forms import own_nodes, trait
from ..phrases import (
    has_trait,
    holds_any,
    is_counted,
    is_open,
    is_outside_play,
    is_place_test,
    location,
    sides,
    subject_of,
    unquoted,
)
from .counts import with_pick_for_x, with_top_card
from .riders import with_riders
from .terse import written_out
from .triggers import with_its_event

_REMARKS = (nodes.Note, nodes.Define, nodes.Limit)


def plain_lines(
    lines: tuple[nodes.Line, ...], context: Context, resolves: bool
) -> tuple[nodes.Line, ...]:
    made: list[nodes.Line] = []
    lines = tuple(e for line in with_riders(lines, context) for e in written_out(line, context))
    for line in map(_as_bought, lines):
        played = [n for n, e in enumerate(made) if type(e) is nodes.Ability and not e.frame.notes]
        if is_proviso := [type(e) for e in getattr(line, "effects", ())] == [nodes.Proviso]:
            played = [len(made) - 1] if made and type(made[-1]) is nodes.Ability else []
        goes_on = (resolves or is_proviso) and line.frame == nodes.Frame()
        if goes_on and played and type(line) is nodes.Ability:
            last: Any = made[played[-1]]  # Bare lines are one effect.
            whole = last.effects + line.effects
            made[played[-1]] = replace(last, effects=whole, span=last.span.to(line.span))
        else:
            made.append(line)
    return tuple(_plain_ability(e, context) if type(e) is nodes.Ability else e for e in made)


def _plain_ability(line: nodes.Ability, context: Context) -> nodes.Ability:
    line = line if context.passes or context.is_rule else _from_anywhere(line)
    line = _with_any_value(with_its_event(line), context)
    line = with_pick_for_x(with_top_card(line), context)
    line = _with_that_pile(line)
    line = _retargeted(_when_offered(line, context), context)
    present = {getattr(each, "concept", type(each)) for each in line.walk()}
    for needs, change in _REWRITES.items():
        if not present.isdisjoint(needs):
            line = rewrite(line, change)
    for test in unquoted(line) if "is_new_host" in present else ():
        if is_call(test, "is_new_host") and not isinstance(test.get("card"), nodes.Same):  # type: ignore[attr-defined]
            raise Fault("unbound", test.span, tr("nothing says what this is other than"))
    return line


def _with_any_value(line: nodes.Ability, context: Context) -> nodes.Ability:
    """In 「「A(X)」を持つ」, an X that nothing else speaks of is any value."""
    xs = [each for each in line.walk() if isinstance(each, nodes.Variable) and each.name == "X"]
    if len(xs) != 1 or context.parameters or "X" in map(fold, context.fields.values()):
        return line

    def change(item: Any) -> Any:
        held = item.get("quality") if is_call(item, "has") else None
        if not (isinstance(held, nodes.KeywordUse) and held.args == (("X", xs[0]),)):
            return item
        valued = {"keyword": replace(held, args=()), "valued": literal(True, "bool")}
        return replace(
            item, args=(item.args[0], ("quality", make("KeywordValued", held, **valued)))
        )

    return rewrite(line, change)


def _with_that_pile(line: nodes.Ability) -> nodes.Ability:
    """A pile that is shuffled, and named bare, is the one of that name that the text has used."""
    zones: list[Any] = [each for each in unquoted(line) if is_call(each, "zone")]

    def change(step: Any) -> Any:
        pile = subject_of(step) if isinstance(step, nodes.Do) and is_call(step, "shuffle") else None
        if not (isinstance(pile, nodes.Apply) and pile in zones) or pile.get("whose"):
            return step
        named = {each for each in zones if each.args[0] == pile.args[0] and each != pile}
        is_sure = len(named) == 1 and is_call(next(iter(named)).get("whose"), "you", "opponent")
        return replace(step, args=((step.args[0][0], *named), *step.args[1:])) if is_sure else step

    is_one_players = not holds_any(line, nodes.As)
    return rewrite(line, change) if is_one_players and len(zones) > 1 else line


def _from_anywhere(line: nodes.Ability) -> nodes.Ability:
    """Unmarked text that waits for its own card to be discarded works wherever that card is."""
    first = line.effects[0] if line.effects and line.frame == nodes.Frame() else None
    events = first.events if isinstance(first, nodes.When) else ()
    if not any(is_call(e, "discard") and is_call(subject_of(e), "this") for e in events):
        return line
    note = make("automatic", line, anywhere=literal(True, "bool"))
    return replace(line, frame=replace(line.frame, notes=(note,)))


def _as_bought(line: nodes.Line) -> nodes.Line:
    """Some costs, before a keyword or automatic text, buy that text for the turn."""
    frame = line.frame
    if frame.timing or not any(has_trait(each, "buys_text") for each in frame.costs):
        return line
    if isinstance(line, nodes.Ability) and not any(is_call(n, "automatic") for n in frame.notes):
        return line
    bare = replace(line, frame=replace(frame, costs=()))
    text = nodes.Quoted((bare,), sort="Quotation", span=line.span)
    gain = make("gain_text", line, card=make("this", line), text=text)
    anywhere = any(note.get("anywhere") for note in frame.notes)
    notes = (make("usable_outside_play", frame),) if anywhere else ()
    timing = make("Period", frame, name=literal("any time"))
    return nodes.Ability(
        nodes.Frame(timing, frame.costs, notes=notes, span=frame.span),
        (nodes.Lasting(make("Duration", line), body=(gain,), span=line.span),),
        line.protected,
        span=line.span,
    )


def with_payment(line: nodes.KeywordUse, context: Context) -> nodes.KeywordUse:
    """Text that a keyword makes a player pay is a cost."""
    if "B" not in dict(line.args):
        return line
    payload, clauses = dict(line.args)["B"], context.clauses.get(line.name) or ()
    quoted: Any = payload.lines if isinstance(payload, nodes.Quoted) else ()
    if m.Note("resolves_payload") in own_nodes(clauses) and len(quoted) == 1:
        return _with_outer_frame(line, quoted[0])
    if not any(trait(each, "pays") for each in own_nodes(clauses)):
        return line
    if not (quoted and all(type(e) is nodes.Ability and e.frame == nodes.Frame() for e in quoted)):
        return line
    costs = [
        replace(e, frame=nodes.Frame(costs=e.effects, span=e.span), effects=()) for e in quoted
    ]
    payment = replace(payload, lines=tuple(costs))
    args = ((n, payment if n == "B" else for_each_x(e) or e) for n, e in line.args)
    return replace(line, args=tuple(args))


def _with_outer_frame(line: nodes.KeywordUse, text: nodes.Line) -> nodes.KeywordUse:
    """What is printed before the text that a keyword resolves is asked of the keyword's use."""
    frame = text.frame
    if line.frame != nodes.Frame() or frame.notes or frame.costs or type(text) is not nodes.Ability:
        return line
    bare = nodes.Quoted((replace(text, frame=nodes.Frame()),), sort="Quotation", span=text.span)
    return replace(with_args(line, B=bare), frame=frame)


def _when_offered(line: nodes.Ability, context: Context) -> nodes.Ability:
    """Automatic text that acts, and names a condition but no event, waits for that to hold."""
    marks = [each for each in line.frame.notes if each.concept == "automatic"]
    if not (marks and context.option("optional_text_is_offered")) or context.keyword:
        return line
    body = tuple(each for each in line.effects if not isinstance(each, _REMARKS))
    if len(body) != 1 or holds_any(body, nodes.When, nodes.Instead):
        return line
    step, prompted, conditional = body[0], False, isinstance(body[0], nodes.If)
    while isinstance(step, nodes.If | nodes.As | nodes.IfDone):
        prompted = prompted or not isinstance(step, nodes.IfDone)
        step = step.first[0] if isinstance(step, nodes.IfDone) else step.body[0]
    # Without a condition or another player, できる is more likely a permission.
    acts = {each.concept for each in unquoted(step) if isinstance(each, nodes.Do)}
    is_offer = prompted and isinstance(step, nodes.May) and acts and not acts & {"attach", "play"}
    is_fate = isinstance(step, nodes.Do) and is_call(step, "discard", "destroy", "remove")
    is_fate = is_fate and conditional and is_call(subject_of(step), "this")  # type: ignore[arg-type]
    if not (is_fate or (is_offer and marks[0].get("anywhere"))):
        return line
    span = body[0].span
    when = nodes.When((nodes.Pattern("come_true", span=span),), body=body, span=span)
    remarks = (each for each in line.effects if isinstance(each, _REMARKS))
    return replace(line, effects=(when, make("offered_at_once", when), *remarks))


def _retargeted(line: nodes.Ability, context: Context) -> nodes.Ability:
    """「この効果の対象部分は、…場合、『…』に変更される」 is folded into the target."""
    last = line.effects[-1] if line.effects else None
    if not isinstance(last, nodes.If) or len(last.body) != 1:
        return line
    optional = isinstance(last.body[0], nodes.May)
    change, *more = last.body[0].body if isinstance(last.body[0], nodes.May) else last.body
    if more or not isinstance(change, nodes.Do) or change.concept != "retarget":
        return line
    rest, new = line.effects[:-1], change.get("to")
    counted = {e.span: e for e in unquoted(rest) if isinstance(e, nodes.Select) and e.quantity}
    old = next(iter(counted.values()), None)
    places = (e.args[1][1] for e in unquoted((old, new)) if is_place_test(e))
    if not (len(counted) == 1 and old and isinstance(new, nodes.Select)) or (
        (old.source, old.quantity, old.sort) != (new.source, new.quantity, new.sort)
        or any(is_outside_play(each, context) for each in places)
    ):
        message = tr("a target can be changed only if it is the only one, and keeps its count")
        raise unsupported(change, message)
    unless = () if optional else (nodes.Not(last.condition),)
    ways = ((last.condition, *new.kind, *new.where), (*unless, *old.kind, *old.where))
    merged = replace(old, kind=(nodes.AnyOf(tuple(map(nodes.AllOf, ways))),), where=())
    return replace(line, effects=rewrite(rest, lambda item: merged if item == old else item))


def _reattached(item: Any) -> Any:
    """「Aを抜き出し、Bにセットする」 is one step, and 「別の」 before B is other than A's host."""
    if not isinstance(item, tuple):
        return item
    steps: list[Any] = []
    for step in item:
        taken = steps[-1].get("cards") if steps and is_call(steps[-1], "set_aside") else None
        if taken and is_call(step, "attach") and plain(step.get("card")) == plain(taken):
            args = (("card", taken), ("host", step.get("host")))
            step = nodes.Do("attach_anew", args, span=steps.pop().span.to(step.span))
        if isinstance(step, nodes.Do) and is_call(step, "attach", "attach_anew"):
            card: Any = subject_of(step)
            same = ("card", nodes.Same(card, sort=card.sort, span=card.span))
            step = rewrite(step, _for_card(same))
        steps.append(step)
    return tuple(steps)


def _for_card(card: Any) -> Callable[[Any], Any]:
    return lambda e: replace(e, args=(e.args[0], card)) if is_call(e, "is_new_host") else e


def _answering_threats(node: Any) -> Any:
    """After 「未解決のダメージの対象になっている場合」, 「そのダメージ」 is that damage."""
    threat: Any = node.condition if isinstance(node, nodes.If) else None
    if not is_call(threat, "is_threatened"):
        return node
    those = nodes.Apply("threats_to", threat.args, sort="Reason", span=threat.span)

    def narrow(each: Any) -> Any:
        if isinstance(each, nodes.Pattern) and is_call(each, "deal_damage") and each.get("damage"):
            if plain(each.get("target")) == subject_of(threat):
                said = each.get("cause")
                cause = make("Narrowed", each, reason=said, by=those) if said else those
                return with_args(each, cause=cause)
        return each

    def for_the_cut(each: nodes.Effect) -> bool:
        return isinstance(each, nodes.Lasting) and literal("stack") in each.duration.walk()

    return replace(node, body=tuple(rewrite(e, narrow) if for_the_cut(e) else e for e in node.body))


def _shared_by_a_list(node: Any) -> Any:
    """An owner or a place before a list is said of every item that names none of its own."""
    if not isinstance(node, nodes.Listing | nodes.AnyOf):
        return node
    field = "items" if isinstance(node, nodes.Listing) else "conditions"
    first, *others = getattr(node, field) or [None]
    return replace(node, **{field: (first, *(_like(first, e) for e in others))}) if others else node


def _like(first: Any, item: Any) -> Any:
    if isinstance(first, nodes.Call) and first.get("whose") and is_call(item, first.concept):
        return item if item.get("whose") else replace(item, args=(*item.args, first.args[-1]))
    if not (type(first) is type(item) is nodes.Select and first.quantity and item.quantity):
        return item
    if first.sort != item.sort or not is_open(item) or location(item) or sides(item):
        return item
    if any(has_trait(each, "identifies") for each in item.where):
        return item
    if first.kind and item.kind:
        item = replace(item, kind=(_like(first.kind[0], item.kind[0]), *item.kind[1:]))
    said = [*(sides(first) if first.kind != item.kind and not item.where else ())]
    said += [_again(where)] if (where := location(first)) else []
    return replace(item, where=(*item.where, *said))


def _again(where: nodes.Holds) -> nodes.Holds:
    (_, place), role = where.args[1], where.args[1][0]
    is_picked = any(is_counted(each) or isinstance(each, nodes.Ref) for each in place.walk())
    if isinstance(place, nodes.Apply) and place.concept == "among":
        place = replace(place, args=tuple((name, again(each)) for name, each in place.args))
    return replace(where, args=(where.args[0], (role, again(place)))) if is_picked else where


def _from_either_place(node: Any) -> Any:
    """「Aにあるカード、またはBにあるカード1枚」 looks in both, and not in play."""
    either = (
        node.kind[0] if isinstance(node, nodes.Select) and node.kind and is_open(node) else None
    )
    if not isinstance(either, nodes.AnyOf) or location(node):
        return node
    ways = [getattr(each, "conditions", (each,)) for each in either.conditions]
    if not any(is_place_test(test) for way in ways for test in way):
        return node
    items = []
    for way in ways:
        places = tuple(filter(is_place_test, way))
        kind = tuple(each for each in way if each not in places)
        items.append(replace(node, kind=kind, where=places, quantity=None))
    source = nodes.Listing("list", tuple(items), sort=node.sort, span=node.span)
    return replace(node, source=source, kind=node.kind[1:])


def _side_of_a_card(node: Any) -> Any:
    """In 「そのカードの敵軍効果」 the card is no source: the side is told from where it stands."""
    if not (is_call(node, "Narrowed") and is_call(node.get("by"), "EffectOf")):
        return node
    side = node.get("reason").get("of") if is_call(node.get("reason"), "CardEffect") else None
    source = node.get("by").get("cards")
    if side and side.sort == "Player" and not isinstance(source, nodes.Select):
        raise unsupported(node, tr("a side is told from this card's controller, and no other"))
    return node


_REWRITES: dict[tuple[object, ...], Callable[[Any], Any]] = {
    ("attach",): _reattached,
    ("Narrowed",): _side_of_a_card,
    ("is_threatened",): _answering_threats,
    (nodes.Listing, nodes.AnyOf, nodes.EachOf): _shared_by_a_list,
    (nodes.AnyOf, nodes.EachOf): _from_either_place,
}
"""Each runs only on a line that has one of these concepts or nodes."""


def fits_note(note: m.Note, ability: m.Ability) -> bool:
    """Whether it says anything of an ability of this kind."""
    signature, kind = signatures()[note.concept], type(ability).__name__
    if kind not in signature.trait("on") or not all(type(e) is m.Value for _, e in note.args):
        return False
    said = signature.concept.function(**{role: each.value for role, each in note.args})
    return bool(said.keys() <= {each.name for each in fields(getattr(abilities, kind))})
