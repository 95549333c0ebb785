"""Other spellings of Chinese text: traditional characters, and n or x for X."""

from __future__ import annotations

import re

from cardlang.hanzi import RUN, simplified

from ..lexicon import Lexicon

_NAMES = re.compile(
    r"(【[^【】]*】|“[^“”]*”|(?<=含有|包含)「[^「」]*」|:[^「」:]*」|\([^()]*\)[」〗])"
)
_BREAK = r"\r\n|[\r\n]|<br ?/?>"
_BULLET = r" *(?:[•·・●■◆]|[1-9](?:\.(?!\d)|、))"
_ITEM = re.compile(rf"(?P<lead>[。;]? *(?:{_BREAK})|^){_BULLET}")
_LIST = re.compile(rf"(?:(?:^|{_BREAK}){_BULLET}(?:(?!{_BREAK}).)*)+")
_CHOICE = "(?:选|抉择|以下|下列)[^。]*。?$"
_COMMA_IN_A_LIST = re.compile(r"(?<=[+/]\d),(?=[一-龥]{2}(?:以及|和)[一-龥]{2}[。,])")
_HAS_A_CHANGE = re.compile(r"具有(?=\+\d)")
_ASPECT_INSIDE = re.compile("进行([过了])(攻击|进攻|阻挡)")
_IF_BEFORE_A_TIME = re.compile("(如果)(在[^,。;]*(?:开始|结束)时,)")
_COLON_AFTER_A_COST = re.compile(
    r"((?:^|(?<=[\r\n>:,]))(?:支付|消耗|花费|丢弃|弃置|牺牲|横置)[^。:\r\n]*(?<![时后次])):"
)
_LETTER = re.compile(r"(?<![A-Za-z])[nNxX](?![A-Za-z])")


def in_one_script(text: str, lexicon: Lexicon) -> str:
    """Simplified, as the lexicon is. A name stays as typed, unless the pack has it as a word."""

    def known(run: re.Match[str]) -> str:
        return simplified(run[0]) if simplified(run[0]) in lexicon.own_spellings else run[0]

    parts = _NAMES.split(text)
    parts[::2] = map(simplified, parts[::2])
    # A keyword's argument is taken as it stands; the rest are caught by patterns.
    parts[1::2] = (lexicon.own(e) if e[0] == "(" else RUN.sub(known, e) for e in parts[1::2])
    return "".join(parts)


def _unbulleted(text: str, lexicon: Lexicon) -> str:
    """Bullets after 选择一项： part its options, as ； does. Any others only set abilities off."""
    for found in reversed(list(_LIST.finditer(text))):
        items, before = found[0], lexicon.folded(text[: found.start()]).rstrip()
        openers = (lexicon.words.get(before[-n:], {}).get("CONNECTIVE") for n in range(2, 12))
        if any(word and word.meaning == "choose" for word in openers):
            if ";" not in _ITEM.sub("", items).rstrip(" ;"):  # It would part an option in two.
                items = _ITEM.sub(lambda e: (";" if e.start() else "").ljust(len(e[0])), items)
        elif not re.search(_CHOICE, before):
            items = _ITEM.sub(lambda e: e["lead"].ljust(len(e[0])), items)
        text = text[: found.start()] + items + text[found.end() :]
    return text


def respell(text: str, lexicon: Lexicon) -> str:
    """Without bullets, with → after a cost, and with X for the one letter that is a number."""
    text = _HAS_A_CHANGE.sub("获得", _COMMA_IN_A_LIST.sub("、", text))
    text = _IF_BEFORE_A_TIME.sub(r"\2\1", _ASPECT_INSIDE.sub(r"  \2\1", text))
    parts = _NAMES.split(_unbulleted(_COLON_AFTER_A_COST.sub(r"\1→", text), lexicon))
    if len({letter for part in parts[::2] for letter in _LETTER.findall(part)}) == 1:
        parts[::2] = (_LETTER.sub("X", part) for part in parts[::2])
    return "".join(parts)
