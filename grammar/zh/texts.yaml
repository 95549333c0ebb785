# Chinese for keywords and lines of text.

verbs:
  生效: apply_text(主)
  使用并结算 使用且结算: resolve_text(主, played=True)
  获得 得到: boost_keyword(主, 宾)
  发动 执行: use_keyword(主, 宾)
  得到 获得: "[gain_payload_text(主, 宾), gain_payload_stats(主, 宾)]"
  也称为A 又称为A: known_as(主, A)
  无效 无效化: negate_held_text(restrict((主|宾)[HeldText], can_be_negated(it)))
  反制: negate_use(宾)
  使用 发动: play_text(宾)
  获得 得到 复制: gain_held_text(主, 宾)
  连同未结算的效果一起无效 连同未结算的效果一并无效: with_effects(restrict((主|宾)[HeldText], can_be_negated(it)))
  的未结算效果无效 未结算的效果无效: negate_effects_of(restrict((主|宾)[HeldText], has_pending_effect(it)))
  变为: rewritten(主[HeldText], 宾[Quotation])

joins:
  - KeywordBoost(_, head)
  - is_text_of(head, 的)
  - is_use_of(head, 的)

nouns:
  数值之和 数值总和: keyword_total(的[Card], _[Keyword])
  文本: select(texts_in_play())
  关键词能力 关键字能力: select(texts_in_play(), is_keyword_text(it))
  主动能力 启动式能力: select(texts_in_play(), is_usable_text(it))
  能力的发动 文本的使用: select(pending_uses())
  B: Payload(B)
  被无效的文本: Ref(via='negate_held_text', sort='HeldText')
  参数: keyword_number(one_keyword(的[HeldText]))
  关键词效果: restrict(select(texts_in_play(), is_keyword_text(it, _[Keyword])), is_text_of(it, 的))

adjectives:
  受影响 而受影响 受到影响 而受到影响: is_affected_by(主, 因)

grammar:
  around_a_new_effect: ['关键词效果变为$', '']
