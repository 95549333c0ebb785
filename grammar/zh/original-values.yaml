# Chinese for what a card is printed with, for numbered targets, and for modifiers as such.
nouns:
  目标: Picked(sort='Card')
  修正 数值修正 所有修正: Modifiers()
  负修正 负的修正: Modifiers('minus')
  其他原有文本 其他原本的文本: select(other_printed_lines(的))
  牌面 牌面上 卡面 卡面上: Print()

patterns:
  '目标([1-9])': Picked(_1, sort='Card')

verbs:
  失去: shed_modifiers(主, 宾)
  原本具有 原本拥有: has(主, Original(宾))
  获得 得到 复制: gain_line(主, 宾)

verb_patterns:
  '[此本]效果每[名位个]玩家每回合(?:只能|最多|至多)(?:使用|发动)<n>次': uses_a_player(_1)
  '[此本]效果不(?:取|指定)(?:目标|对象)': takes_no_target()

adjectives:
  原本是 原本为 原本类型为: has(主[Card], Original(described_as(宾[Card])))
  原本名为 原名为: has(主[Card], Original(Called(宾[Name])))
  被视为: has(主[Card], OfType(type_named(宾[Card])))
  具有 拥有: ["has_line(主, 宾)", "has(主, printed_in(在[Print], 宾[Quality]))"]

counters:
  条 项: [PrintedLine]

sort_names:
  PrintedLine: 文本
  Print: 牌面
