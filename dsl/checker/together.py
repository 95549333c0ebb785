"""Steps that the text says happen at the same time, or for each player."""

from __future__ import annotations

from .. import nodes
from ..messages import tr
from ..program import CTX, Loop, Step, Wait, call
from .scope import Scope, perform, perform_all


@perform.register
def _together(node: nodes.Together, scope: Scope) -> None:
    if scope.static:
        message = tr("nothing says when {text} happens", text=scope.quote(node))
        raise scope.unsupported(node, message)
    batch = Loop("_", call("words.batches.all_at_once", CTX))
    scope.emit(batch)
    perform_all(node.body, scope.child(block=batch.body))
    scope.emit(Step(Wait(call("words.batches.end_batch", CTX))))


@perform.register
def _each_player(node: nodes.EachPlayer, scope: Scope) -> None:
    everyone = nodes.Select(nodes.Apply("players", sort="Player"), sort="Player", span=node.span)
    perform(nodes.As(everyone, body=node.body, span=node.span), scope)
