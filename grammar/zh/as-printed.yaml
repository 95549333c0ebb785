# Chinese for what a card is printed with, for numbered targets, and for modifiers as such.
nouns:
  目标: Picked(sort='Card')
  修正 数值修正 所有修正: Modifiers()
  负修正 负的修正: Modifiers('minus')

patterns:
  '目标([1-9])': Picked(_1, sort='Card')

verbs:
  失去: shed_modifiers(主, 宾)
  原本具有 原本拥有: has(主, Original(宾))

verb_patterns:
  '[此本]效果每[名位个]玩家每回合(?:只能|最多|至多)(?:使用|发动)<n>次': uses_a_player(_1)
