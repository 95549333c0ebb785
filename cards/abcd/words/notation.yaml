# ABCD's notation and its own words. Each meaning is a row: see docs/extending.md.
overrides: {得る: gain_points}
grammar:
  keyword_arguments:
    耐性: '\(([炎水風光闇])\)'
    リサイクル: &price '(?:《| *)((?:\([炎水風光闇]+\) *)?\d+(?:MP)?(?: ?\([炎水風光闇]+\))? *\d+f)》?'
    ファストキャスト: *price

markers:
  アクティブスキル: is_skill('アクティブスキル')
  ノンアクティブスキル: is_skill('ノンアクティブスキル')
  ハンドスキル: is_skill('ハンドスキル', anywhere=True)
  (手札): automatic(anywhere=True)

marker_patterns:
  '(\d+)MP(?: ?\(([炎水風光闇]+)\))? *(\d+)f': pay_casting_price(CastingPrice(_1, _2, _3))
  '\(([炎水風光闇]+)\) *(\d+)MP *(\d+)f': pay_casting_price(CastingPrice(_2, _1, _3))

costs:
  '(\d+)(?: ?\(([炎水風光闇]+)\) *| +)(\d+)f': pay_casting_price(CastingPrice(_1, _2, _3))
  X: pay_casting_price(X)

patterns:
  '(\d+)(?:MP)?(?: ?\(([炎水風光闇]+)\) *| +)(\d+)f': CastingPrice(_1, _2, _3)
  '\(([炎水風光闇]+)\) *(\d+)MP *(\d+)f': CastingPrice(_2, _1, _3)
  '(\d+)MP': Portion('MP', _1)
  '([炎水風光闇])耐性': KeywordUse('耐性', [('A', str(_1))], sort='Keyword')

quotes:
  「属性:A」: Tag('属性', A)

particles: {の種族を: 種族}
counters: {個: [Portion], 点: [Portion]}
sort_names: {Gauge: HPなど, Portion: ドローストックN個など, SkillKind: スキル, CastingPrice: コスト}

nouns:
  アクティブ アクティブ状態: Status('状態', 'アクティブ')
  攻撃不可 攻撃不可状態: Status('状態', '攻撃不可')
  ブロック可能 ブロック可能状態: Status('状態', 'ブロック可能')
  ノンアクティブ ノンアクティブ状態: Status('状態', 'ノンアクティブ')
  復活済み: Status('復活済み')
  基本クリスタル: select(in_play(), is_type(it, 'クリスタル'), is_printed_plain(it, '属性'))
  戦闘クリーチャー メイン戦闘クリーチャー: lead_fighter(の)
  戦闘: Period('バトルフェイズ')
  フレーム: frame_number()
  HP: ["gauge_of(の[Player|Card] or oneself(), 'HP')", "Portion('HP')"]
  MP: ["gauge_of(の[Player] or oneself(), 'MP')", "Portion('MP')"]
  ドローストック: Portion('ドローストック')
  猫 壁 兵士 鼻行類: select(in_play(), is_type(it, 'クリーチャー'), has(it, Tag('種族', _0)))
  属性値: ["の[int]", "number_of(oneself(), の[Field])"]

joins:
  - is_status(head[Card], の)

verbs:
  する: ["turn(を, に)", "replace_tags(種族, '種族', に)"]
  得る: ["gain_portion(が, を)", "gain_points(を, _|だけ)"]
  失う: lose_portion(が, を)
  回復する: restore_gauge(を, _|だけ)
  戻す: refill_gauge(が, を, に)
  場に出す: move(を, zone('場', oneself()), status=で)
  属性値を場の供給分に戻す: reset_levels(が)
  供給する: supply_number(が, を)
  ゲームに勝利する: win(が)
  ゲームに敗北する: lose(が)
  ダメージがHPに達している: damage_reaches(が, 'HP')
  唱える: cast_card(を)
  増える:
    provided(adjust(holder_of(が[int], 'Player'), Adjustment('最大MP', _[int])), same(field_of(が), '最大MP'))
  置く: >-
    can(provided(adjust(が[Player] or oneself(), Adjustment('設置可能数', _[int])), 追加で[bool],
    same(type_named(を[Card]), 'クリスタル')))

  詠唱する: cast_card(を)
  支払って詠唱できる: castable_for(が, を)
  スキルを詠唱している: is_casting(が)
  スキルを使用する: cast_skill(が)
  アクティブスキルを使用する: cast_skill(が, 'アクティブスキル')
  アクティブスキルを発動する: finish_skill(が, 'アクティブスキル')

  攻撃する: open_fight(が)
  ブロックする: block_fighter(を, が)
  ブロックされる: block_fighter(が, に)
  打撃する: make_strike(が)
  打撃を行う: strikes_during(が, に)
  戦闘に参加している: is_fighter(が)

verb_patterns:
  '自身の属性の属性値(\d+)を供給する': supply_own_levels(が, '属性', _1)

adverbs:
  この戦闘で この戦闘中 この戦闘の間: Lasting(Duration(Moment('end', Period('バトルフェイズ'))), floating=True)

adjectives:
  詠唱中: is_in(が, zone('詠唱場', Anyone()))

cues:
  追加で: null
