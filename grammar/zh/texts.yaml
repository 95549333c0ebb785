# Chinese for a card's lines of text, for targets, and for who may use an ability how often.
counters: {条 项: [HeldText]}
sort_names: {HeldText: 文本}

nouns:
  文本: select(texts_in_play())

determiners:
  所有 全部: every(head[HeldText])

joins:
  - is_text_of(head, 的)

verbs:
  无效 无效化: negate_held_text(restrict((主|宾)[HeldText], can_be_negated(it)))
  失去所有文本 失去所有能力: negate_text(主)
  指定为目标 选为目标: target(宾)
  成为目标: target(主)
  的破坏无效: cancel_destruction(主)

verb_patterns:
  '[此本](?:效果|能力)(?:所有|任何)玩家都?可以使用': usable_by('anyone')
  '[此本](?:效果|能力)只有对手可以使用': usable_by('opponent')
