# Chinese for what a card is printed with.

nouns:
  各项数值作为修正: stats_as_modifier(的)
  已获得的所有修正 已获得的全部修正: modifiers_gained(_)
  其他原有文本 其他原本的文本: select(other_printed_lines(的))
  牌面 牌面上 卡面 卡面上: Print()
  总和 合计 之和: printed_stat_total(facet_holder((_|的)[FacetOf], 'printed stats'))

verbs:
  原本具有 原本拥有: has(主, Original(宾))
  获得 得到 复制: gain_line(主, 宾)

adjectives:
  原本是 原本为 原本类型为: has(主[Card], Original(described_as(宾[Card])))
  原本名为 原名为: has(主[Card], Original(Called(宾[Name])))
  被视为: has(主[Card], OfType(type_named(宾[Card])))
  具有 拥有: ["has_line(主, 宾)", "has(主, printed_in(在[Print], 宾[Quality]))"]
  原本的数值总和为: has(主[Card], Original(StatTotal(宾[Bound])))
  原本的各项数值为: has(主[Card], Original(StatsAre(unwrapped(宾[StatLine]))))
