# Japanese for playing cards, and their costs.

verbs:
  解決される ゲーム中で解決される: [resolve(が), "resolution_by(が[Reason])"]
  無効になる: negate_play(が, cause=EffectOf(で))
  プレイする:
    - play(を)
    - cannot(While(not is_during(にしか[Period]), body=[Forbid(event(play((が|を)[Card])))]))
    - can(playable_during(が, に))
  プレイされて、解決される: resolve(が)
  無効にする 無効化する: negate_play(を)
  無効になる 無効となる: negate_play(が)
  通常のコストを支払う: pay_usual_cost(を, で)
  解決される: resolve(が)
  して、プレイする:
    - can(playable_for(が, _[Adjustment]))
    - can(playable_for(が, Adjustment((を|に)[Field], _[Delta])))
  としてプレイする: can(playable_for(が, _[Measure]))
  と同名のカードをこのターンにプレイする: is_doing(namesake_was_played(_))
  常時プレイする: can(playable_during(が, Period('any time')))
  行う: play(Card(を[Played]))
  できる: does_not(Forbid(event(play(Card(が[Played]), actor=oneself()))))
  無効にする 無効化する 打ち消す: negate_play(Played(while_played(を[Card])))
  打ち消す: negate_play(を)

determiners:
  このカット内の: restrict(head[Played], is_pending(it))

nouns:
  プレイ: Played(の[Card])
  した上 した状態: ["Discount(_[Adjustment])", "Discount(Adjustment((に|を)[Field], _[Delta]))"]

adverbs:
  コストを支払わずに: Manner('playable_free')
  このカードの解決後に このカードの解決直後に: When([event(resolve(this()))])
  手札のように 手札にあるかのように 手札にあるカードのように 自軍手札のように 自軍手札にあるかのように 自軍手札にあるカードのように:
    Manner('playable_from_there')
