"""Whether a text speaks of its card as one that is set on another."""

from __future__ import annotations

from . import meaning as m
from .normal_forms import THIS, is_call, own_nodes

ANY_HOST = ""


def hosts_spoken_of(line: m.Line) -> list[str]:
    """The types that it gives its host. `ANY_HOST` is for a host or a group of no stated type."""
    found: list[str] = []
    for node in own_nodes(line):
        if isinstance(node, m.Select):
            if any(_is_host(each) for each in node.tests):
                found += (str(each.value) for each in node.types)
        elif isinstance(node, m.Holds | m.Apply) and node.subject == THIS:
            found += [ANY_HOST] if is_call(node, "is_set_on", "set_group", "host_of") else []
        elif isinstance(node, m.Event) and is_call(node, "attach") and node.subject == THIS:
            found += [ANY_HOST] if node.get("host") else []
    return list(dict.fromkeys(found))


def _is_host(test: m.Condition) -> bool:
    return test == m.Holds("is_set_on", (("card", THIS), ("host", m.It())))
