# Chinese for single stats, text about keywords, replacing cards, and how an ability is used.
joins:
  - KeywordBoost(_, head)

adverbs:
  作为代价 作为费用: AsCost()

verbs:
  获得 得到: boost_keyword(主, 宾)
  变为 变成: set_number(holder_of(主[int], 'Card'), field_of(主), 宾)
  增加 提高: adjust(holder_of(主[int], 'Card'), Adjustment(field_of(主), 宾[int]))
  替换: swap_cards(宾, 与|以)
  发动 执行: use_keyword(主, 宾)
  得到 获得: "[gain_payload_text(主, 宾), gain_payload_stats(主, 宾)]"
  也称为A 又称为A: known_as(主, A)
  结算B: resolves_payload()

verb_patterns:
  '[此本]效果不(?:进入|产生)连锁': skips_the_stack()
  '[此本]效果在场外也(?:可以|能)(?:使用|发动)': usable_outside_play()

nouns:
  替换后的单位 替换后的牌 替换后的卡: successor_of(this())
  数值之和 数值总和: keyword_total(的[Card], _[Keyword])
  B: Payload(B)

adjectives:
  受影响 而受影响 受到影响 而受到影响: is_affected_by(主, 因)

adverb_patterns:
  '作为(?:(?:使用|打出|发动)[此本][牌卡]的)?额外的?(?:费用|代价)': AsCost()
