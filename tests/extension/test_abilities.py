"""Abilities and concepts in Python play as compiled ones do."""

import random
from functools import cache
from tempfile import TemporaryDirectory

import pytest

import cardlang
from cardlang.runtime import GreedyBot, Match, PluginError
from cardlang.runtime.bots.random_bot import random_answer
from cardlang.tools.scenarios.runner import name_of, open_file
from tests.commands import NONSENSE, write, write_set
from tests.extension.samples import FOLDER, HOUSE, HOUSE_CARDS, HOUSE_SCENARIOS, write_plugin
from tests.runtime.match.invariants import keep_nothing

FAULTY = FOLDER / "faulty.py"
MISFITS = {
    "UNREAD": ("is not the timing and cost", NONSENSE),
    "WORDY": ("is not the timing and cost", NONSENSE),
    "ABSENT": ("フガ exactly once", NONSENSE),
    "MIXED": ("only part of the wording is protected", f"【{NONSENSE}】\n{NONSENSE}"),
}
FAILURES = {
    "HELPER": ("KeyError", '{}["missing"]'),
    "LATE": ("KeyError", '{}["missing"]'),
    "BAN": ("KeyError", '{}["missing"]'),
    "UNRUN": ("draw did nothing", "UNRUN"),
    "YIELD": ("write yield from", "YIELD"),
    "TIMELESS": ("ValueError: outside continuous text", "gain_stats"),
    "MISSPELT": ("ValueError: this game has no UNTI", "UNTI"),
    "RESTLESS": ("a test, a list or continuous text", "RESTLESS"),
}


@cache
def faulty():
    texts = {card: text for card, (_, text) in MISFITS.items()} | dict.fromkeys(FAILURES, "")
    with TemporaryDirectory() as folder:
        return cardlang.compile_set(write_set(f"{folder}/set.yaml", **texts), plugins=[FAULTY])


@cache
def faulty_game():
    return faulty().load()


def test_the_scenarios_pass():
    opened = open_file(HOUSE_SCENARIOS, "gundam-war", [str(HOUSE)])
    outcomes = {name_of(each): opened.run(each) for each in opened.scenarios}
    assert {name: e.message for name, e in outcomes.items() if e.status != "passed"} == {}


def house_match(seed):
    compilation = cardlang.compile_set(HOUSE_CARDS, plugins=[HOUSE])
    assert compilation.diagnostics == []
    game = compilation.load()
    deck = {"main": [*game.cards] * 3}
    return Match(game, [deck, deck], seed)


def transcript(seed):
    """With the view at every decision, since a stale number may change nothing else."""
    match, chance, seen = house_match(seed), random.Random(seed), []
    session = match._session
    match.events("p1")
    while session.question:
        seen.append([session.state.view(card).numbers for card in session.state.in_play()])
        seen.append([str(each) for each in session.question.options])
        session.answer(random_answer(session.question, chance))
    return seen, session.answers, match.events("p1")


@pytest.mark.parametrize("seed", [1, 2])
def test_caches_change_no_game(seed, monkeypatch):
    kept = transcript(seed)
    keep_nothing(monkeypatch)
    monkeypatch.setattr("cardlang.runtime.core.moments.may_hear", lambda *_: True)
    assert transcript(seed) == kept
    assert {"brand", "change"} <= {event.kind for event in kept[2]}


def test_the_greedy_bot_plays_them():
    match, bot = house_match(1), GreedyBot(1)
    while (decision := match.decision) and match.answered < 60:
        match.answer(decision.player, bot.choose(match))
    assert match.copy().view("p1") == match.view("p1")


def test_a_reading_with_plugin_concepts_compiles_back(tmp_path):
    cards = cardlang.compile_set(HOUSE_CARDS, plugins=[HOUSE]).cards
    readings = {each.id: each.reading for each in cards if each.id in ("SMITH", "EMBER")}
    assert "を烙印する" in readings["SMITH"] and "is_branded" in readings["EMBER"]
    again = cardlang.compile_set(write_set(tmp_path / "set.yaml", **readings), plugins=[HOUSE])
    assert {each.id: each.reading for each in again.cards} == readings


@pytest.mark.parametrize(
    ("game", "kind", "frame"),
    [
        ("gundam-war-nexa", "UNIT", "(戦闘フェイズ)〔R+1〕:"),
        ("abcd", "クリーチャー", "アクティブスキル《1(炎) 100f》:"),
        ("evolution", "角色", "主动："),
        ("armored-infantry", "机体", "『横置』→"),
    ],
)
def test_a_frame_is_in_its_games_words(cardlang, game, kind, frame):
    plugin = write_plugin(f"plugin.activated(card='A', frame={frame!r})(lambda ctx: draw(ctx))")
    write("set.yaml", f"game: {game}\ncards: [{{id: A, type: {kind}, text: ホゲ}}]")
    result = cardlang("explain", "A", "--set", "set.yaml", "--plugin", plugin)
    assert (result.status, result.err) == (0, "")
    assert f"［Python］{frame}own" in result.out


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("plugin.continuous()(print)", "give either card"),
        ("plugin.continuous(card='A', protect=True)(print)", "no option protect"),
        ("plugin.continuous(keyword='速攻')(print)", "a clause defines 速攻"),
        ("plugin.triggered('destory', about_this, card='A')(print)", "has no destory"),
        ("plugin.replacement('destory', about_this, card='A')(print)", "has no destory"),
        ("@plugin.action()\ndef destroy(ctx: Context, card: Card): ...", "destroy is taken"),
        ("@plugin.action()\ndef zap(ctx: Context, kind: Card): ...", "kind is taken"),
        ("@plugin.action()\ndef zap(ctx, card): ...", "roles that each have a type"),
        ("@plugin.action()\ndef zap(ctx: Context, x: float): ...", "the type float"),
        ("@plugin.mechanic('stack')\nclass Own(Mechanic): ...", "stack is taken"),
        ("plugin.words('ja', verbs={'ホゲる': 'hoge(を)'})", "no concept hoge"),
        ("1 / 0", "ZeroDivisionError"),
        ("def (", "SyntaxError"),
    ],
)
def test_a_mistake_in_a_plugin_names_its_line(cardlang, body, said):
    cards = write_set(A=NONSENSE)
    result = cardlang("compile", cards, "-o", "out.py", "--plugin", write_plugin(body))
    assert result.status and "plug-in own, at own.py:3: " in result.err and said in result.err


def test_an_ability_that_does_not_fit_its_card_fails_that_card():
    refused = {each.id: each.diagnostics[0] for each in faulty().cards if not each.compiled}
    assert refused.keys() == MISFITS.keys()
    for card, (said, _) in MISFITS.items():
        assert said in refused[card].message and f'card="{card}"' in refused[card].location.excerpt


@pytest.mark.parametrize("card", FAILURES)
def test_a_failure_in_play_names_its_line(card):
    said, line = FAILURES[card]
    with pytest.raises(PluginError, match=rf"plug-in faulty, at .*faulty.py:\d+: {said}") as raised:
        match = Match(faulty_game(), [{"main": [card] * 20}] * 2, 1)
        while decision := match.decision:
            match.answer(decision.player, [decision.options[-1].key])
    assert line in raised.value.diagnostic.location.excerpt


def test_a_failure_fails_one_scenario_or_one_game(cardlang):
    unit = "{id: HELPER, type: UNIT}"
    scenario = f"{{given: {{p1: {{配備エリア: [{unit}]}}}}, then: {{turn: 3}}}}"
    write("s.yaml", f"game: gundam-war\nscenarios: [{scenario}, {{then: {{turn: 3}}}}]")
    result = cardlang("test", "s.yaml", "--plugin", FAULTY)
    assert "plug-in faulty, at " in result.out and "1 passed, 1 failed" in result.out
    options = (write("d.txt", "20 LATE"), "d.txt", "--set", write_set(LATE=""), "--games", 1)
    result = cardlang("simulate", *options, "--plugin", FAULTY)
    assert result.status == 1 and "plug-in faulty, at " in result.out
