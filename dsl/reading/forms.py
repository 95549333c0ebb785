"""A meaning as the parts that a reading names, and back. Nothing is lost either way."""

from __future__ import annotations

from dataclasses import fields
from typing import Any, NamedTuple

from cardlang.diagnostics.diagnostic import Span
from cardlang.semantics import meaning as m
from cardlang.semantics.labels import is_acting, settled
from cardlang.semantics.normal_forms import call, listing
from cardlang.structs import replace
from cardlang.syntax.signatures import EVENT_ROLES, SORTS, Role, signatures


class Form(NamedTuple):
    """A node or a concept. Each part is a form, a tuple of them, or a `Plain` value."""

    head: str
    parts: dict[str, Any]
    span: Span = Span(0, 0)


class Plain(NamedTuple):
    value: Any


_NODES: dict[str, Any] = {
    name: each
    for name, each in vars(m).items()
    if isinstance(each, type) and issubclass(each, m.Node)
}
_UNITS = ("Card", "Player", "Coin")
_PLAIN = ("str", "int", "bool", "Literal")

HEADS = {
    "Term": "Label Number Variable It Listing Anything Select Where Named Quote Keyword Whatever",
    "Condition": "Not AllOf AnyOf Every Happened",
    "Effect": "Let Pick PickNumber Step Change Forbid Require If IfDone May Then Utmost Bill "
    "Together Follow Repeat ForEach As OneOf Keep Delay Intercept",
    "Line": "Continuous Activated Triggered Check KeywordLine",
    "Event": "Event",
    "Option": "Option",
    "Count": "Count",
}
_CATEGORY_OF = {head: category for category, heads in HEADS.items() for head in heads.split()}
_KINDS = {"predicate": "Condition", "action": "Action", "change": "Lasting", "note": "Note"}
_ONE = {"condition": "Condition", "test": "Condition", "event": "Event", "count": "Count"}
_ONE |= {"action": "Action", "change": "Lasting", "trigger": "Line", "frame": "Line"}
_MANY = dict.fromkeys(("body", "otherwise", "first", "declares", "cost", "extra_cost"), "Effect")
_MANY |= dict.fromkeys(("conditions", "tests", "given", "gate", "requires", "payable"), "Condition")
_MANY |= {"events": "Event", "options": "Option", "notes": "Note", "lines": "Line"}
_MANY |= {"items": "Term", "types": "Value"}
_TERMS = {"timing", "players", "label", "outcome", "lasts", "term", "among", "times", "things"}
_TERMS |= {"source", "keyword", "least", "most", "exactly", "X", "A", "B", *EVENT_ROLES}


def is_concept(head: str) -> bool:
    return head not in _CATEGORY_OF


def category_of(head: str) -> str:
    return _CATEGORY_OF.get(head) or _KINDS.get(signatures()[head].kind, "Term")


def part_of(head: str, name: str) -> tuple[str, bool]:
    """What a part holds, and whether it is a list of those."""
    if is_concept(head):
        sorts = signatures()[head].roles[name].sorts
        return "Value" if all(is_text(each) or each == "bool" for each in sorts) else "Term", False
    return _MANY.get(name) or ("Term" if name in _TERMS else _ONE.get(name, "Value")), name in _MANY


def role_of(head: str, name: str) -> Role | None:
    if is_concept(head):
        return signatures()[head].roles[name]
    if name == "types":
        return Role(name, ("CardType",), False, False)
    return EVENT_ROLES.get(name) if head == "Event" else None


def form_of(line: m.Line, stats: int) -> Form:
    """`stats` is how many the game has."""
    form: Form = _Viewing(stats).of(line, False)
    return Form("KeywordLine", {"keyword": form}) if isinstance(line, m.Keyword) else form


class _Viewing(NamedTuple):
    stats: int

    def of(self, node: Any, acting: bool) -> Any:
        if type(node) is tuple:
            return tuple(self.of(each, acting) for each in node)
        if not isinstance(node, m.Node) or isinstance(node, m.Value):
            return Plain(getattr(node, "value", node))
        if isinstance(node, m.Call):
            return self._call(node, acting)
        if isinstance(node, m.Label):
            numbered = "Number" if node.sort == "int" else "Label"
            head = numbered if type(node.name) is int else "Variable"
            return Form(head, {"name": Plain(node.name)})
        inner = not isinstance(node, m.Quote) and (acting or is_acting(node))
        parts = {
            each.name: self.of(part, inner)
            for each in fields(node)
            if each.compare and (part := getattr(node, each.name))
        }
        if isinstance(node, m.Select):
            return _selection(parts)
        if isinstance(node, m.Quote):
            held = (
                e if e.head != "Keyword" else Form("KeywordLine", {"keyword": e})
                for e in parts["lines"]
            )
            parts["lines"] = tuple(held)
        if isinstance(node, m.Pick) and node.by != "all":
            ends: dict[str, Any] = {
                end: parts.pop(end) for end in ("least", "most") if end in parts
            }
            ends = {"exactly": ends["most"]} if ends and node.least == node.most else ends
            unit = Plain(_unit_of(node.label.sort))
            parts["count"] = Form("Count", ends | ({"unit": unit} if ends else {}))
            parts |= {"acting": Plain(acting)} if node.by != "opponent" else {}
        return Form(type(node).__name__, parts)

    def _call(self, node: m.Call, acting: bool) -> Form:
        roles = signatures()[node.concept].roles
        own = {name: self.of(each, acting) for name, each in node.args if name in roles}
        if node.concept == "Stats" and self.stats > len(own):
            own["third"] = Plain(0)
        core = Form(node.concept, own)
        extra = ((name, getattr(node, name, None)) for name in ("outcome", "lasts", "given"))
        more = {n: self.of(e, acting) for n, e in (*node.args, *extra) if e and n not in own}
        if isinstance(node, m.Event):
            lacking = (name for name, role in roles.items() if not (role.optional or name in own))
            own |= dict.fromkeys(lacking, WHATEVER)
            return Form("Event", {"action": core, **more})
        if isinstance(node, m.Do):
            return Form("Step", {"action": core, "acting": Plain(acting), **more})
        return Form("Change", {"change": core, **more}) if isinstance(node, m.Change) else core


WHATEVER = Form("Whatever", {})
"""For a role that an event leaves open."""


def _unit_of(sort: str) -> str:
    """A narrower sort, which a reading does not name, is counted as its base is."""
    bases = (each.__name__ for each in getattr(SORTS.get(sort), "__mro__", ()))
    return next((each for each in (sort, *bases) if each in _UNITS), "other")


def _selection(parts: dict[str, Any]) -> Form:
    tests = parts.pop("tests", None)
    if "side" in parts:
        parts["side"] = Plain(parts["side"].head)
    things: Form = Form("Select", parts) if len(parts) > 1 else parts["source"]
    return Form("Where", {"things": things, "tests": tests}) if tests else things


def line_of(form: Form) -> m.Line:
    if form.head != "KeywordLine":
        ability: m.Ability = settled(_node(form))
        return ability
    keyword: Any = _node(form.parts["keyword"])
    if not isinstance(keyword, m.Keyword):
        raise Malformed(form.span)
    return settled(keyword)


class Malformed(Exception):
    """The words make a tree that is no meaning."""


def _node(form: Any, role: Role | None = None) -> Any:
    if type(form) is tuple:
        return tuple(_node(each, role) for each in form)
    if isinstance(form, Plain):
        return m.Value(form.value, sort=_sort_of(form.value, role))
    head, span = form.head, form.span
    if head in ("Step", "Change", "Event"):
        core = form.parts["change" if head == "Change" else "action"]
        return _acted(form, core)
    if head == "Whatever":
        raise Malformed(span)
    if is_concept(head):
        return call(head, _arguments(form), span)
    if head == "Quote":
        return m.Quote(tuple(map(line_of, form.parts["lines"])), sort="Quotation", span=span)
    if head in ("Label", "Number", "Variable"):
        return m.Label(form.parts["name"].value, span=span)
    if head == "Where":
        things, tests = _node(form.parts["things"]), _node(form.parts["tests"])
        return m.Select(things, tests=tests, span=span)
    given = dict(form.parts)
    given.pop("acting", None)
    if count := given.pop("count", None):
        ends = {end: count.parts.get("exactly", count.parts.get(end)) for end in ("least", "most")}
        given |= {end: each for end, each in ends.items() if each}
    if "side" in given:
        given["side"] = Form(given["side"].value, {})
    frame, kind = given.pop("frame", None), _NODES[head]
    plain = {each.name for each in fields(kind) if str(each.type).startswith(_PLAIN)}
    made: dict[str, Any] = {
        name: each.value
        if name in plain
        else _node(each, role_of(head, name) if name == "types" else None)
        for name, each in given.items()
    }
    made |= {"frame": line_of(frame)} if frame else {}
    if kind is m.Listing:
        return listing(made["items"], "", span)
    sort = {"Keyword": "Keyword", "Anything": made.get("of")}.get(head)
    return kind(**made, span=span, **({"sort": sort} if sort else {}))


def _arguments(form: Form, is_open: bool = False) -> dict[str, Any]:
    said = ((name, each) for name, each in form.parts.items())
    return {
        n: _node(e, role_of(form.head, n))
        for n, e in said
        if not (is_open and e[:2] == WHATEVER[:2])
    }


def _acted(form: Form, core: Form) -> m.Call:
    more = {n: _node(e) for n, e in form.parts.items() if e is not core and n != "acting"}
    args = _arguments(core, form.head == "Event")
    args |= {name: more.pop(name) for name in EVENT_ROLES if name in more}
    if form.head == "Event":
        order = (*signatures()[core.head].roles, *EVENT_ROLES)
        ordered = tuple((name, args[name]) for name in dict.fromkeys(order) if name in args)
        return m.Event(core.head, ordered, **more, span=form.span)
    made: m.Call = replace(call(core.head, args, form.span), **more)
    return made


def _sort_of(value: object, role: Role | None) -> str:
    if isinstance(value, str):
        return next((each for each in role.sorts if is_text(each)), "str") if role else "str"
    return "bool" if isinstance(value, bool) else "int"


def is_text(sort: str) -> bool:
    return getattr(SORTS.get(sort), "__supertype__", SORTS.get(sort)) is str
