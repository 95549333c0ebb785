# Japanese for playing cards, and their costs.

verb_patterns:
  'しかプレイ(?:する(?:事|こと)が)?できない|のみプレイできる':
    While(not is_during(に[Period]), body=[Forbid(event(play(が[Card])))])
  してプレイ(?:する事が)?できる: playable_for(が, _[Adjustment])
  としてプレイ(?:する事が)?できる: playable_for(が, _[Measure])
  と同名のカードをこのターンにプレイしている: namesake_was_played(_)

verbs:
  解決される ゲーム中で解決される: [resolve(が), "resolution_by(が[Reason])"]
  無効になる: negate_play(が, cause=EffectOf(で))
  プレイする: play(を)
  プレイされて解決される: resolve(が)
  常時プレイできる: playable_during(が, Period('any time'))
  プレイできる: playable_during(が, に)
  無効にする 無効化する: negate_play(を)
  無効になる 無効となる: negate_play(が)
  通常のコストを支払う: pay_usual_cost(を, で)
  解決される: resolve(が)

patterns:
  '(合計国力|資源コスト|ロールコスト)[にを]?([+\-]\d+)した(?:上|状態)': Discount(Adjustment(_1, _2))

determiners:
  このカット内の: restrict(head[Played], is_pending(it))

adverb_patterns:
  (?:自軍)?(?:手札|ハンガー)(?:にあるか)?のように: Manner('playable_from_there')

nouns:
  プレイ: Played(の[Card])

adverbs:
  コストを支払わずに: Manner('playable_free')
  このカードの解決後に このカードの解決直後に: When([event(resolve(this()))])
