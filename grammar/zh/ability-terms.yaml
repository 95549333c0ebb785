# Chinese for when and how often an ability may be used, and for what it targets.
nouns:
  此效果的目标 本效果的目标 此效果的对象 本效果的对象: OwnTarget()
  目标对手: opponent()
  方式: PlayedBy(_|的)
  效果: 的[KeywordUsedBy]

patterns:
  '(?<=的)(?:目标|对象)(?=[时后。,;]|$)': ["EffectOf(的[Card])", "的[Reason]"]

determiner_patterns:
  '(?<=[个名张台架辆件只])目标(?![的\d])': head[Thing]
  '(?<![个名张台架辆件只])目标(?![的\d])': any_one(head[Thing])

joins:
  - KeywordUsedBy(head, _)

adverbials:
  - If(not is_during(只在))

adjectives:
  需要 要求: calls_for(主, 宾[Measure])

verbs:
  变为 变更为 更改为: retarget(主, 宾)
  使用 发动: use_this_effect(宾)
  才能发动 才能使用 才可发动 才可以发动 才可以使用: Requisite()
  指定为目标且该效果结算 选为目标且该效果结算: resolve_on(宾, cause=EffectOf(被))

verb_patterns:
  '成为(?=[^,。;]*的(?:目标|对象))': target(主, cause=宾[CardEffect|EffectOf|Narrowed])
  '(?:使用|打出|发动)(?=[。,;]|$)': play(itself(主[Card]))
  '(?:[此本](?:效果|能力|技能))?每个?回合(?:仅?限(?:用|使用|发动|触发)?|(?:只能|最多|至多)(?:使用|发动|触发)?)?<n>次':
    uses_a_turn(_1)
  '[1一]回合(?:只能(?:使用|发动))?<n>次': uses_a_turn(_1)
  '只能在[本此]步骤的规则效果之后结算':
    Proviso(主[ThisEffect], is_during(Period('any time', half='after')))
