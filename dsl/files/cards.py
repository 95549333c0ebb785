"""What every format checks before it accepts a card."""

from __future__ import annotations

from cardlang.diagnostics.diagnostic import Diagnostic
from cardlang.diagnostics.messages import tr

from . import limits
from .headers import Headers
from .source import CardSet, Cell, SourceCard


def card_id(card: SourceCard) -> str:
    """The card's id, short enough to show even if the card is refused for its length."""
    return card.id[:200]


def admit(card: SourceCard, faults: list[Diagnostic], headers: Headers, into: CardSet) -> None:
    """Add a card to a set, or else the reasons why not."""
    for name, cell in card.cells.items():
        if name in headers.fields and len(cell.value) > limits.MAX_TEXT_LENGTH:
            message = tr(
                "{field} is longer than {limit:,} characters",
                field=name,
                limit=limits.MAX_TEXT_LENGTH,
            )
            faults.append(Diagnostic("limit", message, cell.whole(), card=card_id(card)))
    into.diagnostics.extend(faults)
    if not faults:
        into.cards.append(card)


def repeated_field(name: str, header: Cell, card: str | None = None) -> Diagnostic:
    message = tr("{header} gives the field {field} a second time", header=header.value, field=name)
    hint = tr("remove or rename one of the two")
    return Diagnostic("duplicate-key", message, header.whole(), card=card, hint=hint)
