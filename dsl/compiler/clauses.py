"""A pack's rule clauses through the passes."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from cardlang.codegen.abilities import lower
from cardlang.codegen.module import Section, game_section
from cardlang.codegen.program import Expr, Function, call, data
from cardlang.codegen.unit import Unit
from cardlang.diagnostics.diagnostic import Diagnostic, Fault, InputError
from cardlang.files.source import Cell
from cardlang.packs.pack import Clause, Pack
from cardlang.semantics.context import Context
from cardlang.semantics.desugar import conditions_of_play
from cardlang.syntax import nodes
from cardlang.syntax.lexer import READING_MARK
from cardlang.syntax.signatures import concepts_of

from .hand_written import declared_for_keyword, of_keywords
from .passes import Meaning, bound, quoting, understood


class Outline(NamedTuple):
    """What compiling a pack's clauses leaves for its cards."""

    names: set[str]
    diagnostics: list[Diagnostic]
    keywords: dict[str, Meaning | None]
    """None for one with a clause that does not compile."""
    riders: dict[str, tuple[nodes.Condition, ...]]
    """The labels that are about their card's own play, each with its conditions."""


def located(fault: Fault, cell: Cell, card: str | None) -> Diagnostic:
    where = cell.locate(fault.span)
    return Diagnostic(fault.code, fault.message, where, card=card, hint=fault.hint)


def context_of(clause: Clause, pack: Pack, outline: Outline) -> Context:
    head = clause.keyword
    keyword, parameters = (head.name, head.parameters) if head else (None, "")
    quote = quoting(clause.cell.value)
    return Context(
        pack.speaking(clause), quote, {}, not head, keyword, parameters, outline.keywords
    )


def meanings(pack: Pack, outline: Outline) -> dict[Clause, Meaning]:
    """Keywords are bound beforehand, since a clause may name one that is defined later."""
    known = outline.keywords
    for clause in (each for each in pack.clauses if each.keyword):
        context = context_of(clause, pack, outline)
        with suppress(Fault):
            tree, meaning = bound(clause.cell.value, context, clause.body)
            if (conditions := conditions_of_play(tree)) is not None:
                outline.riders[str(context.keyword)] = conditions
            known[str(context.keyword)] = (known.get(str(context.keyword)) or ()) + meaning
    found: dict[Clause, Meaning] = {}
    retired = (clause for each in pack.earlier.values() for clause in each.clauses)
    for clause in dict.fromkeys([*pack.clauses, *retired]):
        context = context_of(clause, pack, outline)
        try:
            found[clause] = understood(clause.cell.value, context, clause.body).meaning
        except Fault as fault:
            if clause in pack.clauses:  # A variant may lack the words that a retired one needs.
                outline.diagnostics.append(located(fault, clause.cell, None))
                if context.keyword is None:
                    raise InputError(outline.diagnostics[-1]) from None
                known[context.keyword] = None
    defined = {each.keyword.name for each in pack.clauses if each.keyword}
    for name in (name for name in known if name in defined and known[name] is not None):
        own = (each for each in pack.clauses if each.keyword and each.keyword.name == name)
        known[name] = tuple(line for each in own for line in found[each])
    return found


def translation(meaning: Meaning, pack: Pack) -> list[str]:
    """Clauses that are inherited from a pack in another language are shown by their reading."""
    from cardlang.reading.printer import reading_of

    return [each.removeprefix(READING_MARK) for each in reading_of(meaning, pack)]


def compile_clauses(pack: Pack) -> tuple[Section, Outline]:
    with concepts_of(pack.registry):
        return _compiled(pack)


def _hand_written(pack: Pack, outline: Outline, functions: list[Function]) -> dict[str, list[Expr]]:
    """The keywords that plug-ins define."""
    made: dict[str, list[Expr]] = {}
    for ability, name, parameters in of_keywords(pack):
        context = Context(pack, quoting(""), {}, False, name, parameters, outline.keywords)
        unit = unit_for(pack, "", "keyword", outline.names)
        unit.functions = functions
        declared, meaning = declared_for_keyword(ability, context, unit)
        made.setdefault(name, []).append(declared)
        outline.keywords[name] = (*(outline.keywords.get(name) or ()), meaning)
    return made


def _compiled(pack: Pack) -> tuple[Section, Outline]:
    outline, functions = Outline(set(), [], {}, {}), list[Function]()
    hand_written = _hand_written(pack, outline, functions)
    made: dict[Clause, list[Expr]] = {}
    for clause, meaning in meanings(pack, outline).items():
        head = clause.keyword
        stem = ("" if clause in pack.clauses else "retired_") + ("keyword" if head else "rule")
        unit = unit_for(pack, clause.cell.value, stem, outline.names)
        unit.rule_name, unit.functions = clause.name, functions
        unit.printed = " ".join(translation(meaning, pack)) if clause.language else clause.printed
        optional = pack.lexicon.keywords.get(head.name, head).optional if head else ""
        unit.optional = "".join(e for e in head.parameters if e in optional) if head else ""
        made[clause] = lower(meaning, unit)
    defined = {each.keyword.name for each in pack.clauses if each.keyword}
    markers = [name for name in pack.lexicon.keywords if name not in defined]

    def sorted_out(clauses: list[Clause]) -> tuple[list[Expr], dict[str, list[Expr]]]:
        rules: list[Expr] = []
        keywords: dict[str, list[Expr]] = {name: hand_written.get(name, []) for name in markers}
        for each in clauses:
            into = keywords.setdefault(each.keyword.name, []) if each.keyword else rules
            into += made.get(each, ())
        return rules, keywords

    rules, keywords = sorted_out(pack.clauses)
    editions = {}
    for revision, was in pack.earlier.items():
        old_rules, old = sorted_out(was.clauses)
        spec = {key: item for key, item in was.data.items() if item != pack.data.get(key)}
        changed = {name: old.get(name) for name in keywords if old.get(name) != keywords[name]}
        parts = map(data, (spec, old_rules, changed, was.reread))
        editions[revision] = call("core.corrections.Edition", *parts)
    game = game_section(pack.data, rules, keywords, editions, pack.state_words, pack.registry)
    return Section(pack.name, functions, game), outline


def unit_for(pack: Pack, text: str, prefix: str, names: set[str]) -> Unit:
    reached = pack.lexicon.tables["grammar"].get("reached_by_name", ())
    return Unit(pack.spec, quoting(text), prefix, names, reached_by_name=reached)
