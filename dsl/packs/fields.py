"""Checks a card's fields against its game, and settles their spelling."""

from __future__ import annotations

import re
from itertools import islice, product

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr
from cardlang.files.limits import MAX_NUMBER
from cardlang.files.source import SourceCard
from cardlang.runtime.core.printed import fold, split_tags
from cardlang.runtime.core.spec import FieldSpec

from .pack import Pack

_NUMBER = r"[+-]?\d{1,7}"
_LONGEST_TAG = 100
_MOST_LISTED = 30
_ATOM = re.compile(r"\[[^\]\[\\^]+\]|[^\]\[\\(){}.*+?^$]")
_RANGE = re.compile("(.)-(.)")


def check_fields(card: SourceCard, pack: Pack) -> tuple[dict[str, str], list[Diagnostic]]:
    spec = pack.spec
    fields = {"id": card.id} | ({"name": card.get("name")} if card.get("name") else {})
    diagnostics: list[Diagnostic] = []

    def refuse(name: str, message: str, hint: str | None = None) -> None:
        where = card.cells[name].whole() if name in card.cells else card.location
        diagnostics.append(Diagnostic("field", message, where, card=card.id, hint=hint))

    typed = fold(card.get("type")).strip()
    if kind := pack.type_named(typed):
        fields["type"] = kind
    elif typed or card.played_text:
        message = (
            tr("{type} is not a card type", type=typed) if typed else tr("the card has no type")
        )
        refuse("type", message, tr("the types are {types}", types=", ".join(spec.types)))
    for name, field in spec.fields.items():
        if (
            name in card.cells
            and field.kind != "rules"
            and (value := _usual(pack.lexicon.own(card.get(name)), field))
        ):
            fields[name] = value
            if not _is_valid(value, field):
                message = tr("{value} is not a valid {field}", value=card.get(name), field=name)
                refuse(name, message, _allowed(field))
            elif shapes := pack.lexicon.whole_tags.get(name):
                for tag in split_tags(value, field):
                    if len(parts := _parts(tag, shapes)) > 1:
                        message = tr(
                            "{tag} is {count} traits run together", tag=tag, count=len(parts)
                        )
                        refuse(name, message, tr("write {text}", text=" ".join(parts)))
    return fields, diagnostics


def _allowed(field: FieldSpec) -> str:
    """What a value may be: listed if its pattern is a short list, and else as the pattern."""
    pattern = field.pattern
    if field.kind == "number" and pattern in ("", r"\d+"):
        least = 0 if pattern else -MAX_NUMBER
        return tr("write a whole number from {least} to {most}", least=least, most=MAX_NUMBER)
    if not (values := _listed(pattern)):
        return tr("it must match the pattern {pattern}", pattern=pattern)
    if len(values) > 3 and values[0].isdecimal() and len(values[0]) < 9:
        if values == [str(int(values[0]) + n) for n in range(len(values))]:
            least, most = int(values[0]), int(values[-1])
            return tr("write a whole number from {least} to {most}", least=least, most=most)
    return tr("write one of {names}", names=", ".join(values))


def _listed(pattern: str) -> list[str]:
    """Every match of alternatives that are made of characters and classes. Of others, none."""
    values: list[str] = []
    for option in pattern.replace(r"\d", "[0-9]").split("|"):
        atoms = _ATOM.findall(option)
        if not atoms or "".join(atoms) != option:
            return []
        choices = [_RANGE.sub(_spread, each[1:-1]) if each[1:] else each for each in atoms]
        values += map("".join, islice(product(*choices), _MOST_LISTED + 1))
    return values if len(values) <= _MOST_LISTED else []


def _spread(found: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(found[1]), ord(found[2]) + 1)))


def _parts(tag: str, shapes: list[re.Pattern[str]]) -> list[str]:
    """The fewest whole tags that make it up, if any do."""

    def is_whole(part: str) -> bool:
        return any(shape.fullmatch(part) for shape in shapes)

    if len(tag) > _LONGEST_TAG or is_whole(tag):
        return [tag]
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(tag) + 1):
        if ways := [[*best[at], tag[at:end]] for at in best if is_whole(tag[at:end])]:
            best[end] = min(ways, key=len)
    return best.get(len(tag), [tag])


def _usual(typed: str, field: FieldSpec) -> str:
    if field.ignored:
        typed = re.sub(field.ignored, "", fold(typed).strip())
    if field.kind != "number":
        return typed.strip()
    return re.sub(r"(?<=\d)\.0+$", "", fold(typed).strip()).replace("x", "X")


def _is_valid(value: str, field: FieldSpec) -> bool:
    if field.kind == "number":
        small = all(
            len(digits) < 9 and int(digits) <= MAX_NUMBER for digits in re.findall(r"\d+", value)
        )
        return small and bool(re.fullmatch(field.pattern or _NUMBER, value))
    parts = split_tags(value, field) if field.kind == "tags" else [fold(value)]
    return not field.pattern or all(re.fullmatch(field.pattern, part) for part in parts)
