# Japanese words for what every game has. Each meaning is a row: see docs/extending.md.
nouns:
  このカード: this()
  カード: select(in_play())
  自軍 自軍プレイヤー あなた: you()
  敵軍 敵軍プレイヤー 相手: opponent()
  自分: oneself()
  プレイヤー: select(players())
  手番プレイヤー: turn_player()
  持ち主 本来の持ち主: [Owner(), owner_of(の)]
  コントローラー: controller_of(の)
  その中: among(Ref(sort='Card'))
  上 1番上: ["end_of(の, 'top')"]
  下 1番下: ["end_of(の, 'bottom')"]
  上か下 上または下: ["end_of(の, 'either')"]
  エリア 同じエリア: place_of(の|と)
  枚数: count(の)
  値: の[int]
  同じ 同じ値 同じ枚数: と[int]
  以上: Bound(least=_)
  以下: Bound(most=_)
  ダメージ: "Damage(amount=(_|の)[int])"
  戦闘ダメージ: Damage(kind='battle')
  戦闘ダメージ以外のダメージ: Damage(kind='effect')
  効果: ["CardEffect(_|の)", "EffectOf(の)"]
  以外: OtherThan(_)
  規定の効果: [RuleAction(の), "Moment('action', の)"]
  常時: Period('any time')
  ターン: Period('turn', _|の)
  開始時: Moment('start', _|の)
  終了時: Moment('end', _|の)
  このターン: Duration()
  ターン数: turn_number()

patterns:
  '(\d+|X)': int(_1)
  '([+\-](?:\d+|X))': Delta(_1)
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)

quotes:
  '「(.+)」': [Name(_1), "select(in_play(), is_named(it, _1))"]
  '「名称:(.+)」': NamePart(_1)

determiners:
  全ての すべての: quantify(head, Quantity(every=True))
  任意の枚数の: quantify(head, Quantity())
  その それらの この: that(head[Thing])

adverbs:
  全て すべて: Quantity(every=True)
  無作為に: picked(を[Card], 'random')
  直ちに: instantly()

joins:
  - belongs_to(head[Card], (_|の)[Player])
  - is_in(head, の|から)
  - is_one_of(head[Card], の|から)
  - has(head[Card], の[Measure])
  - Measure(head, の[Bound])
  - Measure(_, head)
  - Adjustment(_, head)

adverbials:
  - When([event(reach(に))])
  - When([event(reach(として))])
  - If(is_during(に|中))
  - Lasting(Duration(まで))
  - Lasting(_[Duration], floating=True)
  - Times(count(each(につき[Thing])))

adjectives:
  だ:
    - has(が[Card], _)
    - is_status(が, _)
    - is_among(が[Card], _[Card])
    - compares(が, _)
    - compares(count(が[Place]), _)
  以外: not is_among(が, _[Thing])

verbs:
  いる ある: [exists(が), "is_in(が, に)", "is_one_of(が[Card], に)"]
  持つ: has(が[Card|Player], を)

  選ぶ: picked(を[Thing], 'chosen')
  抜き出す: taken_out(を[Card])
  指定する: designate(を)
  移す 戻す: move(を, に, status=で)
  出す: move(を, に, status=で)
  移る 戻る 移動する: move(が, に, status=で, origin=から)
  場に出る: [enter(が), "enter_as(が, で)"]
  出る: enter_as(が, で)
  場から離れる: leave(が)
  廃棄する: discard(を, origin=から)
  破壊されて廃棄される 破壊されて、廃棄される: discard(が, destroyed=True)
  ゲームから取り除く: remove(を)
  引く: draw(を)
  シャッフルする: shuffle(を)
  見る: look_at(を)
  表にする: reveal(を)

  与える: deal_damage(に, を, source=が)
  受ける: deal_damage(が, を)
  破壊する: destroy(を)
  そのダメージで破壊する: destroy_by_its_damage(を)
  必ず破壊する: destroy_regardless(を)
  破壊されている: is_status(が, Status('destroyed'))
  破壊を無効にする: cancel_destruction(の)
  ダメージを取り除く: clear_damage(の)
  対象になる: ["target(が)", "target(が, cause=CardEffect(の))", "target(が, cause=の)", "target(が, cause=EffectOf(の))"]

  得る: ["gain_stats(が, を)", "gain_text(が, を)", "gain_tag(が, を)", "adjust(が, を)"]
  失う: lose_quality(が, を)
  テキストを無効にする: negate_text(の)

  プレイする: play(を)
  プレイされて場に出る プレイされて、場に出る: enter(が, played=True)
  プレイされて解決される: resolve(が)
  常時プレイできる: playable_during(が, Period('any time'))
  プレイできる: playable_during(が, に)
  回復する: recover(を, _|だけ)
  支払う: pay_resources(を)
  敗北する: lose(が)
  勝利する: win(が)

  する: ["Define(が[int], と[int])"]

verb_patterns:
  'この効果は、?重複しない': does_not_stack()
  'この効果は、?全てのプレイヤーが使用できる': usable_by('anyone')
  'この効果は、?敵軍(?:プレイヤー)?のみ使用できる': usable_by('opponent')
  'この効果は、?1ターンに(\d+)回まで使用できる': uses_a_turn(_1)
  'Xの上限は(\d+)とする': Limit(X, _1)
