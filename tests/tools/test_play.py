import io
import json
import re
import shutil
from pathlib import Path

import pytest

from cardlang import load_game
from cardlang.compiler.decks import Table, pack_decks
from cardlang.compiler.loader import Loader
from cardlang.packs.pack import built_in_games
from cardlang.runtime import Decision, Match, Option, RandomBot
from cardlang.tools.play.prompts import Unclear, read
from tests.commands import write


@pytest.fixture
def play(cardlang, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return cardlang("play", *arguments)

    return run


@pytest.fixture
def town(cardlang):
    cardlang("new", "town", "--pack")
    return ["--game", "town", "--seed", 1]


def last_board(out):
    """Without the cards' numbers, which are given in the order that cards are shown."""
    return re.sub(r"#\d+", "", out.rpartition("> board\n")[2].partition("> ")[0])


@pytest.mark.parametrize("game", built_in_games())
def test_each_game_is_played_to_its_end(play, game):
    result = play(["auto"] * 5000, "--game", game, "--seed", 3)
    assert result.status == 0
    assert result.out.splitlines()[-1] in ("You win.", "The bot wins.", "The match is a draw.")
    assert not re.search(r"#[0-9a-f]{10}|\{'|\bp[12]\b|\bNone\b", result.out)


def test_the_log_names_the_card_and_the_clause(play, town):
    out = play(["auto"] * 500, *town).out
    assert re.search(
        r"祭り#\d+: \(自軍建設フェイズ\):得点を2得る。\n(  - .*\n)*  - \w+: 得点 \d+ → \d+", out
    )
    assert re.search(r"Rule: 収入フェイズ.*\n  - a hidden card: Bot.山札 -> Bot.手札", out)


def test_undo_returns_to_the_position_before_the_answer(play, town):
    before = play(["auto"] * 3 + ["board"], *town).out
    after = play(["auto"] * 3 + ["end", "auto", "undo", "undo", "board"], *town).out
    assert last_board(before) == last_board(after) != ""
    assert "nothing to take back" in play(["undo"], *town).out


def test_a_saved_match_goes_on_as_if_it_had_not_stopped(play, town, monkeypatch):
    whole = play(["auto"] * 6 + ["undo"] * 3 + ["board"], *town).out
    play(["auto"] * 4 + ["save saves/one.json"], "town/decks/revellers.txt", *town[:2], "--seed", 1)
    play(["auto"] * 4 + ["save saves/one.json"], *town)
    for folder in ("town", "saves"):
        shutil.move(folder, Path("moved") / folder)
    monkeypatch.chdir("moved/saves")
    resumed = play(["auto"] * 2 + ["undo"] * 3 + ["board"], "--resume", "one.json").out
    assert last_board(resumed) == last_board(whole) != ""


def test_a_save_of_changed_rules_or_another_file_is_refused(play, town):
    notes = write("notes.txt", "mine")
    assert "left alone" in play(["auto", "save notes.txt", "save"], *town).out
    assert notes.read_text("utf-8") == "mine"
    rules = Path("town/game.rules")
    write(rules, rules.read_text("utf-8").replace("10以上", "11以上"))
    for file in ("match.json", notes):
        result = play([], "--resume", file)
        assert (result.status, "saved-match" in result.err) == (2, True)


def test_what_is_no_answer_changes_nothing(play, town):
    noise = ["99", "0", "-1", "1 1", "x", "9" * 5000, "show ²", "show 山札", "help", "log"]
    assert last_board(play([*noise, "board"], *town).out) == last_board(play(["board"], *town).out)


def test_show_reads_cards_and_keywords(play, town):
    out = play(["show 収入", "show", "concede"], *town).out
    assert "「収入(X)」:" in out and "価格:" in out and out.endswith("The bot wins.\n")


def test_a_new_card_is_played_from_its_starter_deck(cardlang, play):
    cardlang("new", ".")
    assert "keep this hand" in play([], "deck.txt", "--set", "cards.yaml").out


def test_a_choice_quotes_the_rule_that_asks_and_a_resource_shows_as_one(play):
    out = play(["1", "2", *["end", "auto"] * 8], "--game", "gundam-war-nexa", "--seed", 3).out
    assert re.search(r"Choose\..*\n  ターンの最後に、手札", out)
    assert re.search(r"\n    \S+ G 色 [青赤]", out)


def test_numbers_and_cells_are_typed_as_themselves():
    def among(*labels):
        return Decision(0, "p1", "to", [Option(x, "value", x) for x in labels], 1, 1, None)

    assert read("2", among("0", "1", "2")) == ["2"]
    assert read("2,6", among("(1, 1)", "(2, 6)")) == ["(2, 6)"]
    with pytest.raises(Unclear):
        read("1", among("5", "6"))


@pytest.mark.parametrize("game", built_in_games())
def test_a_match_in_japanese_shows_no_english_and_no_inside_name(play, game, monkeypatch):
    monkeypatch.setenv("CARDLANG_LANG", "ja")
    out = play(["auto"] * 5000, "--game", game, "--seed", 2).out
    assert set(re.findall(r"[a-z]{3,}", out)) == {"auto", "help", "nter"}


def test_an_option_is_picked_by_its_words_and_next_stops_at_the_sortie(play):
    turn = ["play 青基本G", "play ハヤテ", "2", "end"]
    lines = ["keep", *turn, "next", "#1", "sortie", "#1"]
    out = play(lines, "--game", "gundam-war", "--seed", 11).out
    assert "国力 0" in out and "power" not in out
    assert "> play ハヤテ\nThat could be any of: 2, 3, 4, 5\n" in out
    assert "> #1\nType a number" in out
    assert "- ハヤテ#1 sorties to You.宇宙エリア" in out


def test_a_drawn_copy_does_not_take_the_number_of_the_card_that_drew_it(play):
    lines = ["进化药剂", "巨兽骨髓", "萌芽"]
    out = play(lines, "--game", "evolution", "--seed", 11).out
    (played,) = re.findall(r"萌芽符文(#\d+) is played by You", out)
    (drawn,) = re.findall(r"萌芽符文(#\d+): You.牌库 -> You.手牌", out.partition("> 萌芽")[2])
    assert played != drawn


def test_the_rules_can_be_read_and_the_deciding_one_is_quoted(play, town):
    out = play(["rules", *["auto"] * 500], *town).out.splitlines()
    assert out[-2].startswith("Rule: ") and "10以上" in out[-2]
    assert any(line.startswith("ルール") and "10以上" in line for line in out)


def test_a_squad_names_its_units_by_their_public_keys():
    pack = load_game("gundam-war")
    table = Table(Loader("gundam-war"), pack, pack_decks(pack), [])
    match, bot = Match(table.game, [deck.parts for deck in table.decks], 1), RandomBot(1)
    while not (squads := (side := match.view(None).players["p1"]).states.get("squads")):
        match.answer(match.decision.player, bot.choose(match))
    for area, squad in squads.items():
        assert squad["units"] == [card.key for card in side.zones[area].cards if not card.host]


def test_the_greedy_bot_is_saved_and_repeats_itself_after_undo(play, town):
    idle = ["end"] * 3
    greedy = play([*idle, "save", "board"], *town, "--bot", "greedy").out
    assert last_board(greedy) != last_board(play([*idle, "board"], *town).out)
    resumed = play(["undo", "undo", "end", "end", "board"], "--resume", "match.json").out
    assert last_board(resumed) == last_board(greedy) != ""
    saved = json.loads(Path("match.json").read_bytes())
    assert saved.pop("bot") == "greedy"
    assert play(["board"], "--resume", write("old.json", json.dumps(saved))).status == 0
