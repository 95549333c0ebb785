# Chinese for damage and destruction.

nouns:
  伤害: Damage(amount=(_|的)[int])
  战斗伤害: Damage(kind='battle')
  非战斗伤害 效果伤害: Damage(kind='effect')
  数值: amount_of_damage(_|的)
  已受伤害 已受到的伤害: damage_on(_)

verbs:
  造成:
    - deal_damage(对, 宾, source=主)
    - DamageFlow(宾, to=对, source=主)
  死去 死亡 阵亡: destroy(主[Card])
  受到:
    - deal_damage(主, 宾)
    - DamageFlow(宾, to=主)
  破坏 摧毁 击毁 消灭: destroy(宾)
  减少 降低: "When([Pattern('deal_damage', [('cause', 主[DamageFlow])])], body=[lessen_damage(宾)])"
  加倍 翻倍:
    - "When([Pattern('deal_damage', [('cause', 主[DamageFlow])])], body=[multiply_damage(2)])"
    - multiply_damage(2, 主[Damage])
  防止 免除: "When([Pattern('deal_damage', [('cause', 宾[DamageFlow])])], body=[prevent_damage()])"
  转移: "When([Pattern('deal_damage', [('cause', 宾[DamageFlow])])], body=[redirect_damage(给|到)])"
  分配: divide_damage(对|给, 宾)
  强制摧毁 强制破坏: destroy_regardless(宾)
  以该伤害摧毁 以该伤害破坏: destroy_by_its_damage(宾)
  治愈: clear_damage(宾)
  脱离未结算的效果: evade(主)
  的破坏无效: cancel_destruction(主)

verb_patterns:
  '[此该]伤害(?:不能|无法|不会)被?(?:减少|降低)': cannot_be_lessened()
  '(?:总共|合计)(?:最多|至多)?减少<n>点':
    "When([Pattern('deal_damage', [('cause', 主[DamageFlow])])], body=[absorb_damage(_1)])"
  '[此该]伤害(?:减少|降低)<n>点?': lessen_damage(_1)
  '(?<=全部)(?:消灭|摧毁|破坏)': destroy(主[Card] or unsaid())

adjectives:
  已受伤 带伤: is_damaged(主, Damage())
  即将受到伤害: is_threatened(主)

joins:
  - sized(head[Damage], 的[Bound])

determiners:
  所有 全部: head[Damage]
  该 那次: that(head[Damage])
