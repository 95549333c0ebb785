"""Hearthstone's adaptations: three are offered, and the one that is picked changes the minion."""

from cardlang.compiler.cards import Compiler
from cardlang.files.sets import read_set
from cardlang.packs.pack import load_pack
from cardlang.runtime import Match
from tests.commands import write


def test_each_one_that_is_picked_changes_only_that_minion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    card = "{id: a, name: 若木, type: MINION, attack: 1, health: 1, text: '雄叫び:適応する。'}"
    write("set.yaml", f"game: hearthstone\ncards:\n  - {card}\n")
    compiler = Compiler(pack := load_pack("hearthstone"))
    game = compiler.load(
        [compiler.card(e) for e in read_set(tmp_path / "set.yaml", pack.headers).cards]
    )
    outcomes = set()
    for seed in range(60):
        given = {"p1": {"hand": [{"card": "a"}]}, "p2": {"board": [{"card": "a"}]}}
        match = Match.from_position(game, given, seed=seed)
        match.answer([next(o.key for o in match.decision.options if o.label == "play")])
        while match.decision.topic != "choose":
            match.answer([match.decision.options[0].key])
        assert len({each.card.id for each in match.decision.options}) == 3
        match.answer([match.decision.options[0].key])
        own, other = (match.view("p1").players[p].zones["board"].cards[0] for p in ("p1", "p2"))
        assert (other.numbers["attack"], other.numbers["health"]) == (1, 1)
        outcomes.add((own.numbers["attack"], own.numbers["health"], *own.keywords))
    assert len(outcomes) == 10 and (1, 1, "battlecry") not in outcomes
