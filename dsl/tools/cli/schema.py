"""`cardlang schema`."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from cardlang.diagnostics.messages import tr

from ._options import GameName
from ._output import FINE, print_json


class Kind(StrEnum):
    set = "set"
    pack = "pack"
    scenario = "scenario"


SUMMARY = tr("Print a JSON Schema. With --game, it knows that game's fields, types and zones.")


def command(
    kind: Annotated[Kind, typer.Argument(help=tr("The kind of file to describe."))],
    game: GameName = None,
) -> int:
    from cardlang.packs.pack import load_pack

    from ..editor import schemas

    spec = load_pack(game).spec if game else None
    if kind is Kind.pack:
        print_json(schemas.pack_schema())
    else:
        print_json(schemas.set_schema(spec) if kind is Kind.set else schemas.scenario_schema(spec))
    return FINE
