# Chinese for playing cards, and their costs.

nouns:
  方式: PlayedBy(_|的)
  使用: Played(的[Card])

verb_patterns:
  '(?:使用|打出|发动)(?=[。,;]|$)': play(itself(主[Card]))
  # The cost is the object: 此牌的使用<费用-2>.
  '(?:的(?:使用|打出)|在?(?:使用|打出)时)(?=[一-龥]{0,4}费用[+\-]|费用(?:减少|降低|增加|提高))':
    playable_for(主, 宾[Adjustment])
  '可以?(?:免费|不支付费用地?|无[需须]支付费用)(?:使用|打出)(?=[。,;]|$)': playable_free(主)
  '可以?(?:随时|在任何时候|在任意时机)(?:使用|打出)': playable_during(主, Period('any time'))
  '的同名[牌卡]本回合已?被?(?:使用|打出)过': namesake_was_played(主)
  '支付减少<n>点?后的': pay_usual_cost(为, Discount(Adjustment(宾, lowered(Delta(_1)))))

verbs:
  反制: negate_play(Played(宾[Card]))
  使用 打出: play(宾)
  无效 无效化: negate_play(主|宾)
  结算完毕 完成结算: resolve(主)
  照常付费 正常支付费用 照常支付费用: pay_usual_cost(为)

determiners:
  未结算的 尚未结算的 本连锁中的: restrict(head[Played], is_pending(it))

adverbs:
  免费 不支付费用 不支付费用地 无需支付费用 无须支付费用: Manner('playable_free')
  如同在手牌中一样 如同手牌一样 像手牌一样: Manner('playable_from_there')

patterns:
  '(?<=(?:的使用|的打出|使用时|打出时)费用)(?:增加|提高)<n>点?': Delta(_1)
