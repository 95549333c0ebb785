# Japanese for moments, periods and durations.

verbs:
  使用する: is_during(に[Period])
  対象になる: ["target(が)", "target(が, cause=CardEffect(の))", "target(が, cause=の)", "target(が, cause=EffectOf(の))"]
  とばす 飛ばす:
    - Forbid(event(carry_out(Moment('start', を), actor=が or turn_player())))
    - Forbid(event(carry_out(rule_action(を[Moment]), actor=が or turn_player())))
    - skip_coming(Moment('start', を), の[Duration])
    - skip_coming(rule_action(を[Moment]), の[Duration])
    - skip_next(Moment('start', role_of(を[NextPeriod], 'period')))
    - skip_next(rule_action(を[NextMoment]))
  行われる: carry_out(Moment('start', が))

adverbs:
  次のターン終了時に 次のターンの終了時に: AtNext(Moment('end', Period('turn')))
  次のターン終了時まで 次のターンの終了時まで: Lasting(until_next(Moment('end', Period('turn'))))
  次のターン開始時に 次のターンの開始時に: AtNext(Moment('start', Period('turn')))
  次のターン開始時まで 次のターンの開始時まで: Lasting(until_next(Moment('start', Period('turn'))))
  次に: Lasting(only_once(Duration()))
  以後: Lasting(Duration(turns=None))
  新たなターンでは: Lasting(Duration(turns=2, after=1), floating=True)
  このターンは: Lasting(Duration(), floating=True)

nouns:
  場から離れるまで 場を離れるまで: Departure(が[Card] or unsaid())
  常時: Period('any time')
  ターン: Period('turn', _|の)
  開始時: Moment('start', _|の)
  終了時: Moment('end', _|の)
  このターン: Duration()
  ターン数: turn_number()
  最後: Moment('cleanup', の)
  ターンの効果の終了後: Moment('aftermath', Period('turn'))
  フェイズ このフェイズ: current_phase()
  ステップ このステップ: current_step()
  ステップ: select(steps_of_turn())
  次のターン 新たなターン: Duration(turns=2, after=1)
  このターン終了時 このターンの終了時 そのターンの終了時: Moment('end', Period('turn'))
  このターンと次のターン: Duration(turns=2)
  この効果を使用したターンの終了時: Moment('end', Period('turn'))

adverbials:
  - When([event(reach(に))])
  - When([event(reach(として))])
  - If(is_during(中))
  - If(is_during(に), dated=True)
  - Lasting(Duration(まで))
  - When([event(reach(rule_action(でも[Moment])))])
  - Lasting(until_next(まで[NextMoment]))
  - Lasting(_[Duration], floating=True)
  - Lasting(中[Duration], floating=True)
  - Lasting(until_gone(role_of(_[Departure], 'card')))
  - AtNext(に[NextMoment])

verb_patterns:
  'このステップの規定の効果(?:の解決)?後にしか解決できない':
    Proviso(が[ThisEffect], is_during(Period('any time', half='after')))
  '[こそ]のターンの?終了直後に?、手番プレイヤーを変更せずに、?新たなターンを開始する': take_extra_turn()
  '[こそ]のターンの?終了直後に?、新たな自軍ターンを開始する': take_extra_turn(Period('turn', you()))

adverb_patterns:
  '任意の(\d)フェイズしか行われない':
    - Forbid(event(carry_out(starts_of_other_phases(picked(counted(select(phases_of_turn()), int(_1)), 'chosen')))))
  (?:この)?フェイズ(?:中(?!に)|の間): Lasting(Duration(Moment('end', current_phase())), floating=True)
  (?:この)?ステップ(?:中(?!に)|の間): Lasting(Duration(Moment('end', current_step())), floating=True)
  '(?:このターンの *)?指定したステップ中': Lasting(only_during(Ref(via='designate', sort='NamedStep')), floating=True)
  '次のターンの(?=[^、。の]+(?:フェイズ|ステップ))': Lasting(Duration(turns=2, after=1), floating=True)
  '次の(?=(?![自敵]軍|自分|相手|あなた)([^、。の]+(?:フェイズ|ステップ))の規定の効果で)': Lasting(until_next(Moment('end', Period(_1))))
  '次の(?=自軍([^、。の]+(?:フェイズ|ステップ))の規定の効果で)': Lasting(until_next(Moment('end', Period(_1, you()))))
  '次の(?=敵軍([^、。の]+(?:フェイズ|ステップ))の規定の効果で)': Lasting(until_next(Moment('end', Period(_1, opponent()))))

determiner_patterns:
  次の: ["NextMoment(head[Moment])", "NextPeriod(head[Period])"]
