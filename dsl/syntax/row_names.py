"""What a lexicon row can name, besides concepts: forms and nodes."""

from . import cases, nodes
from .forms import amounts, battle, events, facets, limits, senses, terms
from .idioms import (
    coming,
    courses,
    exceptions,
    firsts,
    hosts,
    house_style,
    new_cards,
    plays,
    records,
    repeats,
    tokens,
    unsaid,
)
from .zh import forms

_HOMES = (nodes, cases, terms, amounts, battle, events, facets, limits, senses, forms)
_IDIOMS = (
    coming,
    courses,
    exceptions,
    firsts,
    hosts,
    house_style,
    new_cards,
    plays,
    records,
    repeats,
    tokens,
    unsaid,
)
NAMED = [pair for module in (*_HOMES, *_IDIOMS) for pair in vars(module).items()]
FORMS = {name: item for name, item in NAMED if hasattr(item, "is_form")}
NODE_TYPES = {n: c for n, c in NAMED if isinstance(c, type) and issubclass(c, nodes.Node)}
