"""Refuses a meaning that could never work. Cards and clauses, in either language, come here."""

from __future__ import annotations

from .. import meaning as m
from ..context import Context
from ..normal_forms import own_nodes
from .feedback import check_feedback
from .flow import check_flow
from .form import check_form
from .keywords import check_keywords
from .roles import check_roles
from .times import check_times


def check(lines: tuple[m.Line, ...], context: Context) -> None:
    for line in lines:
        inside = own_nodes(line)
        check_form(line, context)
        check_roles(inside, context)
        check_keywords(line, inside, context)
        if isinstance(line, m.Ability):
            check_flow(line, lines, context)
            check_times(line, inside, context)
            check_feedback(inside, context)
        for each in inside:
            if isinstance(each, m.Quote):
                check(each.lines, context.quoted())
            elif isinstance(each, m.Keyword) and each.frame:
                check((each.frame,), context.quoted())
