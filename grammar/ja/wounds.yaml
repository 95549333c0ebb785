# Japanese for damage that stays: healing, wear and dying.
needs: [wounds]

verbs:
  死亡する 死ぬ: die(が)
  回復する:
    - heal(を[Card], int((_|だけ)[int]))
    - heal(holder_of(を[int], 'Card'), int((_|だけ)[int]))
    - heal(が[Card], int((_|だけ)[int]))
    - restore_points(oneself(), Field(を[Points]), int((_|だけ)[int]))
    - restore_points(holder_of(を[int], 'Player'), field_of(を), int((_|だけ)[int]))
  全回復する 完全に回復する 上限まで回復する 最大まで回復する:
    - heal(を[Card])
    - heal(holder_of(を[int], 'Card'))
  生き残る 生き延びる: not is_dying(が)
  回復を受ける: heal(が)
  すり減る: wear(が, _|だけ)
  ランダムに振り分ける ランダムに振り分けて与える: scatter_damage(に, を)
  そのダメージを増やす: raise_damage(_|だけ)
  致死ダメージを受ける: deal_damage(が, cause=Lethal())
  ダメージを受けて生き延びる ダメージを受けて生き残る: deal_damage(restrict(が[Card], not is_dying(it)))
adjectives:
  瀕死: is_dying(が)
  過剰ダメージ状態: is_overkilled(が)
verb_patterns:
  '(\d+)[~〜](\d+)ダメージを与える': deal_rolled_damage(に or implied('target'), _1, _2)
