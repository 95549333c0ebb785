# Chinese for changing what a card is and has.

verbs:
  减少 降低: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), negative(宾)))
  等同于 等于: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
  获得 得到: ["gain_stats(主, 宾)", "gain_text(主, 宾)", "gain_tag(主, 宾)", "adjust(主, 宾)"]
  失去:
    - lose_quality(主, 宾)
    - shed_modifiers(主, 宾)
  具有: gain_text(主, 宾)
  变为 变成: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
  增加 提高: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), 宾[int]))
  固定为 固定在: ["fix_stats(主, 宾)", "fix_number(holder_of(主[int], 'Card'), field_of(主), 宾)"]
  失去所有文本 失去所有能力: negate_text(主)

verb_patterns:
  '([+\-](?:\d+|X))': adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), _1))
  '的名称也视为【([^【】]+)】': also_named(主, _1)

patterns:
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)
  '(?<=固定[为在])(\d+)/(\d+)(?:/(\d+))?': Stats(_1, _2, _3)

joins:
  - Adjustment(_, head)

nouns:
  原本的各项数值作为修正 原本各项数值作为修正: printed_stats(的)
  修正 数值修正 所有修正: Modifiers()
  负修正 负的修正: Modifiers('minus')
  各项数值: StatsOf((_|的)[Card])

determiner_patterns:
  '(\d+|X)/(\d+|X)(?:/(\d+|X))?的?“([^“”]+)”衍生(?!物)':
    with_stats(head[Card], Stats(_1, _2, _3), Name(_4))
  '(\d+|X)/(\d+|X)(?:/(\d+|X))?的': with_stats(head[Card], Stats(_1, _2, _3))
