"""Steps that the text says happen at the same time, or for each player."""

from __future__ import annotations

from cardlang.codegen.program import CTX, Constant, Loop, Name, Step, Wait, call
from cardlang.diagnostics.messages import tr
from cardlang.syntax import nodes

from .scope import Scope, perform, perform_all
from .terms import invoke


@perform.register
def _together(node: nodes.Together, scope: Scope) -> None:
    if scope.static:
        message = tr("nothing says when {text} happens", text=scope.quote(node))
        raise scope.unsupported(node, message)
    batch = Loop("_", call("concepts.effects.all_at_once", CTX))
    scope.emit(batch)
    perform_all(node.body, scope.child(block=batch.body))
    scope.emit(Step(Wait(call("concepts.effects.end_batch", CTX))))


@perform.register
def _each_player(node: nodes.EachPlayer, scope: Scope) -> None:
    acting = call(Name("ctx.acting"), invoke("players", {}), as_user=Constant(True))
    loop = Loop("_", acting)
    scope.emit(loop)
    # What one pass names, X included, is that player's alone.
    perform_all(node.body, scope.apart(block=loop.body, possible=None, declares=None))
