# Chinese that leaves unsaid whom a verb is about, as the text of digital card games does.
needs: [terse_text]
overrides:
  造成 随机 具有 该 其 它: "*"
  获得 得到: gain_stats
  得到 获得: adjust
  获得: gain_text
  得到: gain_text

grammar:
  terse: true
  afterwards: [后, 之后]
  implied_verbs: {Delta: 获得, Stats: 获得}
reminders:
  - '(?:^|(?<=[\s,。;:“]))在(?=[^,。;]*后,)'
  - 身上
nouns:
  其 它: that_or_this()
  等量 相同: amount_of_damage(Ref(sort='Damage'))
  其他出牌数: other_plays(的)
patterns:
  '\((\d+)\)点?': int(_1)
adverbs:
  在本回合中,你每使用一张其他牌: Times(other_plays(you()), True)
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
  翻倍: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), times(主, minus(2, 1))))
  为: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
adjectives:
  具有: has(主, 宾)
determiners:
  该: ["that_or_this(head[Thing])", "that(head[Damage])"]
  这把: this_one(of_a_type(head[Card]))
spellings:
  小于或等于: 小于等于
  大于或等于: 大于等于
adverb_patterns:
  '直到你的下一?个回合(?![的开结])': Lasting(until_next(Moment('start', Period('turn', you()))))
