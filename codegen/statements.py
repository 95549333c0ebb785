"""Lowers effects to statements, and gathers the tests that the whole can be carried out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cardlang.runtime.concepts.damage import DAMAGE_TO_ALL
from cardlang.semantics import meaning as m
from cardlang.semantics.labels import named_in, used_in
from cardlang.semantics.normal_forms import ONE, is_call, is_many, items_of, own_nodes, trait
from cardlang.structs import replace
from cardlang.syntax.signatures import is_thing, signatures

from . import program as p
from .expressions import Expressions, invoke, stem_for
from .program import CTX, Branch, Constant, Expr, Lambda, Name, Referent, Step, Wait, call, join
from .unit import fresh

_REFILLS = ("move", "draw", "draw_these", "look_at", "reveal")
"""After one of these, what a later step will find cannot, or must not, be known beforehand."""
_IN_PLACE = {"cancel_destruction", "clear_damage", "turn", "gain_stats", "gain_text", "gain_tag"}
"""These change no card's host, so whether a card can be set after them is known beforehand."""
_NOTHING = p.Group(())


def _declaring(name: str, *args: Expr, **named: Expr) -> p.Invoke:
    return call(f"core.declarations.{name}", *args, **named)


def _deferred(expr: Expr) -> Expr:
    return expr if isinstance(expr, Constant) else Lambda(expr)


@dataclass
class Progress:
    """What the steps so far have done."""

    late: dict[str, Expr | None] = field(default_factory=dict)
    """Names that the body sets, with how to work each out beforehand if that can be done."""
    causes: set[str] = field(default_factory=set)
    acted_on: set[m.Term] = field(default_factory=set)
    has_begun: bool = False


@dataclass
class Statements:
    """Writes into one block."""

    terms: Expressions
    uses: Counter[m.Label]
    """How often the whole ability uses each label."""
    lower_part: Callable[[Statements, Any], Expr]
    """Lowers a lasting, delayed or replacing part to a call."""
    block: list[p.Statement] = field(default_factory=list)
    progress: Progress = field(default_factory=Progress)
    picks: dict[m.Label, m.Pick] = field(default_factory=dict)
    possible: list[Expr] | None = None
    """Tests that the whole effect can be carried out. None for a part that may fail alone."""
    provisos: list[Expr] | None = None
    """Declarations, where the steps are sure to be tried."""
    outcomes: list[tuple[m.Label, m.Term | None]] | None = None
    """Where a later step depends on these: what each did, and how many it should have."""
    has_targets: bool = False
    is_cost: bool = False
    paying: bool = False
    lenient: bool = False
    amending: bool = False

    def inner(self, **changes: Any) -> Statements:
        return replace(self, **{"block": [], **changes})

    def lowered(self, effects: m.Effects) -> list[p.Statement]:
        for index, each in enumerate(effects):
            if isinstance(each, m.Pick):
                self._pick(each, effects[index + 1 :])
            elif isinstance(each, m.Block | m.OneOf) and not isinstance(each, m.Keep | m.Intercept):
                self._compound(each)
            else:
                self._simple(each)
        return self.block

    def early(self, value: Expr) -> Expr | None:
        """The value as it can be worked out before the body runs, if it can."""
        late = self.progress.late
        names = [e.name for e in value.walk() if type(e) is Referent and e.name in late]
        if any(late[name] is None for name in names):
            return None
        known = {Referent(name): late[name] for name in names}
        return value.rewrite(known.get) if names else value  # type: ignore[arg-type]

    def require(self, test: Expr) -> None:
        if self.possible is not None and (early := self.early(test)):
            self.possible.append(early)

    def _comment(self, node: m.Node) -> str:
        return self.terms.unit.quote(node.span)

    def _set(self, name: str, value: Expr, node: m.Node, pure: bool = False) -> None:
        self.block.append(Step(value, name, self._comment(node)))
        self.progress.late[name] = self.early(value) if pure else None

    def declaration(self, node: m.Effect) -> Expr:
        """Of what is settled on play."""
        terms = self.terms
        if isinstance(node, m.Let):
            return _declaring("Fixed", Constant("X"), Lambda(terms.of(node.term)))
        if isinstance(node, m.PickNumber):
            ends = {"least": node.least, "most": node.most}
            bounds = {end: _deferred(terms.of(each)) for end, each in ends.items() if each}
            return _declaring("PickNumber", Constant("X"), **bounds)
        assert isinstance(node, m.Pick)
        among, self.picks[node.label] = Lambda(terms.many(node.among)), node
        limits = {"least": terms.count(node.least, 0), "most": terms.count(node.most, None)}
        counts = (
            {} if node.least == node.most == ONE else {k: _deferred(e) for k, e in limits.items()}
        )
        return _declaring("Target", Constant(terms.pick_name(node)), among, **counts)

    # Picks

    def _pick(self, node: m.Pick, rest: m.Effects) -> None:
        terms, self.picks[node.label] = self.terms, node
        user = next((each for each in rest if node.label in used_in(each)), None)
        options = terms.many(node.among)
        options = _declaring("targetable", CTX, options) if node.targeted else options
        if node.by == "all":
            return self._set(terms.pick_name(node), options, node, pure=True)
        is_late = any(trait(each, "on_resolution") for each in node.among.walk())
        tester = replace(self, possible=None) if is_late else self._tester(user)
        if isinstance(user, m.Do | m.Change) and user.get("host") == node.label:
            tester.require(_declaring("enough", CTX, terms.many(node.among)))
        options = self._usable(options, node.label, user)
        least, most = terms.count(node.least, 0), terms.count(node.most, None)
        picked: Expr
        if node.by == "order":
            most = most if node.most else call(Name("len"), options)
            count = Wait(_declaring("how_many", CTX, terms.count(node.least, 1), most))
            picked = invoke("first", {"options": options, "count": count})
        elif node.by == "chance":
            picked = _declaring("at_random", CTX, options, most)
        else:
            named: dict[str, Expr] = {"strict": Constant(False)} if self.lenient else {}
            flags = {"shows": node.shows, "targets": node.targeted}
            named |= {name: Constant(True) for name, is_so in flags.items() if is_so}
            named |= {"by": Name("ctx.opponent")} if node.by == "opponent" else {}
            bounds = () if node.least == node.most == ONE else (least, most)
            picked = Wait(_declaring("choose", CTX, options, *bounds, **named))
        needed = least if node.least and node.by != "order" else Constant(1)
        enough = (
            ("can_supply", options, needed) if self.paying else ("enough", CTX, options, needed)
        )
        tester.require(_declaring(*enough))
        self._set(terms.pick_name(node), picked, node)

    def _tester(self, step: m.Effect | None) -> Statements:
        """Itself, or one that tests nothing where the step's cards are not known beforehand."""
        is_blind = isinstance(step, m.Do) and not self.progress.causes.isdisjoint(_REFILLS)
        return replace(self, possible=None) if is_blind and not self.paying else self

    def _usable(self, options: Expr, label: m.Label, step: m.Effect | None) -> Expr:
        """A pick on resolution is among the things that its step applies to."""
        if not isinstance(step, m.Do | m.Change) or not signatures()[step.concept].has("can"):
            return options
        (role, subject), *rest = step.args
        if step.get("host") == label and all(e in self.terms.labels for e in used_in(subject)):
            others = replace(step, args=tuple(arg for arg in step.args if arg[0] != "host"))
            args = self.terms.arguments(others) | {"host": Name("host")}
            return p.Filter("host", options, invoke(step.concept, args, "possible"))
        is_simple = not any(isinstance(e, m.Select | m.Label) for e in own_nodes(tuple(rest)))
        if label not in items_of(subject) or not is_simple:
            return options
        args = self.terms.arguments(replace(step, args=tuple(rest)))
        return invoke(step.concept, {role: options} | args, "among")

    # Steps

    def _simple(self, node: m.Effect) -> None:
        terms, comment = self.terms, self._comment(node)
        match node:
            case m.Let(label, term) if label.name == "X":
                value: Expr = call(Name("max"), terms.of(term), Constant(0))
                unset = p.Operation("==", (Referent("X"), _NOTHING))
                step = Step(value, "X", comment)
                self.block.append(Branch(unset, [step]) if node.unless_named else step)
                self.progress.late["X"] = self.early(terms.of(term))
            case m.Let(label, term):
                value = terms.many(term) if is_thing(term.sort) else terms.of(term)
                terms.definitions[label] = term
                self._set(terms.name(label, stem_for(term, False)), value, node, pure=True)
            case m.Do():
                self._do(node)
            case m.Change(lasts=None):
                self.block.append(Step(invoke(node.concept, terms.arguments(node)), None, comment))
            case m.Change():
                self._change(node)
            case m.Forbid(event):
                test = Lambda(terms.apart().event(event), "ctx, event")
                ban = call("core.changes.forbid", CTX, Constant(event.concept), test)
                self.block.append(Step(ban, comment=comment))
            case m.Require():
                self.require(terms.of(node.condition))
            case m.Intercept():
                self.lower_part(self, node)
            case m.Keep() | m.Delay():
                about = node.body if isinstance(node, m.Keep) else node.trigger.events
                for label in (e for e in dict.fromkeys(used_in(about)) if e in self.picks):
                    self.require(_declaring("enough", CTX, terms.of(label)))
                self._done(node, self.lower_part(self, node), "lasting")

    def _do(self, node: m.Do) -> None:
        signature, done, tester = signatures()[node.concept], self.progress, self._tester(node)
        args, subject = self.terms.arguments(node), node.subject
        for top in (self.terms.definitions.get(each, each) for _, each in node.args):
            if is_call(top, "first") and (self.paying or self._needs_whole(node, top)):
                cards, count = self.terms.arguments(top).values()  # type: ignore[arg-type]
                enough = (
                    ("can_supply", cards) if self.paying else ("enough", CTX, self.terms.of(top))
                )
                tester.require(_declaring(*enough, count))
        has_things = subject is not None and is_thing(subject.sort)
        is_unmoved = node.get("host") is not None and done.causes <= _IN_PLACE
        if is_unmoved or subject not in done.acted_on:
            if self.paying or has_things or signature.has("can"):
                tester.require(invoke(node.concept, args, "allowed" if self.paying else "possible"))
        opens = signature.trait("payment") and self.paying and not (done.causes or self.is_cost)
        is_lax = not self.terms.unit.spec.options.get("all_or_nothing")
        if self.provisos is not None and (signature.trait("essential") or (opens and is_lax)):
            if allowed := self.early(invoke(node.concept, args, "allowed")):
                self.provisos.append(_declaring("Provided", Lambda(allowed)))
        done.acted_on |= {subject} if has_things else set()
        done.causes.add(node.concept)
        picks = [self.picks[e] for e in used_in(subject) if e in self.picks]
        if node.concept == "deal_damage" and any(each.by == "all" for each in picks):
            done.causes |= {DAMAGE_TO_ALL} if self.has_targets else set()
        self._done(node, Wait(invoke(node.concept, args)), node.concept)

    def _needs_whole(self, node: m.Do, top: Any) -> bool:
        """Where effects are all or nothing, 「上のカード3枚」 needs a pile that holds three."""
        is_strict = self.terms.unit.spec.options.get("all_or_nothing") and not self.lenient
        return bool(is_strict and top.get("count") != ONE and not trait(node, "only_shows"))

    def _change(self, node: m.Change) -> None:
        args, (role, subject) = self.terms.arguments(node), node.args[0]
        # What an earlier step acts on may not fit its description until that step is done.
        source = getattr(self.terms.definitions.get(subject, subject), "source", None)
        if self.progress.acted_on.isdisjoint((subject, source)):
            self.require(invoke(node.concept, {role: args[role]}, "possible"))
        self.progress.causes.add(node.concept)
        self._done(node, invoke(node.concept, args, lasts=self.terms.of(node.lasts)), node.concept)

    def _done(self, node: m.Effect, value: Expr, stem: str) -> None:
        label = getattr(node, "outcome", None)
        if self.outcomes is not None:
            label = label or m.Label(-1 - len(self.terms.labels))
            self.uses[label] += 1
            self.outcomes.append((label, self._wanted(node)))
            value = value if isinstance(node, m.Call) or not self.lenient else p.Group((value,))
        if label:
            self._set(self.terms.name(label, f"{stem}_outcome"), value, node)
        else:
            self.block.append(Step(value, comment=self._comment(node)))
        self.progress.has_begun = True

    def _wanted(self, node: m.Effect) -> m.Term | None:
        """How many things a step must be done to, if it is to count as done."""
        if self.lenient or not isinstance(node, m.Do) or not node.args:
            return None
        if trait(node, "yields") and node.get("count"):
            return None if node.concept != "draw" else node.subject
        top: Any = self.terms.definitions.get(node.subject)
        pick = self.picks.get(node.subject)
        return top.get("count") if is_call(top, "first") else pick.least if pick else None

    # Blocks

    def _compound(self, node: m.Block | m.OneOf) -> None:
        """A name that it may leave unset, and that later text uses, starts empty."""
        terms, at, known = self.terms, len(self.block), set(self.terms.labels)
        self._block(node)
        if isinstance(node, m.Then | m.Together | m.Follow | m.Bill | m.Utmost):
            return
        inside = Counter(used_in(node))
        for label in [e for e in terms.labels if e not in known and self.uses[e] > inside[e]]:
            name = terms.labels[label]
            first = node.first if isinstance(node, m.IfDone) and not node.otherwise else ()
            if not isinstance(name, Referent) or label in _sure(first):
                continue
            if isinstance(node, m.Repeat | m.ForEach | m.As) and _may_repeat(node):
                # Within it a name is this pass's; after it, all of them.
                loop: Any = self.block[-1]
                total = Referent(terms.name(label, f"every_{name.name}"))
                loop.body.insert(0, Step(_NOTHING, name.name))
                loop.body.append(Step(p.Operation("+", (total, name)), total.name))
                name = total
            self.block.insert(at, Step(_NOTHING, name.name))
            self.progress.late[name.name] = None

    def _block(self, node: m.Block | m.OneOf) -> None:
        terms, comment, block = self.terms, self._comment(node), self.block
        doubtful: dict[str, Any] = {"possible": None, "provisos": None}
        match node:
            case m.If():
                test = terms.of(node.condition)
                then = self.inner(**doubtful).lowered(node.body)
                otherwise = self.inner(**doubtful).lowered(node.otherwise)
                block.append(Branch(test, then, otherwise, comment))
            case m.Then():
                replace(self, possible=None).lowered(node.body)
            case m.Utmost():
                replace(self, lenient=True, **doubtful).lowered(node.body)
            case m.Follow():
                later = {"later": Constant(True)} if node.later else {}
                block.append(Step(call("concepts.movement.follow", CTX, **later)))
                replace(self, possible=None).lowered(node.body)
            case m.Together():
                batch = call("concepts.effects.all_at_once", CTX)
                block.append(p.Loop("_", batch, self.inner().lowered(node.body)))
                block.append(Step(Wait(call("concepts.effects.end_batch", CTX))))
            case m.Repeat():
                times = call(Name("range"), terms.of(node.times))
                body = self.inner(lenient=True, **doubtful).lowered(node.body)
                block.append(p.Loop("_", times, body, comment))
            case m.ForEach():
                singly = p.Filter("one", terms.many(node.among), item=p.Group((Name("one"),)))
                self.progress.late[name := terms.name(node.label, "each")] = None
                body = self.inner(lenient=True, **doubtful).lowered(node.body)
                block.append(p.Loop(f"ctx.the.{name}", singly, body, comment))
            case m.As():
                self.acting(terms.of(node.players), node.as_own, node.body, comment)
            case m.May():
                self._may(node)
            case m.IfDone():
                self._if_done(node)
            case m.OneOf():
                self._one_of(node)
            case m.Bill():
                replace(self, paying=True)._bill(node)

    def acting(self, players: Expr, as_own: bool, effects: m.Effects, comment: str) -> None:
        turns = call(Name("ctx.acting"), players, **({"as_user": Constant(True)} if as_own else {}))
        inner = self.inner(possible=[], provisos=None, lenient=as_own or self.lenient)
        self.block.append(p.Loop("_", turns, inner.lowered(effects), comment))
        if inner.possible:
            self.require(call(Name("any"), p.Filter("_", turns, item=join("and", inner.possible))))

    def _asked_now(self) -> Statements:
        """For a part that is tested when its question is asked, when all before it is known."""
        return self.inner(possible=[], provisos=None, progress=Progress())

    def _absorb(self, part: Statements) -> None:
        self.progress.late |= dict.fromkeys(part.progress.late)
        self.progress.causes |= part.progress.causes
        self.progress.acted_on |= part.progress.acted_on
        self.progress.has_begun |= part.progress.has_begun

    def _may(self, node: m.May) -> None:
        inner = self._asked_now()
        inner.progress.acted_on = set(self.progress.acted_on)
        is_first = not self.progress.has_begun
        picks = [inner.declaration(e) for e in node.body if isinstance(e, m.PickNumber)]
        body = inner.lowered(node.body[len(picks) :])
        tests, otherwise = inner.possible or [], list[p.Statement]()
        if picks:
            steps = (CTX, p.data(picks), Lambda(join("and", tests)))
            body.insert(0, Step(Wait(_declaring("declare", *steps))))
            tests, otherwise = [_declaring("can_declare", *steps)], [Step(Constant(0), "X")]
        if self.amending and is_first:
            otherwise.append(Step(call("core.actions.carry_on", CTX)))
        self._absorb(inner)
        asked = join("and", [*tests, Wait(_declaring("may", CTX))])
        self.block.append(Branch(asked, body, otherwise, self._comment(node)))

    def _if_done(self, node: m.IfDone) -> None:
        outcomes: list[tuple[m.Label, m.Term | None]] = []
        first = replace(self, outcomes=outcomes)
        if node.otherwise:  # It is done if it can be done whole, and otherwise left.
            first = first.inner(possible=[], provisos=None)
        first.lowered(node.first)
        done = []
        for label, wanted in outcomes:
            self.uses[label] -= 1
            name = self.terms.of(label)
            is_counted = wanted not in (None, ONE) and all(e.name == "X" for e in used_in(wanted))
            size = (call(Name("len"), name), self.terms.of(wanted)) if is_counted else None
            done.append(join("and", [name, p.Operation(">=", size)]) if size else name)
        if node.otherwise:
            unset = [Step(_NOTHING, self.terms.of(label).name) for label, _ in outcomes]  # type: ignore[attr-defined]
            self.block.append(Branch(join("and", first.possible or []), first.block, [*unset]))
        kinds = set(map(type, own_nodes(node.first)))
        is_sure = not node.otherwise and m.May not in kinds
        then = self.inner(possible=self.possible if is_sure else None, provisos=None)
        ways = (
            then.lowered(node.body),
            self.inner(possible=None, provisos=None).lowered(node.otherwise),
        )
        self.block.append(Branch(join("or" if m.OneOf in kinds else "and", done), *ways))

    def _one_of(self, node: m.OneOf) -> None:
        name, before = fresh("option", self.terms.taken), self.progress
        is_blind = not before.causes.isdisjoint(_REFILLS)
        is_blind = is_blind or not before.acted_on.isdisjoint(own_nodes(node))
        tests, branches, parts = [], [], [self._asked_now() for _ in node.options]
        for number, (option, inner) in enumerate(zip(node.options, parts, strict=True), 1):
            asked = [self.terms.of(option.condition)] if option.condition else []
            body = inner.lowered(option.body)
            tests.append(join("and", [*asked, *(inner.possible or ())]))
            branches.append(Branch(p.Operation("==", (Referent(name), Constant(number))), body))
        if not is_blind:
            self.require(join("or", tests))
        for inner in parts:
            self._absorb(inner)
        offers = (
            p.data((test, each.words)) for test, each in zip(tests, node.options, strict=True)
        )
        self.block += [Step(Wait(_declaring("which", CTX, *offers)), name), *branches]
        before.late[name] = None

    def _bill(self, node: m.Bill) -> None:
        unit, symbols = self.terms.unit, "mechanics.symbol_costs"
        if "symbol_costs" not in unit.spec.mechanics:
            self.lowered(node.body)
            return
        paid: Any = [each for each in node.body if is_call(each, "pay_symbols")]
        rest = tuple(each for each in node.body if each not in paid)
        owed: list[Expr] = [call(f"{symbols}.fee", CTX)] if self.is_cost and unit.resolves else []
        owed += [self.terms.of(each.subject) for each in paid]
        picks = (
            e
            for e in rest
            if isinstance(e, m.Pick) and e.least and not named_in(rest) & set(used_in(e))
        )
        others = [(self.terms.many(each.among), self.terms.of(each.least)) for each in picks]
        bill = (
            CTX,
            join("+", owed) if owed else Constant(""),
            *([p.data(others)] if others else []),
        )
        if owed or len(others) > 1:
            self.require(call(f"{symbols}.can_settle", *bill))
        if owed:
            self._done(node, Wait(call(f"{symbols}.settle", *bill)), "payment")
        self.lowered(rest)


def _sure(effects: m.Effects) -> set[m.Label]:
    """The labels that these steps name, whatever happens."""
    return named_in(tuple(each for each in effects if not isinstance(each, m.Block | m.OneOf)))


def _may_repeat(node: m.Repeat | m.ForEach | m.As) -> bool:
    return (
        not isinstance(node, m.As)
        or node.as_own
        or (is_many(node.players) and type(node.players) is not m.Label)
    )
