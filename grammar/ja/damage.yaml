# Japanese for damage and destruction.

verbs:
  受けているダメージを取り除く 受けているダメージを全て取り除く: clear_damage(が)
  破壊を無効にする:
    - cancel_destruction(を)
    - cancel_destruction(の)
  対象を無効にする: evade(named_twice(効果から[Card], への[Card]))
  与える:
    - deal_damage(に, を, source=が)
    - DamageFlow(を, to=に, source=が)
    - When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[redirect_damage(に)])
    - When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[redirect_damage(にも, True)])
    - When([Pattern('deal_damage', [('target', の代わりに[Thing]), ('cause', を[DamageFlow])])], body=[redirect_damage(に)])
    - deal_damage(に, ずつ)
    - deal_damage(に, with_role(を[Damage], 'amount', だけ[int]))
  受ける:
    - deal_damage(が, を)
    - DamageFlow(を, to=が)
    - deal_damage(が, を, source=から[Card|Squad])
  破壊する: destroy(を)
  そのダメージで破壊する: destroy_by_its_damage(を)
  必ず破壊する: destroy_regardless(を)
  ダメージを取り除く: clear_damage(の)
  受けている: is_damaged(が, を)
  無効にする 0にする:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[prevent_damage()])"
    - "When([Pattern('deal_damage', [('damage', unmeasured(を[Damage]))])], body=[prevent_damage()])"
    - provided(prevent_damage(), referred(を[Damage]))
  その破壊を無効にする: cancel_destruction(Ref(sort='Card'))
  破壊が無効になる 破壊が無効となる: cancel_destruction(の|が)
  減殺する:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[lessen_damage(_|ずつ)])"
    - provided(lessen_damage(_), referred(を[Damage]))
    - When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[absorb_damage(int((_|まで)[InAll]))])
    - cannot(provided(cannot_be_lessened(), を[ThisEffect]))
  倍にする:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[multiply_damage(_)])"
    - multiply_damage(_, を[Damage])
  倍になる 倍となる:
    - "When([Pattern('deal_damage', [('cause', が[DamageFlow])])], body=[multiply_damage(_)])"
    - multiply_damage(_, が[Damage])
  振り分けて与える: divide_damage(some(に[Card]), を)
  未解決の効果の対象から外す: evade(を)
  未解決のダメージの対象になっている: is_threatened(が, で)
  減殺される: does_not(provided(cannot_be_lessened(), が[ThisEffect]))
  0になる 全て0になる すべて0になる:
    "When([Pattern('deal_damage', [('cause', が[DamageFlow])])], body=[prevent_damage()])"

nouns:
  ダメージ: "Damage(amount=(_|の)[int])"
  戦闘ダメージ: Damage(kind='battle')
  戦闘ダメージ以外のダメージ 戦闘ダメージ以外の全てのダメージ: Damage(kind='effect')
  通常ダメージ: Damage(kind='effect')
  受けているダメージ: damage_on(が)
  値: amount_of_damage(の)
  同じ 同じ値: amount_of_damage(と)

joins:
  - DamageFlow(head, to=への)
  - DamageFlow(head, source=の[Squad])
  - counted(head[Card], amount_of_damage(同数[Damage]))
  - counted(cards_of(head[Place]), amount_of_damage(同数[Damage]))
  - sized(head[Damage], の[Bound])

determiners:
  全ての すべての: head[Damage]
  その: that(unmeasured(head[Damage]))
