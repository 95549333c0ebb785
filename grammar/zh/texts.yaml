# Chinese for a card's lines of text, for targets, and for who may use an ability how often.
counters: {条 项: [HeldText], 次: [Pending]}
sort_names: {HeldText: 文本, Pending: 能力的发动}

nouns:
  文本: select(texts_in_play())
  关键词能力 关键字能力: select(texts_in_play(), is_keyword_text(it))
  主动能力 启动式能力: select(texts_in_play(), is_usable_text(it))
  被无效的文本: Ref(via='negate_held_text', sort='HeldText')
  能力的发动 文本的使用: select(pending_uses())

determiners:
  所有 全部: every(head[HeldText])

joins:
  - is_text_of(head, 的)
  - is_use_of(head, 的)

verbs:
  无效 无效化: negate_held_text(restrict((主|宾)[HeldText], can_be_negated(it)))
  失去所有文本 失去所有能力: negate_text(主)
  指定为目标 选为目标: target(宾)
  成为目标: target(主)
  的破坏无效: cancel_destruction(主)
  反制: negate_use(宾)
  使用 发动: play_text(宾)
  获得 得到 复制: gain_held_text(主, 宾)
  连同未结算的效果一起无效 连同未结算的效果一并无效: with_effects(restrict((主|宾)[HeldText], can_be_negated(it)))
  的未结算效果无效 未结算的效果无效: negate_effects_of(restrict((主|宾)[HeldText], has_pending_effect(it)))

verb_patterns:
  '[此本](?:效果|能力)(?:所有|任何)玩家都?可以使用': usable_by('anyone')
  '[此本](?:效果|能力)只有对手可以使用': usable_by('opponent')
  '[此本](?:效果|能力)每回合不能(?:重复指定同一目标|指定同一目标两次)': never_targets_twice()

adjectives:
  没有文本 无文本: is_textless(主)
