# Characters, their ranks, skills and attacks. Each meaning is a row: see docs/extending.md.
markers:
  主动 主动技能: Period('turn', you())
  被动 被动技能: automatic()

nouns:
  此角色 本角色: this()
  主角色: every(select(in_play(), holds_cell(it, '主角色', _|的)))
  副角色: every(select(in_play(), holds_cell(it, '副角色', _|的)))
  攻击方: challenger()
  防守方: challenged()
  位阶 等阶: number_of(_[Card], '位阶')
  最高位阶: highest_rank(_|的)
  进化生命体: Tag('种族', '进化生命体')
  魔兽: Tag('种族', '魔兽')
  魔宠: Tag('种族', '魔宠')
  特殊生命体: Tag('种族', '特殊生命体')
  直接操纵: KeywordUse('直接操纵', sort='Keyword')

patterns:
  '<n>(?:个(?:位阶|等阶)(?![\d为在不大小高低最])|阶)': Steps(_1)
  '第<n>(?:位阶|等阶|阶)': Rank(_1)
  '其(?=(?:[主副]|额外)角色)': Ref(sort='Player')

joins:
  - has(head[Card], _[Tag])

measure_words:
  角色: [个, 名, 位, 只, 头, 张]

adjectives:
  本回合发动过技能: Happened(event(use(actor=主)))
  本回合没有发动过技能: not Happened(event(use(actor=主)))
  操纵位阶超出: exceeds(number_of(主[Card], '操纵位阶'), 宾)
  位阶超出: exceeds(rank_of(主), 宾)
  达到: rank_reaches(主, 宾)
  能用魔法: has(主[Card], Tag('能用魔法', 'true'))
  关联: is_linked_to(主, 与, '关联')

determiners:
  已消灭的: restrict(head[Card], is_status(it, Status('destroyed')))

verbs:
  # A row with no object keeps 「不能坠变」 from borrowing the object of the sentence before.
  提升 上升 提高 升: ["raise_rank(主, 宾)", "raise_rank(宾, 补)"]
  升阶: raise_rank(主)
  下降 降低 降 损失: ["drop_rank(主, 宾)", "drop_rank(宾, 补)"]
  坠变: ["drop_rank(主, 宾)", "drop_rank(宾, 补)", drop_rank(主)]
  坠变一半位阶 坠变一半等阶: halve_rank(主)
  变为: set_rank(主, 宾)
  坠变的位阶加倍: multiply_drop(2)
  攻击: ["challenge(主, 宾)", challenge(主)]
  交战: duel(主, 与)
  召唤: call_companion(宾)
  发动技能 发动主动技能: use(主)
  操纵位阶视为: set_number(主[Card], '操纵位阶', 宾)
  失去所有技能: negate_text(主)

verb_patterns:
  '此技能可以在(?:对手|对方)的?回合发动': at_any_time()
  '此技能每回合可以?发动<n>次': uses_a_turn(_1)
  '的?(?:位阶|等阶)(?:提升|上升)(?:<n>[点阶]?|(?=[时后]))': raise_rank(主, _1)
  '的?(?:位阶|等阶)下降(?:<n>[点阶]?|(?=[时后]))': drop_rank(主, _1)

sort_names:
  Steps: N个位阶
  Rank: 第N位阶
