# Chinese for differences and shares, for what a play is aimed at, and for an effect that fails.
nouns:
  数量之差 张数之差: gap_between(count(of_two(的[Listing], 0)), count(of_two(的, 1)))
  以外的区域: elsewhere(_)

patterns:
  '一半\(向下取整\)': half_of(的)
  '一半\(向上取整\)': half_of(plus(的, 1))

joins:
  - sized(head[Damage], 的[Bound])

adverbials:
  - Times(in_lots(每有[Thing]))

verbs:
  失效: call_off(主)

adjectives:
  指向: is_aimed_at(主, uncounted(宾[Card|Place]))
