# Time, amounts, results and the rules themselves.
nouns:
  一半: half_of(的)
  下个回合: coming_turn_of(_|的)
  随机一名玩家 随机1名玩家: picked(any_one(select(players())), 'random')
  另一名玩家: other_player(Ref(sort='Player'))

patterns:
  '规则「([^「」]+)」': RuleName(_1)

adverbs:
  同时: Together()
  对每位玩家: EachPlayer()
  此后: Lasting(Duration(turns=None), floating=True)
  从下个回合起: Lasting(Duration(turns=None, after=1), floating=True)

adverb_patterns:
  '在本回合和之后的<n>个回合内': Lasting(through_next_turns(_1), floating=True)
  '(?:你|自己)(?:每有[一1]个符文记载物|的?符文记载物每有[一1]个)': Times(number_of(you(), '符文记载物'))

adverbials:
  - Lasting(在[Duration], floating=True)

verbs:
  失效: repeal(主)
  抽卡数为: set_number(主[Player], '抽卡数', 宾)
  获得平局: get_a_draw(主)
  重新开始决斗: restart_game()
  之差为X: Define(X, gap_between(主, 与))
  其中X为: Define(X, 宾[int])

verb_patterns:
  'X至少为<n>': Limit(X, least=_1)
