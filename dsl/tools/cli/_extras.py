"""Commands whose libraries are installed only on request."""

from __future__ import annotations

from importlib.util import find_spec

from cardlang.diagnostics.messages import tr

from ._output import complain


def lacks_extra(extra: str, *modules: str) -> bool:
    """Whether an extra is missing, once the user has been told what to install."""
    if all(map(find_spec, modules)):
        return False
    complain(tr("error: this command needs the {extra} extra", extra=extra))
    complain(tr('  = hint: in a checkout of cardlang, run pip install ".[{extra}]"', extra=extra))
    return True
