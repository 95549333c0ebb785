# Chinese for hand sizes, states, and text that works outside play.
nouns:
  其: Ref(sort='Card')
  所在区域 所在的区域: place_of(_)

adverbs:
  无论位于何处: automatic(anywhere=True)

adjectives:
  是 为 等于: has(题[Card], Measure(主, 宾))
  不由拥有者控制 不由持有者控制: is_in_other_hands(主)

verbs:
  查看 检视: look_at(every(cards_of(宾[Place])))
  变为 变成 重置为 转为 恢复为 调整为: turn(主|宾, 补)
  具有: gain_text(主, 宾)
  抽牌至 摸牌至: draw_up_to(补)
  弃牌至: discard_down_to(补)
  无牌可抽: fail_to_draw(主)
  游戏以平局结束: end_in_a_draw(you())
