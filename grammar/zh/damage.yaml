# Chinese for damage on its way: whose it is, lessening it and turning it aside.
nouns:
  非战斗伤害 效果伤害: Damage(kind='effect')
  数值: amount_of_damage(_|的)
  已受伤害 已受到的伤害: damage_on(_)

determiners:
  所有 全部: head[Damage]
  该 那次: that(head[Damage])

verbs:
  受到: DamageFlow(宾, to=主)
  造成: DamageFlow(宾, to=对, source=主)
  减少 降低: "When([Pattern('deal_damage', [('cause', 主[DamageFlow])])], body=[lessen_damage(宾)])"
  防止 免除: "When([Pattern('deal_damage', [('cause', 宾[DamageFlow])])], body=[prevent_damage()])"
  转移: "When([Pattern('deal_damage', [('cause', 宾[DamageFlow])])], body=[redirect_damage(给|到)])"
  分配: divide_damage(对|给, 宾)
  强制摧毁 强制破坏: destroy_regardless(宾)
  以该伤害摧毁 以该伤害破坏: destroy_by_its_damage(宾)
  治愈: clear_damage(宾)
  脱离未结算的效果: evade(主)

verb_patterns:
  '[此该]伤害(?:不能|无法|不会)被?(?:减少|降低)': cannot_be_lessened()
  '(?:总共|合计)(?:最多|至多)?减少<n>点':
    "When([Pattern('deal_damage', [('cause', 主[DamageFlow])])], body=[absorb_damage(_1)])"
  '[此该]伤害(?:减少|降低)<n>点?': lessen_damage(_1)

adjectives:
  已受伤 带伤: is_damaged(主, Damage())
  即将受到伤害: is_threatened(主)
  已被摧毁 已被破坏 已被消灭: is_status(主, Status('destroyed'))

sort_names:
  DamageFlow: 受到的伤害
