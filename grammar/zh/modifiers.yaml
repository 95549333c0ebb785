# Chinese for fixing numbers, and for taking modifiers from other cards.
nouns:
  各项数值: StatsOf((_|的)[Card])
  之一 其中之一 中的一项: one_of((_|的)[Listing])
  原本的各项数值作为修正 原本各项数值作为修正: printed_stats(的)
  各项数值作为修正: stats_as_modifier(的)
  已获得的所有修正 已获得的全部修正: modifiers_gained(_)

patterns:
  '(?<=固定[为在])(\d+)/(\d+)(?:/(\d+))?': Stats(_1, _2, _3)

verbs:
  固定为 固定在: ["fix_stats(主, 宾)", "fix_number(holder_of(主[int], 'Card'), field_of(主), 宾)"]
  归零 清零: clear_points(holder_of(主[int], 'Player'), field_of(主))
