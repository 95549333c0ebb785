# 装甲步兵's notation: costs, symbols and keywords. Each meaning is a row: see docs/extending.md.
grammar:
  itself: 本单位
  after_a_describing_keyword: [单位, 机体, 兵种, 驾驶员, 装备, 战术, 攻击]
  keyword_arguments:
    应急防御: '\(?([☆△◇⊙]|王牌)\)?'
    部署耗损: '\(?((?:[①-⑳☆△◇⊙]|王牌)+)\)?'
  riders: {"『激活』:": [指挥]}

# Classes that have no rule of their own.
labels: [主战型, 电子战型, 支援型, 特装型, 步兵, 无人机]

symbols: {"『激活』:": RIDER}

markers:
  『激活』: used_by_name('激活')
  『电子干扰』: offered_as('jam', answers=True)
marker_patterns:
  '『火力引导』(?=:『?([^』→]+)』?→)': offered_as('guide', _1)

costs:
  '『横置』|横置': tap_piece(bearer())
  '((?:[①-⑳☆△◇⊙]|王牌)+)': pay_symbols(_1)
  '『基本攻击』|基本攻击': attacks_of(bearer(), basic_attack())
  '『特殊攻击』|特殊攻击': attacks_of(bearer(), Attack('special'))

patterns:
  '((?:[①-⑳☆△◇⊙]|王牌)+)': Symbols(_1)
  '([☆△◇⊙]|王牌)属性': Tag('属性', _1)

verbs:
  支付: pay_symbols(宾)
  展示 耗损 损耗: [pay_symbols(宾), "move(not_taken_from(宾[Card], '牌库'), zone('展示区'))"]
  展示: ["reveal(taken_from(宾[Card], '牌库'))", "reveal(whole(宾[Place]))"]

verb_patterns:
  '的费用增加A': add_surcharge(主, A)
  '的费用增加((?:[①-⑳☆△◇⊙]|王牌)+)': add_surcharge(主, _1)

sort_names: {Symbols: ①等费用, Attack: 攻击, Armament: 单位的攻击, AttackWords: 「制导」等, Region: N格内}
