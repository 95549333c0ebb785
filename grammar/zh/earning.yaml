# Chinese for a player's own numbers: 金币增加2.
verbs:
  增加: gain_points(主, 宾)
  减少: lose_points(主, 宾)

verb_patterns:
  '(?:花费|消耗|支付)<n>(?:个|点|枚)': spend_points(宾, _1)
  '([+\-](?:\d+|X))': change_points(holder_of(主[int], 'Player'), field_of(主), int(Delta(_1)))
