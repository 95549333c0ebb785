# Chinese for what text says about an effect.

nouns:
  此效果的目标 本效果的目标 此效果的对象 本效果的对象: OwnTarget()
  目标: Picked(sort='Card')

verbs:
  变为 变更为 更改为: retarget(主, 宾)
  使用 发动: use_this_effect(宾)
  指定为目标且该效果结算 选为目标且该效果结算: resolve_on(宾, cause=EffectOf(被))
  结算B: resolves_payload()
  失效: call_off(主)
  才能发动 才能使用 才可发动 才可以发动 才可以使用: Requisite()
  视为:
    provided(reads_as(type_named(holder_of(宾[int], 'Card')), field_of(宾), literal(补[int])),
    主[ThisEffect])
  每回合只能结算 每回合最多结算: provided(resolves_a_turn(literal(宾[int])), 主[ThisEffect])
  每回合的使用次数上限为: >-
    [counts_its_uses(), If(not exceeds(worked_out(宾[int]), uses_so_far()),
    body=[Forbid(event(use_this_effect(主)))])]
  每名玩家每回合只能结算 每名玩家每回合最多结算: provided(resolves_a_player(literal(宾[int])), 主[ThisEffect])

verb_patterns:
  '(?:[此本](?:效果|能力|技能))?每个?回合(?:仅?限(?:用|使用|发动|触发)?|(?:只能|最多|至多)(?:使用|发动|触发)?)?<n>次':
    uses_a_turn(_1)
  '[1一]回合(?:只能(?:使用|发动))?<n>次': uses_a_turn(_1)
  '[此本]效果不(?:能|可|会)?叠加': does_not_stack()
  '[此本](?:效果|能力)每回合(?:只能|最多|至多|可以)(?:使用|发动)<n>次': uses_a_turn(_1)
  '[此本]效果不(?:进入|产生)连锁': skips_the_stack()
  '[此本]效果在场外也(?:可以|能)(?:使用|发动)': usable_outside_play()
  '[此本]效果每[名位个]玩家每回合(?:只能|最多|至多)(?:使用|发动)<n>次': uses_a_player(_1)
  '[此本]效果不(?:取|指定)(?:目标|对象)': takes_no_target()
  '[此本](?:效果|能力)(?:所有|任何)玩家都?可以使用': usable_by('anyone')
  '[此本](?:效果|能力)只有对手可以使用': usable_by('opponent')
  '[此本](?:效果|能力)每回合不能(?:重复指定同一目标|指定同一目标两次)': never_targets_twice()

adverbs:
  立即 立刻: instantly()
  无论位于何处: automatic(anywhere=True)

patterns:
  '目标([1-9])': Picked(_1, sort='Card')

adjectives:
  指向: is_aimed_at(主, uncounted(宾[Card|Place]))
