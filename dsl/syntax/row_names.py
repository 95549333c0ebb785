"""What a lexicon row can name, besides concepts: forms and nodes."""

from . import cases, nodes
from .forms import amounts, battle, events, facets, terms
from .idioms import courses, exceptions, hosts, house_style, new_cards, plays, tokens, unsaid
from .zh import forms

_HOMES = (nodes, cases, terms, amounts, battle, events, facets, forms)
_IDIOMS = (courses, exceptions, hosts, house_style, new_cards, plays, tokens, unsaid)
_NAMED = [pair for module in (*_HOMES, *_IDIOMS) for pair in vars(module).items()]
FORMS = {name: item for name, item in _NAMED if hasattr(item, "is_form")}
NODE_TYPES = {n: c for n, c in _NAMED if isinstance(c, type) and issubclass(c, nodes.Node)}
