"""An action's arguments, spread over its subjects by code that is written out for its roles."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from .cache import PILES
from .things import Card

_SOURCE = """
def {name}(ctx, {parameters}):
    known, found = ctx.known, []
    if reads := ctx.state.reads:
        reads.aspects |= READS | PILES if known else READS
{wraps}
{loops}
{indent}if known and ({lost}):
{indent}    continue
{indent}if {can}:
{indent}    {then}
    return {result}
"""


def written_out(
    roles: Mapping[str, Any],
    many: Collection[str],
    can: Callable[..., bool] | None,
    asked: Sequence[str],
    reads: int,
    stops: bool,
) -> Callable[..., Any]:
    """A function of the roles, which have these defaults. It lists the combinations of arguments
    that apply, each as its roles; or, if it `stops`, says whether there is one.
    """
    single = [role for role in roles if role not in many]
    value = {role: role if role in many else f"one_{role}" for role in roles}
    row = ", ".join(f"{role!r}: {value[role]}" for role in roles)
    wrap = "    if {0} is not None and type({0}) is not list: {0} = [{0}]"
    loop = "for one_{0} in {0} if type({0}) is list else ({0},):"
    loops = [loop.format(role) for role in single] or ["for _ in (None,):"]
    lost = "type(one_{0}) is Card and known.get(one_{0}, one_{0}.life) != one_{0}.life"
    source = _SOURCE.format(
        name="possible" if stops else "rows",
        parameters=", ".join(f"{role}=defaults[{role!r}]" for role in roles),
        wraps="\n".join(wrap.format(role) for role in roles if role in many),
        loops="\n".join("    " * depth + each for depth, each in enumerate(loops, 1)),
        indent="    " * (len(loops) + 1),
        lost=" or ".join(lost.format(role) for role in single) or "False",
        can=f"can(ctx, {', '.join(value[role] for role in asked)})" if can else "True",
        then="return True" if stops else f"found.append({{{row}}})",
        result="False" if stops else "found",
    )
    names = {"Card": Card, "PILES": PILES, "READS": reads, "can": can, "defaults": roles}
    exec(source, names)
    made: Any = names["possible" if stops else "rows"]
    return made  # type: ignore[no-any-return]
