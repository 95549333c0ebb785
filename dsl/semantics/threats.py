"""After 「未解決のダメージの対象になっている場合」, 「そのダメージ」 is that unresolved damage."""

from __future__ import annotations

from typing import Any

from cardlang.codegen.program import CTX, Referent, Step, call
from cardlang.structs import replace, struct
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, plain, rewrite

from .scope import Scope, perform
from .terms import Given, arguments

_NAME = "threats"


@struct
class NameThreats(nodes.Effect):
    """Notes which unresolved effects the condition holds of."""

    condition: nodes.Holds


def answering_threats(effects: nodes.Effects) -> nodes.Effects:
    if not any(is_call(each, "is_threatened") for effect in effects for each in effect.walk()):
        return effects
    return rewrite(effects, _answering)


def _answering(node: Any) -> Any:
    if not (isinstance(node, nodes.If) and isinstance(threat := node.condition, nodes.Holds)):
        return node
    if threat.concept != "is_threatened":
        return node
    body = tuple(_narrowed(each, threat) for each in node.body)
    if body == node.body:
        return node
    return replace(node, body=(NameThreats(threat, span=threat.span), *body))


def _narrowed(effect: nodes.Effect, threat: nodes.Holds) -> nodes.Effect:
    """Only 「…が…を受ける場合」, of the same card and for this カット. 「全ての」 means all."""

    def narrow(node: Any) -> Any:
        if not (isinstance(node, nodes.Pattern) and node.concept == "deal_damage"):
            return node
        if not node.get("damage") or plain(node.get("target")) != plain(threat.get("card")):
            return node
        those = Given(Referent(_NAME), sort="Reason", span=node.span)
        return replace(node, args=(*node.args, ("cause", those)))

    if isinstance(effect, nodes.Lasting) and any(map(_is_the_stack, effect.duration.walk())):
        return rewrite(effect, narrow)
    return effect


def _is_the_stack(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Literal) and node.value == "stack"


@perform.register
def _name_threats(node: NameThreats, scope: Scope) -> None:
    given = arguments(node.condition, scope.child(testing=True))
    found = call("concepts.damage.threats_to", CTX, *given.values())
    scope.emit(Step(found, _NAME, scope.quote(node)))
