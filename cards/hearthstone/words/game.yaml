# Health, armour, mana, weapons and freezing.
overrides: {使用する 使う 置き換える: "*", 選択 ヒーローパワー: KeywordUse, 減らす: adjust}
reminders:
  - 手札から(?=[^、。]*使用)
  - 戦場から(?=[^、。]*手札に戻)
  - '(?<=クトゥーンに\+\d/\+\dを付与する)\(居場所は問わない\)'
  - '(?<=クトゥーンに挑発を付与する)\(居場所は問わない\)'
  - '(?<=\+(\d)/\+(\d)を付与する。)\(攻撃力\+\1/体力\+\2\)'
  - 体力が最大の状態で(?=復活)
nouns:
  装甲: [Points('armor'), "number_of(の[Player], 'armor')", "number_of(side_of(の[Card]), 'armor')"]
  疲労: [Points('fatigue'), "number_of(の[Player], 'fatigue')"]
  オーバーロード量: Points('overload')
  凍結状態: Status('frozen')
  効果: CardEffect(の)
  残り体力: FacetOf(の, 'left')
  値: の[int]
  消費したマナ: int(X)
patterns:
  '合計 ?(\d+)ダメージ': Damage(_1)
  '(?:それぞれ)?(?:ランダムな)?コストが\((\d+)\)高い(?:ランダムな)?ミニオン(?=に変身)': sorted_as(int(_1), 'CostStep')
  '(?:それぞれ)?(?:ランダムな)?コストが\((\d+)\)低い(?:ランダムな)?ミニオン(?=に変身)': sorted_as(negative(_1), 'CostStep')
  '(\d+)/(\d+)(?=に変身)': Design('ミニオン', Stats(_1, _2))
verb_patterns:
  '装甲\+(\d+)': gain_points('armor', _1)
  'マナクリスタルを(\d+)[つ個]獲得する': grow_pool(_1, True)
  '空のマナクリスタルを(\d+)[つ個]獲得する': grow_pool(_1)
  'このターンの間(?:のみ|だけ)、?マナクリスタルを(\d+)[つ個]獲得する': gain_points('mana', _1)
  '自分のマナクリスタルを(\d+)[つ個]破壊する': shrink_pool(_1)
  '(?:自分の)?マナクリスタルを(\d+)[つ個]失う': shrink_pool(_1)
  '相手にマナクリスタルを(\d+)[つ個]付与する': As(opponent(), body=[grow_pool(_1, True)])
  'マナクリスタル(\d+)[つ個]を再充填する': refill_pool(_1)
  '自分のマナクリスタルを満タンにする': refill_pool(number_of(you(), 'max_mana'))
  '各プレイヤーのマナクリスタルを(\d+)[つ個]にする': As(every(select(players())), body=[resize_pool(_1)])
  '自分のマナクリスタルが(\d+)[つ個](?:以上)?ある': compares(number_of(you(), 'max_mana'), Bound(least=_1))
  '(?:自分のマナクリスタルが|自分が)オーバーロードしている':
    exceeds(plus(number_of(you(), 'locked'), number_of(you(), 'overload')), 0)
  'コスト\((\d+)\)(?=。)': set_number(implied('alone'), 'cost', _1)
  '自分が装甲を(\d+)以上持つ': compares(number_of(you(), 'armor'), Bound(least=_1))
  '奇数コストのカードしかない': not is_in(select(in_play(), not is_odd(it, 'cost')), に)
  '偶数コストのカードしかない': not is_in(select(in_play(), is_odd(it, 'cost')), に)
  '自分のクトゥーンの攻撃力が(\d+)以上ある':
    exists(select(every_card(), is_named(it, 'クトゥーン'), belongs_to(it, you()), has(it, Measure('attack', Bound(least=_1)))))
  '1体を体力(\d+)で復活させる': "[summon(Copies(Ref(sort='Card'))), leave_with(Ref(via='summon', sort='Card'), _1)]"
  '体力(\d+)で復活させる': "[summon(Copies(を[Card])), leave_with(Ref(via='summon', sort='Card'), _1)]"
  'ヒーローパワーを使用した(?=後)':
    resolve_text(cause=EffectOf(select(in_play(), is_type(it, 'HERO_POWER'), belongs_to(it, が[Player]))), played=True)
  '(?<=の体力を0以下に)するダメージを受け[たる]': deal_damage(が[Card], cause=Lethal())
  攻撃する際に無敵を得る:
    If(is_attacking(が[Card]), body=[gain_text(again(が), KeywordUse('immune', sort='Keyword'))])
  '耐久度を(\d+)失う': wear(が[Card] or implied('own'), _1)
verbs:
  回復する: heal(about_field(implied('target'), を[Field], 'health'), int(_[int]))
  失う: adjust(about_field(が[Card] or implied('own'), を[Field], 'health'), Adjustment('health', negative(_)))
  受ける: deal_damage(が[Card] or implied('own'), を)
  使用する 使う: play(を)
  選択する: picked(を[Thing], 'chosen')
  装備する: ["summon(with_role(を[Design], 'kind', CardType('WEAPON')))", "summon(as_new(を[Card]))"]
  凍結する: ["turn(が or implied('again'), Status('frozen'))", "does(turn(を, Status('frozen')))"]
  凍結している 凍結されている: is_status(が, Status('frozen'))
  解凍する: turn(を, Status('frozen', False))
  味方にする: gain_control(を, oneself())
  引き分けになる: end_in_a_draw(you())
  破棄する:
    - discard(ones(を[Card], 'hand'))
    - discard(whole(を[Place]))
    - discard(referred(を[Card]))
  の効果が解決する: resolve_text(cause=EffectOf(_), played=True)
  する 変える: leave_with(facet_holder(を[FacetOf], 'left'), に)
  減らす:
    - wear(about_field(holder_of(を[int], 'Card'), field_of(を), 'health'), int(_[int]))
    - adjust(about_field(holder_of(を[int], 'Card'), field_of(を), 'cost'), Adjustment('cost', negative(_)))
    - adjust(about_field(holder_of(を[int], 'Card'), field_of(を), 'attack'), Adjustment('attack', negative(_)))
  装備している 準備している:
    - exists(restrict(を[Card], belongs_to(it, side_of(が[Card]))))
    - exists(restrict(を[Card], belongs_to(it, が[Player] or you())))
  準備されている: exists(restrict(が[Card], belongs_to(it, you())))
  変身する: transform_by_cost(が, 'cost', int(に[CostStep]))
  準備する: ["summon(as_new(を[Card]))", "bring_out(at_random(found_in(を[Card], から[Place])))"]
  適応する: offer_effects(が or implied('own'), FromFamily('adaptation'))
  攻撃してミニオンを倒す: finish_attack(が, select(in_play(), is_type(it, 'MINION'), is_dying(it)))
  変化する なる: reword(of_type(が[Card], 'HERO_POWER'), KeywordUse('hero power', [('B', に[Quotation])], sort='Keyword'))
  マナを全て消費する: "[Define(int(X), when_resolving(number_of(you(), 'mana'))), lose_points('mana', X)]"
adjectives:
  凍結中: is_status(が, Status('frozen'))
determiner_patterns:
  '(?<![がは])(?<!から)(?<!ターンに)ダメージを受けた(?=味方|敵|ミニオン|キャラクター)': restrict(head[Card], is_damaged(it, Damage()))
  '凍結した(?=ミニオン|キャラクター|敵|味方)': restrict(head[Card], is_status(it, Status('frozen')))
particles:
  の体力を0以下に: が
grammar:
  around_a_new_effect: ['ヒーローパワーが$', に]
