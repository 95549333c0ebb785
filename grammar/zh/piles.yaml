# Chinese for looking through piles, and for referring back to what was found.
grammar:
  partitives: [的, 从]
  partitive_nouns: [其中]
  cause: [以]

nouns:
  此效果 本效果 此法: ThisEffect()
  其余 其余的牌 其余的卡 剩余的牌 剩余的卡 剩下的牌 剩下的卡: the_rest(Ref(via='look_at reveal', sort='Card'))
  其控制者: controller_of(Ref(sort='Card'))

patterns:
  (?<=从)中: among(Ref(sort='Card'))

adverbs:
  以任意顺序 按任意顺序: in_any_order((补|到|于)[End])
  尽可能 尽量: Utmost()
  选择并: picked(宾[Thing], 'chosen')

joins:
  - is_in(head, _)
  - is_one_of(head[Card], _)

verbs:
  公开: reveal(every(cards_of(宾[Place])))
  抽 摸 抽取: draw_these(from_an_end(宾[Card]))
  交换: exchange(宾, 与)
  互换 调换: exchange(宾, 与)
