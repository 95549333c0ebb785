# G, their signs, and the costs that they pay.

particles:
  において: null

nouns:
  Gサイン:
    - Tag('色', の[Hue])
    - Valued('色')
  同じ属性のGサイン 同じ属性: Alike(と, '属性')
  異なる属性のGサイン: Unlike(と, '属性')
  異なるGサイン: Unlike(と, '色', '属性')
  同じ色のGサイン: Alike(と, '色')
  同じGサイン: Alike(と, '色', '属性')
  ロールコスト: Tag('ロールコスト', の[Hue])
  ゲインレベル: Valued('ゲインレベル')
  ガードレベル: Valued('ガードレベル')
  # No card has both, so either is their sum.
  ロールコスト、またはゲインレベル ロールコストまたはゲインレベル ロールコストとゲインレベル ロールコスト、ゲインレベル:
    plus(number_of(の[Card], 'ロールコスト'), number_of(の, 'ゲインレベル'))
  本来のロールコスト、またはゲインレベル 本来のロールコストとゲインレベル 本来のロールコスト、ゲインレベル:
    plus(printed_number(の[Card], 'ロールコスト'), printed_number(の, 'ゲインレベル'))
  Gサインの色: SignOf(の[Card])
  国力: supply_of(_|の)
  ロールコストの支払い: Paying(cards=の)
  カードのプレイのロールコストの支払い: Paying('card')
  テキストのプレイのロールコストの支払い: Paying('text')
  記述を持たないセットカード: ["Blank()", "select(in_play(), is_blank(it))"]
  青 緑 黒 赤 茶 白 紫: hue(_0)
  分のG: sorted_as(_[int], 'Gs')
  以外のGサイン: OtherTag('色', _[Hue])
  組み合わせのGサイン: Tag('色', の[Hue])

joins:
  - Both(の[Alike], head[Tag])

verbs:
  Gにする: make_resource(を, _|の, で)
  Gになる: make_resource(が, _|の, で)
  Gにある: ["is_type(が, 'GENERATION')", "is_type(が, 'GENERATION') and belongs_to(が, _)"]
  としても扱う:
    - tint(を, _)
    - can(stand_in(が, において, int(_[Gs] or unsaid())))
    - can(stand_in(が, において, colour=sign_held(_[Card] or unsaid(), 'GENERATION')))
  変更する: tint(を, に, True)
  出す: enter_from_resource(を, type_named(として[Card]), に, で)
  移す: enter_from_resource(を, type_named(として[Card]), に, で, True)
  セットする:
    - attach_from_resource(を, type_named(として[Card]), に)
    - attach_blank(を, に, として, で)
  場に出る: enter(being(が[Card], として[Card]))
  記述を持つ: not is_blank(が)
  扱う:
    - can(stand_in(が, において, int(として[Gs] or unsaid())))
    - can(stand_in(が, において, colour=sign_held(として[Card] or unsaid(), 'GENERATION')))
  自軍G、または自軍ジャンクヤードにある: is_resource_or_in(が, zone('ジャンクヤード', you()))
  この効果のコストでロールする: did(was_paid_with(が))

verb_patterns:
  '([青緑黒赤茶白紫])国力(\d|X)を発生する': add_to_supply(が, _1, _2)

sort_names:
  SignOf: Gサインの色
  Hue: 色
  Price: 〔コスト〕
  Paying: ロールコストの支払い
patterns:
  # Either, with the same amount added.
  'ロールコストの値([+\-]\d+)、?またはゲインレベルの値\1':
    plus(plus(number_of(の[Card], 'ロールコスト'), number_of(の, 'ゲインレベル')), _1)
  '本来のロールコストの値([+\-]\d+)、?またはゲインレベルの値\1':
    plus(plus(printed_number(の[Card], 'ロールコスト'), printed_number(の, 'ゲインレベル')), _1)
