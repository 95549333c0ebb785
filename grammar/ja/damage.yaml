# Japanese for damage on its way: whose it is, lessening it and turning it aside.
nouns:
  通常ダメージ: Damage(kind='effect')
  値: amount_of_damage(の)

determiners:
  全ての すべての: head[Damage]
  その: that(head[Damage])

joins:
  - DamageFlow(head, to=への)

particles: {への: null}

verbs:
  受ける: DamageFlow(を, to=が)
  与える:
    - DamageFlow(を, to=に, source=が)
  減殺する:
    - "When([Pattern('deal_damage', [('cause', を[DamageFlow])])], body=[lessen_damage(_)])"
  振り分けて与える: divide_damage(に, を)
  未解決の効果の対象から外す: evade(を)
  未解決のダメージの対象になっている: is_threatened(が, で)

verb_patterns:
  'その(?:戦闘|通常)?ダメージ[をは]、?(\d+|X)減殺(?:する|される)': lessen_damage(_1)

sort_names:
  DamageFlow: 受けるダメージ
