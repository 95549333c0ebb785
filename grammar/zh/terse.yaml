# Chinese that leaves unsaid whom a verb is about, as the text of digital card games does.
needs: [terse_text]
overrides: {造成 随机: "*", 获得 得到: gain_stats, 获得: gain_text, 得到 获得: adjust, 具有: gain_text}

grammar:
  terse: true
  afterwards: [后, 之后]
  implied_verbs: {Delta: 获得, Stats: 获得}
reminders:
  - '(?:^|(?<=[\s,。;:“]))在(?=[^,。;]*后,)'
nouns:
  其他出牌数: other_plays(的)
patterns:
  '\((\d+)\)点?': int(_1)
adverbs:
  随机: Randomly()
verbs:
  造成: deal_damage(对 or implied('target'), 宾, source=主)
  获得 得到:
    - gain_text(主 or implied('on'), 宾)
    - gain_stats(主 or implied('on'), 宾)
    - adjust(主[Card] or implied('on'), 宾)
  具有:
    - gain_text(主 or implied('on'), 宾)
    - gain_stats(主 or implied('on'), 宾)
    - adjust(主[Card] or implied('on'), 宾)
  获得B: gain_payload_text(主, B)
  变为: set_number(holder_of(宾[int], 'Card'), field_of(宾), 补)
