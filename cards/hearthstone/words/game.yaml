# Health, armour, mana, weapons and freezing.
overrides: {使用する: "*"}
reminders:
  - 手札から(?=使用)
nouns:
  ドローフェイズ: Period('draw')
  装甲: [Points('armor'), "number_of(の[Player], 'armor')"]
  疲労: [Points('fatigue'), "number_of(の[Player], 'fatigue')"]
  オーバーロード量: Points('overload')
  凍結状態: Status('frozen')
  効果: CardEffect(の)
patterns:
  '合計(\d+)ダメージ': Damage(_1)
verb_patterns:
  '装甲\+(\d+)': gain_points('armor', _1)
  'マナクリスタルを(\d+)[つ個]獲得する': grow_pool(_1, True)
  '空のマナクリスタルを(\d+)[つ個]獲得する': grow_pool(_1)
  'このターンの間(?:のみ|だけ)、?マナクリスタルを(\d+)[つ個]獲得する': gain_points('mana', _1)
  '自分のマナクリスタルを(\d+)[つ個]破壊する': shrink_pool(_1)
verbs:
  回復する: heal(about_field(implied('target'), を[Field], 'health'), int(_[int]))
  失う: wear(about_field(が[Card] or implied('own'), を[Field], 'health'), int(_[int]))
  受ける: deal_damage(が[Card] or implied('own'), を)
  使用する: play(を)
  装備する: ["summon(with_role(を[Design], 'kind', CardType('WEAPON')))", "summon(anew(を[Card]))"]
  凍結する: turn(が or implied('again'), Status('frozen'))
  解凍する: turn(を, Status('frozen', False))
  味方にする: gain_control(を, you())
  引き分けになる: end_in_a_draw(you())
  破棄する: ["discard(ones(を[Card], 'hand'))", "discard(whole(を[Place]))"]
  の効果が解決する: resolve_text(cause=EffectOf(_), played=True)
  の残り体力を1にする: leave_with(_, 1)
adjectives:
  凍結中: is_status(が, Status('frozen'))
