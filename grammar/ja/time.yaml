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
  開始する:
    - provided(take_extra_turn(), same(を[Duration], Duration(turns=2, after=1)), 直後[bool], 続けて[bool])
    - provided(take_extra_turn(Period('turn', you())), を[OwnNewTurn], 直後[bool])

adjectives:
  だ: is_during(whose_turn(_[Period]))

adverbs:
  次のターン終了時に 次のターンの終了時に 新たなターンの終了時 新たなターンの終了時に その新たなターンの終了時に: AtNext(Moment('end', Period('turn')))
  次のターン終了時まで 次のターンの終了時まで: Lasting(until_next(Moment('end', Period('turn'))))
  次のターン開始時に 次のターンの開始時に: AtNext(Moment('start', Period('turn')))
  次のターン開始時まで 次のターンの開始時まで: Lasting(until_next(Moment('start', Period('turn'))))
  次に: Lasting(only_once(Duration()))
  以後: Lasting(Duration(turns=None))
  新たなターンでは: Lasting(Duration(turns=2, after=1), floating=True)
  このターンは: Lasting(Duration(), floating=True)
  指定したステップ中 指定されたステップ中 指定したステップの間 指定されたステップの間:
    Lasting(only_during(Ref(via='designate', sort='NamedStep')), floating=True)
  各ターン、最初に 各ターンで最初に 各ターン、初めて 各ターンで初めて 毎ターン、最初に 毎ターン、初めて: FirstTime()
  このターン、最初に このターンで最初に このターン、初めて このターンで初めて ターン中、最初に ターン中、初めて: FirstTime()

nouns:
  場から離れるまで 場を離れるまで: Departure(が[Card] or unsaid())
  常時: Period('any time')
  ターン: Period('turn', _|の)
  開始時: Moment('start', _|の)
  終了時: Moment('end', _|の)
  このターン そのターン: Duration()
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
  このステップの規定の効果後 このステップの規定の効果の解決後: Period('any time', half='after')
  新たな自軍ターン 自軍プレイヤーの新たなターン: just('OwnNewTurn')
  規定の効果: Coming(role_of(の[NextPeriod], 'period'), sort='RuleAction')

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
  - AtNext((に|_)[NextMoment])
  - Lasting(during_next(whose_turn(role_of((中|に)[NextPeriod], 'period'))), floating=True)

adverb_patterns:
  '任意の(\d)フェイズしか行われない':
    - Forbid(event(carry_out(starts_of_other_phases(picked(counted(select(phases_of_turn()), int(_1)), 'chosen')))))
  (?:この)?フェイズ(?:中(?!に)|の間): Lasting(Duration(Moment('end', current_phase())), floating=True)
  (?:この)?ステップ(?:中(?!に)|の間): Lasting(Duration(Moment('end', current_step())), floating=True)
  '次のターンの(?=[^、。の]+(?:フェイズ|ステップ))': Lasting(Duration(turns=2, after=1), floating=True)

determiners:
  次の: ["NextMoment(head[Moment])", "NextPeriod(head[Period])"]

cues:
  このターンの終了直後 このターンの終了直後に このターン終了直後 このターン終了直後に: 直後
  そのターンの終了直後 そのターンの終了直後に: 直後
  手番プレイヤーを変更せずに 手番を変更せずに: 続けて

reminders:
  - 'このターンの *(?=指定したステップ中)'
