# Chinese for moments, periods and durations.

adverbials:
  - If(not is_during(只在))
  - When([event(reach(在))])
  - If(is_during(在))
  - Lasting(until_next(直到[NextMoment]))
  - until(直到[Moment])
  - Lasting(until_gone(role_of(直到[Departure], 'card')))
  - AtNext(在[NextMoment])

verb_patterns:
  '成为(?=[^,。;]*的(?:目标|对象))': target(主, cause=宾[CardEffect|EffectOf|Narrowed])
  '只能在[本此]步骤的规则效果之后结算':
    Proviso(主[ThisEffect], is_during(Period('any time', half='after')))
  '(?:本回合结束后,?)?你(?:进行|获得)[一1]个额外的?回合': take_extra_turn(Period('turn', you()))
  '只进行任意<n>个阶段':
    - Forbid(event(carry_out(starts_of_other_phases(picked(counted(select(phases_of_turn()), int(_1)), 'chosen')))))

nouns:
  每回合结束 每回合结束时 每回合的结束 每回合的结束时 每个回合结束 每个回合结束时 每个回合的结束 每个回合的结束时: Moment('end', Period('turn'))
  每回合开始 每回合开始时 每回合的开始 每回合的开始时 每个回合开始 每个回合开始时 每个回合的开始 每个回合的开始时: Moment('start', Period('turn'))
  回合: Period('turn', _|的)
  开始 开始时: Moment('start', _|的)
  结束 结束时: Moment('end', _|的)
  回合数: turn_number()
  本阶段 此阶段: current_phase()
  本步骤 此步骤: current_step()
  本回合结束 本回合结束时 这个回合结束时 此回合结束时 这回合结束时: Moment('end', Period('turn'))
  步骤: select(steps_of_turn())
  规则效果: Moment('action', _|的)
  离场为止 离开战场为止: Departure(_[Card])
  为止: _[Moment]

adverbs:
  本回合 此回合 这回合 这个回合 本回合中 本回合内 在本回合 在本回合中 在本回合内: Lasting(Duration(), floating=True)
  下次 下一次: Lasting(only_once(Duration()))
  以后 从此: Lasting(Duration(turns=None))
  每回合第一次 每回合首次 每个回合第一次 每个回合首次 本回合第一次 本回合首次: FirstTime()

adverb_patterns:
  # After a player, as in 你的下个回合, the next turn is not simply the one after this.
  '在?[本此]阶段[中内]': Lasting(Duration(Moment('end', current_phase())), floating=True)
  '直到下一?个?回合的?开始(?:时|为止)?': Lasting(until_next(Moment('start', Period('turn'))))
  '直到下一?个?回合的?结束(?:时|为止)?': Lasting(until_next(Moment('end', Period('turn'))))
  '(?<![的你手方])在?下一?个?回合的?开始时': AtNext(Moment('start', Period('turn')))
  '(?<![的你手方])在?下一?个?回合的?结束时': AtNext(Moment('end', Period('turn')))
  '在下一?个?回合[中内]|(?<![的你手方己在])在?下一?个?回合(?![的开结中内起])': Lasting(Duration(turns=2, after=1), floating=True)
  '在(?:所选|选择|指定)的?步骤[中内]': Lasting(only_during(Ref(via='designate', sort='NamedStep')), floating=True)
  '直到(?:你|己方)的?下一?个?回合的?开始(?:时|为止)?': Lasting(until_next(Moment('start', Period('turn', you()))))
  '直到(?:对手|对方)的?下一?个?回合的?开始(?:时|为止)?':
    Lasting(until_next(Moment('start', Period('turn', opponent()))))
  '在?(?:你|己方)的?下一?个?回合[中内]': Lasting(during_next(Period('turn', you())), floating=True)
  '在?你?的?(?:对手|对方)的?下一?个?回合[中内]?(?![的开结])':
    Lasting(during_next(Period('turn', opponent())), floating=True)

verbs:
  跳过:
    - Forbid(event(carry_out(Moment('start', 宾), actor=主 or turn_player())))
    - Forbid(event(carry_out(rule_action(宾[Moment]), actor=主 or turn_player())))
    - skip_next(Moment('start', role_of(宾[NextPeriod], 'period')))
    - skip_next(rule_action(宾[NextMoment]))
  跳过本回合的: skip_coming(Moment('start', 宾), Duration())
  指定为目标 选为目标: target(宾)
  成为目标: target(主)

determiner_patterns:
  '下一?个(?!回合)': ["NextMoment(head[Moment])", "NextPeriod(head[Period])"]
