"""Packs that are changed at random, and what becomes of each when it is linted and played."""

import random
import shutil
from pathlib import Path

import yaml

from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.diagnostics.diagnostic import InputError
from cardlang.files.formats.yaml_files import load_yaml
from cardlang.files.trees import plain
from cardlang.packs.needs import unmet_needs
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.runtime import GreedyBot, Match, RandomBot
from cardlang.runtime.core.spec import OPTIONS
from cardlang.tools import new

STARTERS = sorted((Path(new.__file__).parent / "pack").glob("*/*"))
DECISIONS = 80


def _leaves(item):
    for key in list(item) if isinstance(item, dict) else range(len(item)):
        yield from _leaves(item[key]) if isinstance(item[key], dict | list) else [(item, key)]


def _spec(folder):
    return plain(load_yaml(folder / "game.yaml"))


def mutate(spec, chance):
    names = [name for key in ("fields", "types", "zones", "numbers") for name in spec.get(key, ())]
    match chance.randrange(6):
        case 0:
            table = spec[chance.choice(["mechanics", "mechanics", "roles"])]
            del table[chance.choice(list(table))]
        case 1:
            table = spec[chance.choice(["fields", "types", "zones", "numbers"])]
            del table[chance.choice(list(table))]
        case 2:
            holder, key = chance.choice([*_leaves(spec["mechanics"]), *_leaves(spec["roles"])])
            is_text = isinstance(holder[key], str)
            holder[key] = chance.choice(names if is_text else [0, 1, -1, 99, True, False])
        case 3:
            option = chance.choice(OPTIONS)
            spec.setdefault("options", {})[option] = not spec.get("options", {}).get(option)
        case 4:
            other = _spec(chance.choice([*STARTERS, *built_in_games().values()]))
            for name, settings in chance.sample(
                list(other.get("mechanics", {"coins": {}}).items()), 1
            ):
                spec["mechanics"].setdefault(name, settings)
        case 5:
            zone = chance.choice(list(spec["zones"].values()))
            flag = chance.choice(["in_play", "pile", "shared", "own", "foreign"])
            zone[flag] = not zone.get(flag)


def outcome(seed, into, bases=STARTERS):
    """`refused` or `played`. Anything that it raises would be an internal error."""
    chance = random.Random(seed)
    folder = Path(shutil.copytree(chance.choice(bases), into / str(seed)))
    spec = _spec(folder)
    for _ in range(chance.choice([1, 1, 2])):
        mutate(spec, chance)
    (folder / "game.yaml").write_text(yaml.safe_dump(spec, sort_keys=False), "utf-8")
    try:
        pack = load_pack(str(folder))
        if unmet_needs(pack):
            return "refused"
        table = Table(Loader(pack), pack, pack_decks(pack), [])
    except InputError:
        return "refused"
    assert all(fault.code != "internal" for deck in table.decks for fault in deck.faults)
    match = Match(table.game, [deck.parts for deck in table.decks], seed=seed)
    bots = {"p1": RandomBot(seed), "p2": GreedyBot(seed)}
    for _ in range(DECISIONS):
        if decision := match.decision:
            match.answer(decision.player, bots[decision.player].choose(match))
    return "played"
