"""A tiny, quick game: draw, play one card a turn, and be the first to 6 points."""

from pathlib import Path

from cardlang.compiler.decks import Table
from cardlang.compiler.loader import Loader
from cardlang.tools.simulation import Simulation
from tests.commands import write

GAME = """\
format: 1
name: race
language: ja
fields: {}
types:
  催し: {stays: false}
zones:
  山札: {seen_by: none, pile: true}
  手札: {seen_by: owner, own: true}
  町: {in_play: true}
  捨て札: {}
roles: {deck: 山札, hand: 手札, home: 町, discard: 捨て札}
numbers: {得点: 0}
mechanics:
  phases:
    default: 行動フェイズ
    phases: [{name: 行動フェイズ, windows: [after]}]
  scripted_opening: {period: 準備}
  card_play: {zones: [手札], any_time: true, limits: {催し: 1}}
"""
RULES = """\
ルール(準備):準備開始時に、全てのプレイヤーは、自分の山札をシャッフルし、カード2枚を引く。
ルール(ドロー):行動フェイズの規定の効果として、カード1枚を引く。
ルール(勝利):全てのプレイヤーは、自分の得点が6以上の場合、勝利する。
ルール(山札切れ):全てのプレイヤーは、自分の山札が0枚の場合、敗北する。
"""
TEXTS = {
    **dict.fromkeys("ABCDEF", "得点を2得る。"),
    **dict.fromkeys("UVWXYZ", "得点を1得る。"),
    **dict.fromkeys("MNOPQR", "得点を4得る。"),
    "STRONG": "得点を5得る。",
    "TRAP": "得点を3得る。",
    "SEARCH": "自分の山札にある全ての「名前Z」を手札に移す。",
}
DECKS = {
    "even": dict.fromkeys("ABCDEF", 3),
    "slow": dict.fromkeys("UVWXYZ", 3),
    "quick": dict.fromkeys("MNOPQR", 3),
    "rigged": dict.fromkeys([*"ABCDE", "STRONG"], 3),
    "trapped": dict.fromkeys("ABCDEF", 3) | {"TRAP": 1},
    "searching": {"SEARCH": 10, "Z": 30},
}


def write_pack(folder: Path) -> None:
    write(folder / "game.yaml", GAME)
    write(folder / "game.rules", RULES)
    cards = "".join(
        f"  - {{id: {key}, name: 名前{key}, type: 催し, text: '(自軍行動フェイズ):{text}'}}\n"
        for key, text in TEXTS.items()
    )
    write(folder / "sets/cards.yaml", f"game: ..\ncards:\n{cards}")
    for name, deck in DECKS.items():
        write(folder / f"{name}.txt", "".join(f"{n} {card}\n" for card, n in deck.items()))


def simulation(game, decks, seed=0, **options) -> Simulation:
    loader = Loader(str(game), None, None)
    table = Table(loader, loader.pack_for_folder(Path()), decks, [])
    assert [deck.faults for deck in table.decks] == [[], []]
    return Simulation(table.source, [deck.parts for deck in table.decks], seed, **options)


def sabotaged(source: str, statement: str) -> str:
    """The module, with a statement that runs when TRAP resolves."""
    mark = "    # 得点を3得る\n"
    assert source.count(mark) == 1
    return source.replace(mark, f"{mark}    {statement}\n")
