"""A decision as a question with numbered options, and a typed line as its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardlang.diagnostics.messages import tr
from cardlang.runtime import Decision, Option
from cardlang.runtime.core.printed import fold

from .board import Board, one_line

_NUMBERS = re.compile(r"-?\d{1,9}")
_IN_A_ROW = 12
"""Values on one line."""


class Unclear(Exception):
    """The line is no answer, and the message says what would be."""


def passing(decision: Decision) -> Option | None:
    return next((o for o in decision.options if o.kind == "action" and o.key == "pass"), None)


def ask(decision: Decision, board: Board, responding: bool) -> Iterator[str]:
    source = f"{board.title(decision.source)}: " if decision.source else ""
    yield f"{source}{question_words(decision, board)} {_how(decision, responding)}".rstrip()
    if decision.text:
        yield f"  {one_line(decision.text)}"
    if values := _values(decision):
        yield from _listed(values)
    else:
        for number, option in enumerate(decision.options, 1):
            yield f"{number:>4}) {option_words(option, board)}"


def read(line: str, decision: Decision) -> list[str] | None:
    """The keys that a line stands for. None if it is in words."""
    if not line:
        if option := passing(decision):
            return [option.key]
        if decision.topic == "order":
            return [option.key for option in decision.options]
        if decision.least == 0:
            return []
        raise Unclear(tr("Type a number from the list, or help."))
    if decision.topic == "may" and line in ("y", "yes", "n", "no"):
        return ["yes" if line[0] == "y" else "no"]
    if line == "all":
        return [option.key for option in decision.options]
    typed = tuple(map(int, _NUMBERS.findall(line)))
    if not typed or _NUMBERS.sub("", line).strip(" ,、()"):
        return None
    if values := _values(decision):
        if typed not in values:
            raise Unclear(tr("{value} is not in the list.", value=line))
        return [values[typed]]
    for number in typed:
        if not 1 <= number <= len(decision.options):
            raise Unclear(tr("{value} is not in the list.", value=number))
    return [decision.options[number - 1].key for number in typed]


def by_words(line: str, decision: Decision, board: Board) -> list[str]:
    """Options by `#3`, or one by words of its line, which stay the same when the list changes."""
    lines = {o.key: fold(option_words(o, board)).lower() for o in decision.options}
    words = [fold(word) for word in line.split()]
    if all(word.startswith("#") for word in words) and decision.most > 1:
        return [_only([word], lines, decision) for word in words]
    return [_only(words, lines, decision)]


def _only(words: list[str], lines: dict[str, str], decision: Decision) -> str:
    patterns = [re.compile(re.escape(word) + r"(?!\d)" * word[-1:].isdigit()) for word in words]
    found = {
        number: option
        for number, option in enumerate(decision.options, 1)
        if all(pattern.search(lines[option.key]) for pattern in patterns)
    }
    if not found:
        raise Unclear(tr("Type a number from the list, or help."))
    # Copies of a card that are told apart by nothing but their numbers are one choice.
    if len({re.sub(r"#\d+", "", lines[option.key]) for option in found.values()}) > 1 or (
        len(found) > 1 and any(o.card and o.card.states for o in found.values())
    ):
        raise Unclear(tr("That could be any of: {numbers}", numbers=", ".join(map(str, found))))
    return next(iter(found.values())).key


def _values(decision: Decision) -> dict[tuple[int, ...], str]:
    """Numbers and cells are typed as themselves: a list of them by number would mislead."""
    options = decision.options
    if decision.most == 1 and all(re.fullmatch(r"-?\d+|\(\d+, ?\d+\)", o.label) for o in options):
        values = {tuple(map(int, _NUMBERS.findall(o.label))): o.key for o in options}
        return values if len(values) == len(options) else {}
    return {}


def _listed(values: dict[tuple[int, ...], str]) -> Iterator[str]:
    first, last = min(values), max(values)
    if len(values) > 3 and {len(v) for v in values} == {1} and last[0] - first[0] < len(values):
        yield "    " + tr("{first} to {last}", first=first[0], last=last[0])
        return
    words = [",".join(map(str, value)) for value in sorted(values)]
    for start in range(0, len(words), _IN_A_ROW):
        yield "    " + "  ".join(words[start : start + _IN_A_ROW])


def question_words(decision: Decision, board: Board) -> str:
    if decision.topic in board.zones:
        zone = board.narrator.name(decision.topic)
        return tr("Send which cards to {zone}? The first goes in front.", zone=zone)
    questions = {
        "act": tr("What will you do?"),
        "target": tr("Choose the target."),
        "choose": tr("Choose."),
        "number": tr("How many?"),
        "may": tr("Do you want to?"),
        "order": tr("In which order?"),
        "host": tr("Set it on which card?"),
        "pay": tr("Pay with which cards?"),
        "cell": tr("In which cell?"),
        "to": tr("To which cell?"),
        "frame": tr("Wait until which frame?"),
        "attackers": tr("Attack with which cards?"),
        "blockers": tr("Block with which cards?"),
        "swap": tr("Swap which cards?"),
        "position": tr("At which place in the row?"),
        "spells": tr("Cast which spells in this battle?"),
    }
    topic = board.narrator.action(decision.topic)
    return questions.get(decision.topic) or tr("Choose for {topic}.", topic=topic)


def _how(decision: Decision, responding: bool) -> str:
    least, most = decision.least, min(decision.most, len(decision.options))
    if passing(decision):
        return tr("(Enter passes, without responding)") if responding else tr("(Enter passes)")
    if decision.topic == "may":
        return tr("(y or n)")
    if decision.topic == "order":
        return tr("(all the numbers, the first first; Enter keeps this order)")
    if least == 0:
        return tr("(up to {most}; Enter for none)", most=most)
    if least < most:
        return tr("({least} to {most} numbers, with spaces between)", least=least, most=most)
    return tr("({count} numbers, with spaces between)", count=least) if least > 1 else ""


def _glosses() -> dict[str, str]:
    """For actions whose names do not say enough."""
    return {
        "keep": tr("keep this hand"),
        "mulligan": tr("mulligan: draw a new hand"),
        "redraw": tr("redraw: draw a new hand"),
        "wait": tr("wait until a frame of your choice"),
        "draw_stock": tr("draw a card that you have in stock"),
        "sortie": tr("sortie: send cards to battle"),
    }


def option_words(option: Option, board: Board) -> str:
    card, text = option.card, one_line(option.text)
    if option.kind == "action":
        # What follows the card in a key tells two ways of one action apart.
        way = option.key.partition(card.key)[2].strip() if card else ""
        way = re.sub(r"^\d+( |$)", "", way)  # The line's number, which its text makes needless.
        way = way and f"({board.narrator.keyword(way)})"
        verb = _glosses().get(option.label) or board.narrator.action(option.label)
        verb = verb.replace("_", " ")
        return " ".join(filter(None, [verb, board.title(card) if card else "", way, text]))
    if option.kind == "effect":
        return f"{board.title(card)} {text}" if card else text or option.label
    if card:
        return f"{board.summary(card)}  ({board.narrator.words(card.zone)})"
    label = {"yes": True, "no": False}.get(option.label, option.label)
    return board.numbered(board.narrator.words(label))
