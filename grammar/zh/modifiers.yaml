# Chinese for changing what a card is and has.

verbs:
  减少 降低: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), negative(宾)))
  等同于 等于: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
  获得 得到: ["gain_stats(主, 宾)", "gain_text(主, 宾)", "gain_tag(主, 宾)", "adjust(主, 宾)"]
  失去:
    - lose_quality(主, 宾)
    - shed_modifiers(主, 宾)
  具有 拥有: gain_text(主, 宾)
  变为 变成:
    - set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
    - reprint_number(printed_holder(主[int]), printed_field(主), 宾)
    - rename(facet_holder(主[FacetOf], 'name'), 宾)
    - set_stats(facet_holder(主[FacetOf], 'stats'), unwrapped(宾[StatLine]))
    - reprint_stats(facet_holder(主[FacetOf], 'printed stats'), unwrapped(宾[StatLine]))
  增加 提高: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), 宾[int]))
  固定为 固定在: ["fix_stats(主, unwrapped(宾[StatLine]))", "fix_number(holder_of(主[int], 'Card'), field_of(主), 宾)"]
  失去所有文本 失去所有能力: negate_text(主)

verb_patterns:
  '([+\-](?:\d+|X))': adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), _1))
  '的名称也视为【([^【】]+)】': also_named(主, _1)

patterns:
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)
  '(?<=[为在成])(\d+)/(\d+)(?:/(\d+))?': stat_line(Stats(_1, _2, _3))

joins:
  - Adjustment(_, head)

nouns:
  原本的各项数值作为修正 原本各项数值作为修正: printed_stats(的)
  修正 数值修正 所有修正: Modifiers()
  负修正 负的修正: Modifiers('minus')
  各项数值: ["StatsOf((_|的)[Card])", "FacetOf(_|的, 'stats')"]
  原本的各项数值 原本各项数值: FacetOf(_|的, 'printed stats')

determiner_patterns:
  '(\d+|X)/(\d+|X)(?:/(\d+|X))?的?“([^“”]+)”衍生(?!物)':
    with_stats(head[Card], Stats(_1, _2, _3), Name(_4))
  '(?<!数值为)(\d+|X)/(\d+|X)(?:/(\d+|X))?的': with_stats(head[Card], Stats(_1, _2, _3))

sort_names:
  StatLine: 1/1等
