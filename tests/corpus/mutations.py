"""Changes one meaningful word of a text, to see that the generated code notices."""

import random
import re
from dataclasses import replace

from cardlang.codegen.module import render_cards
from cardlang.files.source import Cell
from cardlang.syntax.lexer import narrow

SWAPS = [
    ("敵軍", "自軍"),
    ("自軍", "敵軍"),
    ("以下", "以上"),
    ("以上", "以下"),
    ("手札", "ハンガー"),
    ("ハンガー", "ジャンクヤード"),
    ("ジャンクヤード", "手札"),
    ("本国", "捨て山"),
    ("捨て山", "本国"),
    ("配備エリア", "宇宙エリア"),
    ("戦闘エリア", "配備エリア"),
    ("ターン終了時", "攻撃ステップ終了時"),
    ("このターン", "攻撃ステップ終了時まで"),
    ("(事|こと)が(でき|出来)る", ""),
    ("(?<!事が)(?<!ことが)できる", "する"),
    ("毎(?=[》〕])", ""),
    ("毎に", "場合"),
    (r"\d+", lambda match: str(int(match[0]) + 1)),
]


def behaviour(compiler, source, text):
    """A card's code with no comments, docstrings or names, or None if it is refused."""
    cells = {**source.cells, "text": Cell(text), "id": Cell("mutant")}
    card = compiler.card(replace(source, cells=cells))
    if not card.compiled:
        return None
    lines = render_cards([card.section]).splitlines()
    return [line for line in lines if not line.lstrip().startswith(("#", '"""'))]


def live_text(compiler, text, blank=" "):
    """The text with its reminders blanked out: they are dropped by rule."""
    text = narrow(text)
    for reminder in compiler.pack.lexicon.reminders:
        text = reminder.sub(lambda match: blank * len(match[0]), text)
    return text


def word_changes(typed, text):
    for pattern, other in SWAPS:
        for match in re.finditer(pattern, text):
            word = other if isinstance(other, str) else other(match)
            yield match, typed[: match.start()] + word + typed[match.end() :]


def unnoticed(compiler, source):
    """How many changes were tried, and those that left the code as it was."""
    text = live_text(compiler, source.get("text"))
    original = behaviour(compiler, source, source.get("text"))
    assert original
    changes = list(word_changes(source.get("text"), text))
    same = [
        f"{text[max(m.start() - 12, 0) : m.start()]}[{m[0]}]{text[m.end() : m.end() + 12]}"
        for m, changed in changes
        if behaviour(compiler, source, changed) == original
    ]
    return len(changes), same


def nonsense(compiler, source, seed=0):
    """The text with an invented word in one sentence, and with one sentence reversed."""
    typed, chance = source.get("text"), random.Random(seed)
    text = live_text(compiler, typed, blank="\n")
    sentences = list(re.finditer(r"[^。:》〕>\n]{8,}(?=。)", text))
    if not sentences:
        return
    sentence = chance.choice(sentences)
    words = re.findall(
        r"「[^」]*」|\{[^}]*\}|[^「{をにはがの、]*[をにはがの、]|[^「{]+", sentence[0]
    )
    before, after = typed[: sentence.start()], typed[sentence.end() :]
    assert behaviour(compiler, source, before + "".join(words) + after), (
        "unchanged, it must compile"
    )
    at = chance.randrange(len(words))
    yield before + "".join([*words[:at], "ぷよぷよ", *words[at:]]) + after
    if len(words) > 1:
        yield before + "".join(reversed(words)) + after
