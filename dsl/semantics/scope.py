"""What the checker knows at one point of one ability."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import singledispatch
from typing import TYPE_CHECKING, Any

from cardlang.codegen.program import Constant, Expr, Function, Name, Referent, Statement, Step
from cardlang.diagnostics.diagnostic import Fault, Span
from cardlang.diagnostics.messages import tr
from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.signatures import signatures

if TYPE_CHECKING:
    from cardlang.packs.pack import Pack


@dataclass
class Unit:
    """One text being checked: a card's, or a rule clause."""

    pack: Pack
    text: str
    prefix: str
    """Its functions' names start with this."""
    fields: Mapping[str, str] = field(default_factory=dict)
    is_rule: bool = False
    rule_name: str | None = None
    printed: str | None = None
    """What its ability is known by, if not by its own text."""
    keyword: str | None = None
    parameters: str = ""
    functions: list[Function] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    selections: dict[Expr, Name] = field(default_factory=dict)

    def quote(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def fresh(self, stem: str) -> str:
        name, number = stem, 1
        while name in self.names:
            number += 1
            name = f"{stem}_{number}"
        self.names.add(name)
        return name


@dataclass
class Mention:
    """Something that later text can refer back to."""

    term: nodes.Term
    value: Expr
    step: Step | None = None
    """Where its value is worked out. It is given a name when first referred to."""
    via: str | None = None
    """The action that it is the outcome of."""
    at: int = 0
    vague: bool = False
    """It only described another noun, so there is no saying which one その would mean."""


@dataclass
class Facts:
    """What is found out about a whole ability while its parts are checked."""

    stem: str
    shared: set[nodes.Term] = field(default_factory=set)
    """Terms that stand again as a topic or omitted argument."""
    definitions: dict[str, nodes.Define] = field(default_factory=dict)
    limits: dict[str, nodes.Limit] = field(default_factory=dict)
    used_variables: set[str] = field(default_factory=set)
    free_x: bool = False
    untargeted: bool = False
    last_reference: int = 0
    """Where the last phrase that refers back ends."""
    late: dict[str, Expr | None] = field(default_factory=dict)
    """Names set by the body, with how to work each out beforehand if that can be done."""
    set_in: dict[str, list[list[Statement]]] = field(default_factory=dict)
    """For an X that the body works out, the blocks that do."""
    causes: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    acted_on: set[Expr] = field(default_factory=set)


@dataclass
class Scope:
    unit: Unit
    facts: Facts
    static: bool = False
    """Continuous text: it may ask nothing and do nothing."""
    block: list[Statement] | None = None
    """Where statements go. None inside a bare test."""
    within: tuple[list[Statement], ...] = ()
    """The blocks around that one."""
    mentions: list[Mention] = field(default_factory=list)
    named: dict[tuple[Span, nodes.Term], Mention] = field(default_factory=dict)
    variables: set[str] = field(default_factory=set)
    declares: list[Expr] | None = None
    """What is settled on play. None where every choice waits for resolution."""
    picks: list[Expr] | None = None
    """Where nothing is settled on play, a free X is picked here."""
    possible: list[Expr] | None = None
    """Tests that the whole effect can be carried out. None for a part that may fail alone."""
    layers: set[Any] = field(default_factory=set)
    outcomes: list[Mention] = field(default_factory=list)
    lasting: nodes.Lasting | None = None
    it: Expr | None = None
    depth: int = 0
    testing: bool = False
    """Inside a condition, a count is a count and picks nothing."""
    paying: bool = False
    looping: bool = False
    utmost: bool = False
    """As many are picked as the count allows, or as there are."""
    agent: nodes.Term | None = None
    amending: str | None = None
    """The kind of event that is being replaced or amended."""
    selects_from: str | None = None
    setups: tuple[Scope, ...] = ()
    """In a lasting or delayed effect: the scopes that set it up, the outermost first."""

    def child(self, **changes: Any) -> Scope:
        if "block" in changes and self.block is not None:
            changes["within"] = (*self.within, self.block)
        return replace(self, **changes)

    def may_have_skipped(self, name: str) -> bool:
        """Whether a variable is worked out only in branches that need not have run."""
        blocks = self.facts.set_in.get(name)
        if not blocks or self.block is None or self.static:
            return False
        return not any(each is here for each in blocks for here in (*self.within, self.block))

    def apart(self, **changes: Any) -> Scope:
        """A scope whose names are not known outside it."""
        own: dict[str, Any] = {"mentions": list(self.mentions), "named": dict(self.named)}
        own["variables"] = set(self.variables)
        return self.child(**own | changes)

    def fault(self, code: str, node: nodes.Node, message: str, hint: str | None = None) -> Fault:
        return Fault(code, node.span, message, hint)

    def unsupported(self, node: nodes.Node, message: str) -> Fault:
        return self.fault("unsupported", node, message)

    def quote(self, node: nodes.Node) -> str:
        return self.unit.quote(node.span)

    def emit(self, statement: Statement) -> None:
        assert self.block is not None
        self.block.append(statement)

    def fresh(self, stem: str) -> str:
        name, number = stem, 1
        while name in self.facts.names:
            number += 1
            name = f"{stem}_{number}"
        self.facts.names.add(name)
        return name

    def mention(self, term: nodes.Term, value: Expr, step: Step | None = None) -> Mention:
        """Note a thing's value as it is now, in case later text refers to it."""
        settled = isinstance(value, Referent | Name)
        if step is None and not (self.static or self.block is None or settled):
            self.emit(step := Step(value, comment=self.quote(term), pure=True))
        found = Mention(term, value, step, at=term.span.end)
        self.mentions.append(found)
        return found

    def recall(self, mention: Mention) -> Expr:
        step = mention.step
        # A running total is pure, but cannot be worked out again from the mention's value.
        pure = step is not None and step.pure and step.operator != "+="
        if step is None or (self.block is None and pure):
            return mention.value if step is None or step.target is None else Referent(step.target)
        if step.target is None:
            stem = f"{mention.via}_outcome" if mention.via else name_for(mention.term)
            step.target = self.fresh(stem)
            self.facts.late[step.target] = self.early(mention.value) if pure else None
        return Referent(step.target)

    def settle(self, stem: str, value: Expr, node: nodes.Node) -> Expr:
        """Keep a value as it is now, for an effect that applies later."""
        name = self.fresh(stem)
        self.emit(Step(value, name, self.quote(node)))
        self.facts.late[name] = None
        return Referent(name)

    def early(self, value: Expr) -> Expr | None:
        """The value as it can be worked out before the body runs, if it can."""
        late = self.facts.late
        names = [
            each.name for each in value.walk() if isinstance(each, Referent) and each.name in late
        ]
        if any(late[name] is None for name in names):
            return None
        if not names:
            return value
        return value.rewrite(
            lambda each: late.get(each.name) if isinstance(each, Referent) else None
        )

    def require(self, test: Expr) -> None:
        if self.possible is not None and (early := self.early(test)):
            self.possible.append(early)

    def hoist(
        self, suffix: str, body: list[Statement], node: nodes.Node, declaration: Any = None
    ) -> Name:
        name = self.unit.fresh(f"{self.facts.stem}_{suffix}" if suffix else self.facts.stem)
        if declaration:
            printed = ("printed", Constant(self.unit.printed or self.quote(node)))
            declaration = replace(declaration, named=(*declaration.named, printed))
        self.unit.functions.append(Function(name, body, self.quote(node), declaration))
        return Name(name)


def concept_name(concept: str, method: str = "") -> Name:
    return Name(concept + (f".{method}" if method else ""), signatures()[concept].module)


def types_of(term: nodes.Term | None) -> set[str]:
    """The card types that a term's head noun names."""
    if isinstance(term, nodes.Same):
        return types_of(term.term)
    if isinstance(term, nodes.Ref):
        return types_of(term.like)
    if isinstance(term, nodes.Listing):
        return set().union(*map(types_of, term.items))
    if not isinstance(term, nodes.Select):
        return set()
    calls = (node for each in term.kind for node in each.walk() if isinstance(node, nodes.Holds))
    kinds = (each.get("kind") for each in calls if signatures()[each.concept].trait("type_test"))
    return {kind.value for kind in kinds if isinstance(kind, nodes.Literal)} or types_of(
        term.source
    )


def name_for(term: nodes.Term) -> str:
    kinds = types_of(term)
    kind = min(kinds).lower() if len(kinds) == 1 else ""
    stem = kind if re.fullmatch(r"[a-z]+", kind) else term.sort.lower()
    quantity = term.quantity if isinstance(term, nodes.Select) else None
    several = quantity and quantity.most != nodes.Literal(1, sort="int")
    return stem + "s" if several or stem in ("class", "pass", "global") else stem


@singledispatch
def value(node: nodes.Node, scope: Scope) -> Expr:
    """A term or condition as an expression."""
    raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))


@singledispatch
def perform(node: nodes.Node, scope: Scope) -> None:
    """Add an effect's statements to the scope's block."""
    raise scope.unsupported(node, tr("{text} cannot be used here", text=scope.quote(node)))


def perform_all(effects: nodes.Effects, scope: Scope) -> None:
    for effect in effects:
        perform(effect, scope)
