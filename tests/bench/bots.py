"""Games of the greedy bot against the random one.

`python -m tests.bench.bots [GAMES [SEED [PACK...]]]` prints the wins in each pack.
"""

import random
import sys
import time

from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import built_in_games, load_pack
from cardlang.runtime.bots.greedy.bot import greedy_answer
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.runtime.match.decks import look_up
from cardlang.runtime.match.session import Session
from cardlang.tools.simulation import MAX_DECISIONS, game_seed


def greedy_won(game, decks, seed, number):
    """Of every four games, the greedy bot has each seat with each deck once. A draw is no win."""
    seat, swapped = number % 2, number // 2 % 2
    parts = [look_up(game, deck) for deck in (decks[::-1] if swapped else decks)]
    seed = game_seed(seed, number)
    session, chance = Session(game, parts, seed, watched=False), random.Random(f"bots {seed}")
    while (question := session.question) and len(session.answers) < MAX_DECISIONS:
        greedy = question.player.seat == seat
        session.answer(
            greedy_answer(session, chance) if greedy else random_answer(question, chance)
        )
    return session.state.result == f"p{seat + 1}"


def greedy_wins(pack, games=400, seed=0):
    """How many of so many games it wins, with the pack's first two decks."""
    loaded = load_pack(pack)
    table = Table(Loader(loaded), loaded, pack_decks(loaded), [])
    decks = [deck.parts for deck in table.decks]
    return sum(greedy_won(table.game, decks, seed, number) for number in range(1, games + 1))


def main(games=400, seed=0, *packs):
    for pack in packs or built_in_games():
        start = time.process_time()
        wins = greedy_wins(pack, int(games), int(seed))
        print(f"{pack}: {wins} of {games}, in {time.process_time() - start:.1f} CPU s", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
