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
  '[此本]效果不(?:取|指定)(?:目标|对象)': takes_no_target()

adjectives:
  原本是 原本为 原本类型为: has(主[Card], Original(described_as(宾[Card])))
  原本名为 原名为: has(主[Card], Original(Called(宾[Name])))
  被视为: has(主[Card], OfType(type_named(宾[Card])))
