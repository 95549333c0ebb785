"""AST to AST: wordings that stand for something longer are written out."""

from .conditions import said_of_each_item
from .deaths import deaths_so_far, if_fatal
from .events import with_former_place
from .lines import fits_note, plain_lines, with_payment
from .riders import conditions_of_play
from .steps import as_rank_change, deck_limit, one_place, plain_step
from .time import as_next_turns, as_time, as_while, awaiting_next

__all__ = [
    "as_next_turns",
    "as_rank_change",
    "as_time",
    "as_while",
    "awaiting_next",
    "conditions_of_play",
    "deaths_so_far",
    "deck_limit",
    "fits_note",
    "if_fatal",
    "one_place",
    "plain_lines",
    "plain_step",
    "said_of_each_item",
    "with_former_place",
    "with_payment",
]
