# Chinese for this and the next phase or turn, and for extra and skipped ones.
nouns:
  本阶段 此阶段: current_phase()
  本步骤 此步骤: current_step()

adverbs:
  以后 从此: Lasting(Duration(turns=None))

# After a player, as in 你的下个回合, the next turn is not simply the one after this.
adverb_patterns:
  '在?[本此]阶段[中内]': Lasting(Duration(Moment('end', current_phase())), floating=True)
  '直到下一?个?回合的?开始(?:时|为止)?': Lasting(until_next(Moment('start', Period('turn'))))
  '直到下一?个?回合的?结束(?:时|为止)?': Lasting(until_next(Moment('end', Period('turn'))))
  '(?<![的你手方])在?下一?个?回合的?开始时': AtNext(Moment('start', Period('turn')))
  '(?<![的你手方])在?下一?个?回合的?结束时': AtNext(Moment('end', Period('turn')))
  '在下一?个?回合[中内]': Lasting(Duration(turns=2, after=1), floating=True)

verbs:
  变为 变成: ["comes_true(compares(主, 宾))", "comes_true(compares(count(主[Place]), 宾))"]
  跳过: Forbid(event(carry_out(Moment('start', 宾), actor=主 or turn_player())))

verb_patterns:
  '(?:本回合结束后,?)?你(?:进行|获得)[一1]个额外的?回合': take_extra_turn(Period('turn', you()))

determiner_patterns:
  '下一?个(?!回合)': NextMoment(head[Moment])

adverbials:
  - Lasting(until_next(直到[NextMoment]))
  - AtNext(在[NextMoment])
