# Using, finding, making and swapping cards; the chain; 超能灾祸.
markers:
  激活: Period('arising')
  任何区域: automatic(anywhere=True)

nouns:
  升阶卡: select(in_play(), is_played_for(it, 'raise_rank'))
  坠变卡: select(in_play(), is_played_for(it, 'drop_rank'))
  检索卡: select(in_play(), is_played_for(it, 'search_out'))
  无阶魔法卡: select(in_play(), is_type(it, '魔法卡'), not has(it, Valued('位阶')))
  所有区域: every_zone()
  连锁: Period('stack')
  连锁数量: chain_length()
  连锁中的上一张卡: answered_card()
  本回合用卡次数: plays_this_turn(_|的)
  上回合用卡次数: plays_last_turn(_|的)
  返回次数: returns_made(_|的)

quotes:
  '【(.+)】': [Name(_1), "select(in_play(), is_named(it, _1))", LibraryName(_1)]

measure_words:
  灾祸: [个, 张]

adjectives:
  曾使用过: has_ever_played(主, 宾)

verbs:
  使用 打出: play(origin=宾[Place])
  结算: resolve(主)
  无效: negate_link(宾)
  废弃: discard(宾)
  检索 进行检索: search_out()
  印卡: print_cards()
  抽到: draw_card(宾)
  无卡可抽: fail_to_draw(主)
  激活: arise(宾)
  互换: ["trade_zones(宾)", "trade_numbers(宾)"]
  易主: change_sides(主)
  对调: swap_zones(宾, 与)
  的效果终止: end_effects_of(主)
  失去 损失: discard(taken_from(宾[Card], '手牌'))
  不限张数地使用: can(allow_plays(主, 宾))

verb_patterns:
  '检索<n>张':
    - search_out(every(restrict(宾[Card], is_in(it, 从))), 从, _1)
    - search_out(every(restrict(unplaced(宾[Card]), is_in(it, zone('牌库')))), zone('牌库'), _1)
  '印<n>张【([^【】]+)】(?:,?并|,)?加入': print_cards(_2, _1, 宾)
  '印<n>张【([^【】]+)】(?:,?并|,)?洗入': print_cards(_2, _1, 宾, shuffled=True)
  '催生<n>个超能灾祸': provoke(_1)
  '(?:获得|得到?)<n>[个枚点]符文记载物': earn(主 or oneself(), '符文记载物', _1)
  '失去<n>[个枚点]符文记载物': lose_points('符文记载物', _1)
  '每回合(?:最多|至多)使用<n>张': limit_plays(主, 宾, _1)
  '每回合(?:最多|至多)抽取?<n>张[牌卡]': limit_draws(主, _1)
  '可以从牌库使用卡': allow_plays(主, zone('牌库'))
  '可以从牌库使用<n>张卡': allow_plays(主, zone('牌库'), _1)
  '失去(?:所有|全部)的?符文记载物': clear_points(主 or oneself(), '符文记载物')

determiners:
  发动的: restrict(head[Card], is_in(it, played_zones()))
