# Japanese for damage on its way: whose it is, lessening it and turning it aside.
nouns:
  通常ダメージ: Damage(kind='effect')
  受けているダメージ: damage_on(が)
  値: amount_of_damage(の)
  同じ 同じ値: amount_of_damage(と)

determiners:
  全ての すべての: head[Damage]
  その: that(unmeasured(head[Damage]))

joins:
  - DamageFlow(head, to=への)
  - DamageFlow(head, source=の[Squad])
  - sized(head[Damage], の[Bound])

particles: {への ずつ の代わりに: null}

verbs:
  受ける: ["DamageFlow(を, to=が)", "deal_damage(が, を, source=から[Card|Squad])"]
  受けている: is_damaged(が, を)
  無効にする 0にする:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[prevent_damage()])"
    - "When([Pattern('deal_damage', [('damage', unmeasured(を[Damage]))])], body=[prevent_damage()])"
  その破壊を無効にする: cancel_destruction(Ref(sort='Card'))
  破壊が無効になる: cancel_destruction(の|が)
  与える:
    - DamageFlow(を, to=に, source=が)
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[redirect_damage(に)])"
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[redirect_damage(にも, True)])"
    - "When([Pattern('deal_damage', [('target', の代わりに[Thing]), ('cause', を[DamageFlow])])], body=[redirect_damage(に)])"
  減殺する:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[lessen_damage(_|ずつ)])"
  振り分けて与える: divide_damage(に, を)
  未解決の効果の対象から外す: evade(を)
  未解決のダメージの対象になっている: is_threatened(が, で)

verb_patterns:
  'このダメージは、?減殺(?:できない|されない)': cannot_be_lessened()
  '合計(\d+|X)(?:まで|\(まで\))減殺される':
    "When([Pattern('deal_damage', [('cause', が[DamageFlow])])], body=[absorb_damage(_1)])"
  'その(?:戦闘|通常)?ダメージ[をは]、?(\d+|X)減殺(?:する|される)': lessen_damage(_1)
  'その(?:戦闘|通常)?ダメージを、?(?:無効|0)にする': prevent_damage()

sort_names:
  DamageFlow: 受けるダメージ
