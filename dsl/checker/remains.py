"""「当…被摧毁时，将其返回手牌」 takes the card from where its destruction put it."""

from __future__ import annotations

from ..parsing.chinese_forms import FromRemains
from ..program import CTX, Step, call
from .scope import Scope, perform, perform_all


@perform.register
def _from_remains(node: FromRemains, scope: Scope) -> None:
    scope.emit(Step(call("words.remains.follow", CTX)))
    perform_all(node.body, scope.child(possible=None))
