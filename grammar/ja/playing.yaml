# Japanese for playing cards: their costs, and negating a play.
nouns:
  プレイ: Played(の[Card])
  最後: Moment('cleanup', の)
  ターンの効果の終了後: Moment('aftermath', Period('turn'))

links: {事で ことで: by}

adverb_patterns:
  コストを支払わずに: Manner('playable_free')
  (?:自軍)?(?:手札|ハンガー)(?:にあるか)?のように: Manner('playable_from_there')

patterns:
  '(合計国力|資源コスト|ロールコスト)[にを]?([+\-]\d+)した(?:上|状態)': Discount(Adjustment(_1, _2))

determiners:
  このカット内の: restrict(head[Played], is_pending(it))

verbs:
  プレイされている: is_in(が, played_zones())
  支払う: pay_resources(_)
  支払って場に出る: enter(が, cause=PlayedBy(を))
  プレイ以外の効果で場に出る: enter(が, played=False)
  無効にする 無効化する: negate_play(を)
  無効になる 無効となる: negate_play(が)
  通常のコストを支払う: pay_usual_cost(を, で)
  資源コストを支払う: ["pay_resources_for(を)", "pay_resources(Resources(の[int]))"]

verb_patterns:
  してプレイ(?:する事が)?できる: playable_for(が, _[Adjustment])
  としてプレイ(?:する事が)?できる: playable_for(が, _[Measure])
  と同名のカードをこのターンにプレイしている: namesake_was_played(_)
  テキストの記述がない: is_textless(が)
