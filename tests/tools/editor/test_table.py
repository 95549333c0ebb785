"""The studio's table, played by clicks. All the cards are house-made."""

import re
from unittest.mock import ANY

import pytest
import yaml
from playwright.sync_api import expect

from cardlang.packs.pack import built_in_games
from cardlang.tools.scenarios.runner import run_file
from tests.tools.editor.browsing import Table, photograph


@pytest.fixture
def sit(server, visit, tmp_path):
    """At the table, in the position that is offered for the first of these cards."""

    def seated(game, *cards):
        path = tmp_path / "cards.yaml"
        text = f"game: {game}\ncards:\n" + "".join(f"  - {{{each}}}\n" for each in cards)
        path.write_text(text, encoding="utf-8")
        table = Table(visit(server.open(path)))
        table.click("#try")
        return table

    return seated


@pytest.fixture
def pin(tmp_path):
    """Saves a scenario, which must pass, and fail once a card is changed. Returns its steps."""

    def pinned(table, name, old, new):
        photograph(table.page, name)
        table.page.fill("#scenario-name", name)
        table.page.click("#recording button")
        expect(table.page.locator("#message")).not_to_be_empty()
        assert "cardlang test" in table.page.inner_text("#message")
        cards, scenarios = tmp_path / "cards.yaml", tmp_path / "tests.yaml"
        assert [each.status for each in run_file(scenarios)] == ["passed"]
        text = cards.read_text(encoding="utf-8")
        assert old in text
        cards.write_text(text.replace(old, new), encoding="utf-8")
        assert [each.status for each in run_file(scenarios)] == ["failed"]
        steps = yaml.safe_load(scenarios.read_bytes())["scenarios"][0]["when"]
        return [each for each in steps if "expect" not in each]

    return pinned


def zone(name):
    return f'[data-zone="{name}"]'


def test_a_cut_in_negates_a_play(sit, pin):
    table = sit(
        "gundam-war",
        "name: 砲撃, type: COMMAND, 色: 青, 合計国力: 2,"
        ' text: "(常時):敵軍ユニット1枚に2ダメージを与える。"',
        "name: 妨害, type: COMMAND, 資源コスト: 1,"
        ' text: "(常時):G以外の敵軍カード1枚のプレイを無効にし、廃棄する。"',
    )
    table.click("#set-up")
    table.place("妨害", f"{zone('p2.手札')} .spot")
    photograph(table.page, "set-up")
    table.click("#play")
    table.pick("砲撃")
    expect(table.page.locator("#decision")).to_have_class("p2")
    expect(table.page.locator("#pending")).to_contain_text("砲撃")
    photograph(table.page, "respond")
    table.pick("妨害")
    expect(table.page.locator("#pending .effect")).to_have_count(0)
    expect(table.page.locator("#log")).not_to_contain_text("→ 2")
    assert pin(table, "cut-in", "資源コスト: 1", "資源コスト: 2") == [
        {"p1": "play", "card": "砲撃", "pick": [ANY], "hold": True},
        {"p2": "play", "card": "妨害", "pick": ["砲撃"]},
    ]


def test_an_attack_is_blocked(sit, pin):
    table = sit(
        "gundam-war",
        "name: 先鋒, type: UNIT, 格闘力: 3, 防御力: 4, 地形適性: 宇宙",
        "name: 門番, type: UNIT, 格闘力: 1, 防御力: 6, 地形適性: 宇宙",
    )
    table.click("#set-up")
    table.click("#clear")
    table.place("先鋒", f"{zone('p1.配備エリア')} .spot")
    table.place("門番", f"{zone('p2.配備エリア')} .spot")
    table.click("#play")
    for unit in ("先鋒", "門番"):
        table.click("#run_on")
        while not table.page.locator('[data-mark="option sortie"]').count():
            table.click("#pass")
        table.click('[data-mark="option sortie"]')
        if table.page.locator("#board .card.lit").count():
            table.pick(unit)
            table.click("#done")
    table.click("#pass")
    expect(table.page.locator(zone("p2.宇宙エリア"))).to_contain_text("門番")
    expect(table.card("門番").locator(".state")).to_contain_text("3")
    steps = pin(table, "block", "格闘力: 3", "格闘力: 2")
    assert {"p2": "sortie", "宇宙エリア": ["門番"]} in steps


def test_a_dodge_on_the_grid(sit, pin):
    table = sit("armored-infantry", "name: 猎手, type: 机体, 射程: 3", "name: 游骑, type: 机体")
    table.click("#set-up")
    table.place("猎手", '[data-mark="spot 战场 1,2"]')
    table.place("游骑", '[data-mark="spot 战场 1,5"]')
    table.click("#play")
    table.click(".grid .card.lit", "猎手")
    table.click('#decision [data-mark^="option attack"]')
    expect(table.page.locator("#decision")).to_have_class("p2")
    photograph(table.page, "attacked")
    table.click('#decision [data-mark^="option dodge"]')
    table.click(f"{zone('p2.手牌')} .card.lit")
    expect(table.card("游骑")).to_have_class("card p2 turn-0")
    assert "dodge" in [each.get("p2") for each in pin(table, "dodge", "射程: 3", "射程: 2")]


def test_a_cast_resolves_in_mid_turn(sit, pin):
    table = sit(
        "abcd",
        "name: 火花, type: ソーサリー, MP: 1, 必要属性数: (炎), 詠唱時間: 60f,"
        " text: 相手のクリーチャー1枚に2ダメージを与える。",
    )
    table.pick("火花")
    expect(table.page.locator(".clock")).to_contain_text("火花 +60f")
    photograph(table.page, "casting")
    table.click('[data-mark="option wait"]')
    assert table.page.locator("#decision button").count() == 1
    table.click("#undo")
    table.click("#run_on")
    expect(table.page.locator(".clock")).to_contain_text("260f / 500f")
    assert pin(table, "cast", "2ダメージ", "1ダメージ")[-1]["advance"] == "260f"


def test_a_duel_changes_ranks(sit, pin):
    table = sit(
        "evolution", "name: 斗士, type: 角色卡, 位阶: 5", "name: 守卫, type: 角色卡, 位阶: 3"
    )
    table.click("#set-up")
    table.click("#clear")
    table.place("斗士", f"{zone('p1.主角色')} .spot")
    table.place("守卫", f"{zone('p2.主角色')} .spot")
    table.page.select_option("#at", "攻击阶段")
    table.click("#play")
    ranks = table.page.locator(".number", has_text="位阶").locator("b")
    expect(ranks).to_have_text(["3", "5"])
    table.pick("斗士")
    expect(ranks).not_to_have_text(["3", "5"])
    pin(table, "duel", "位阶: 5", "位阶: 4")


def test_a_minion_attacks_and_goes_on_after_an_edit(sit, pin):
    table = sit("hearthstone", "name: <b>槍兵</b>, type: MINION, cost: 1, attack: 3, health: 4")
    table.click("#set-up")
    table.click("#board .card", "槍兵")
    table.click(f"{zone('p1.board')} .spot")
    table.set("state damage", 1)
    table.click("#play")
    table.card("<b>槍兵</b>").focus()
    table.page.keyboard.press("Enter")
    table.wait()
    expect(table.card("<b>槍兵</b>")).to_be_focused()
    enemy = f"{zone('p2.board')} .card"
    table.click(enemy)
    expect(table.page.locator(f"{enemy} .stats")).to_have_text("2/2")
    table.page.click("#editor-tab")
    table.page.fill("[name=attack]", "4")
    table.click("#table-tab")
    expect(table.page.locator(f"{enemy} .stats")).to_have_text("2/1")
    pin(table, "minion", "attack: 4", "attack: 3")


def test_the_keyboard_alone_writes_and_plays_a_card_and_a_restart_keeps_it(server, visit, tmp_path):
    path = tmp_path / "cards.yaml"
    card = "{name: 熊, type: MINION, class: MAGE, cost: 1, text: 雄叫び:敵1体に2ダメージを与える。}"
    path.write_text(f"game: hearthstone\ncards:\n- {card}\n", encoding="utf-8")
    table = Table(page := visit(server.open(path)))

    def reach(selector, key="Tab"):
        for _ in range(40):
            if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} does not lead to {selector}")

    def press(selector, key="Tab"):
        reach(selector, key)
        page.keyboard.press("Enter")

    expect(page.locator("[name=class]")).to_have_value("メイジ")
    press("#delete")
    expect(page.locator("#cards .deleted")).to_be_visible()
    expect(page.locator("#cards button")).to_be_focused()
    press("#revert")
    expect(page.locator("#cards .deleted")).to_have_count(0)
    reach("[name=tribe]")
    page.keyboard.insert_text("獣")
    press("#save", "Shift+Tab")
    expect(page.locator("#message")).to_contain_text("Saved")
    expect(page.locator("#editor-tab")).to_be_focused()
    assert "tribe: BEAST" in path.read_text(encoding="utf-8")
    press("#try")
    for _ in range(3):  # The card, its place in the row, and its target.
        table.wait()
        assert page.evaluate("document.activeElement.matches('#decision button, #board .lit')")
        page.keyboard.press("Enter")
    table.wait()
    expect(page.locator("#log")).to_contain_text("2 damage")

    again = Table(visit(server.open(path)))
    again.click("#table-tab")
    assert again.page.inner_text("#log") == page.inner_text("#log")
    again.click("#set-up")
    expect(again.page.locator(zone("p1.hand"))).to_contain_text("熊")


PLAY_PASSIVELY = """async () => {
  const table = document.getElementById("table");
  const wanted = ["#done:enabled", "#end_turn:enabled", "#suggest"];
  while (!document.getElementById("result") && !document.querySelector("#trouble.error")) {
    wanted.map((each) => document.querySelector(each)).find(Boolean).click();
    await new Promise((drawn) => new MutationObserver(() => table.ariaBusy === "false" && drawn())
      .observe(table, { attributes: true }));
  }
}"""


@pytest.mark.parametrize("game", built_in_games())
def test_a_whole_game_against_the_bot(server, visit, tmp_path, game):
    path = tmp_path / "cards.yaml"
    path.write_text(f"game: {game}\ncards: [{{name: 白紙}}]", encoding="utf-8")
    deck = min(built_in_games()[game].glob("decks/*.txt")).read_text(encoding="utf-8")
    (tmp_path / "short.txt").write_text(re.sub(r"(?m)^\d+", "1", deck), encoding="utf-8")
    table = Table(page := visit(server.open(path)))
    table.click("#table-tab")
    table.click("#whole-game")
    page.select_option("#deck-p2", "short.txt")
    table.click("#deal")
    expect(page.locator("#trouble")).to_contain_text("short.txt is not a legal deck")
    page.evaluate(PLAY_PASSIVELY)
    expect(page.locator("#trouble")).to_have_class("notice")
    photograph(page, f"whole-{game}")
    expect(page.locator("#result")).to_be_visible()
    assert page.evaluate("document.activeElement !== document.body")
    table.click("#undo")
    expect(page.locator("#result")).to_have_count(0)
