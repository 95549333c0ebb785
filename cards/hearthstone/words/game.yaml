# Health, armour, mana, weapons and freezing.
overrides: {使用する 使う 置き換える: "*", 選択 ヒーローパワー: KeywordUse}
reminders:
  - 手札から(?=[^、。]*使用)
  - 戦場から(?=[^、。]*手札に戻)
nouns:
  装甲: [Points('armor'), "number_of(の[Player], 'armor')", "number_of(side_of(の[Card]), 'armor')"]
  疲労: [Points('fatigue'), "number_of(の[Player], 'fatigue')"]
  オーバーロード量: Points('overload')
  凍結状態: Status('frozen')
  効果: CardEffect(の)
  残り体力: FacetOf(の, 'left')
  値: の[int]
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
  使用する 使う: play(を)
  選択する: picked(を[Thing], 'chosen')
  装備する: ["summon(with_role(を[Design], 'kind', CardType('WEAPON')))", "summon(as_new(を[Card]))"]
  凍結する: turn(が or implied('again'), Status('frozen'))
  凍結している 凍結されている: is_status(が, Status('frozen'))
  解凍する: turn(を, Status('frozen', False))
  味方にする: gain_control(を, you())
  引き分けになる: end_in_a_draw(you())
  破棄する: ["discard(ones(を[Card], 'hand'))", "discard(whole(を[Place]))"]
  の効果が解決する: resolve_text(cause=EffectOf(_), played=True)
  する 変える: leave_with(facet_holder(を[FacetOf], 'left'), に)
  減らす:
    - wear(about_field(holder_of(を[int], 'Card'), field_of(を), 'health'), int(_[int]))
    - adjust(about_field(holder_of(を[int], 'Card'), field_of(を), 'cost'), Adjustment('cost', negative(_)))
  装備している: exists(restrict(を[Card], belongs_to(it, side_of(が[Card]))))
  準備されている: exists(restrict(が[Card], belongs_to(it, you())))
adjectives:
  凍結中: is_status(が, Status('frozen'))
