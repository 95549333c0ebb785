"""The costs before 「→」, which must all be payable together."""

from __future__ import annotations

from cardlang.codegen.program import CTX, Constant, Expr, Step, Wait, call, data, join
from cardlang.syntax import nodes

from .scope import Mention, Scope, perform, perform_all, value
from .selections import candidates

_SYMBOLS = "mechanics.symbol_costs"


@perform.register
def _bill(node: nodes.Bill, scope: Scope) -> None:
    spec = scope.unit.pack.spec
    kind = spec.types.get(scope.unit.fields.get("type", ""))
    with_fee = scope.paying and kind is not None and not kind.stays
    scope = scope.child(paying=True)
    if "symbol_costs" not in spec.mechanics:
        perform_all(node.body, scope)
        return
    paid = [e for e in node.body if isinstance(e, nodes.Do) and e.concept == "pay_symbols"]
    rest = tuple(each for each in node.body if each not in paid)
    owed = [call(f"{_SYMBOLS}.fee", CTX)] if with_fee else []
    symbols = [*owed, *(value(each.args[0][1], scope) for each in paid)]
    others = [taken for each in rest if (taken := _cards_taken(each, scope))]
    if symbols or len(others) > 1:
        bill = (CTX, join("+", symbols) if symbols else Constant(""))
        bill_of = (*bill, data(others)) if others else bill
        scope.require(call(f"{_SYMBOLS}.can_settle", *bill_of))
    if symbols:
        step = Step(Wait(call(f"{_SYMBOLS}.settle", *bill_of)), comment=scope.quote(node))
        scope.emit(step)
        scope.outcomes.append(Mention(nodes.Term(), step.value, step, "payment"))
    perform_all(rest, scope)


def _cards_taken(cost: nodes.Effect, scope: Scope) -> tuple[Expr, Expr] | None:
    term = cost.args[0][1] if isinstance(cost, nodes.Do) and cost.args else None
    if isinstance(term, nodes.Select) and term.quantity and term.quantity.least:
        inner = scope.apart(block=None)
        return candidates(term, inner), value(term.quantity.least, inner)
    return None
