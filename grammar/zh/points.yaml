# Chinese for a player's own numbers, and winning and losing.

adjectives:
  需要 要求: calls_for(主, 宾[Measure])

joins:
  - some_points(_[int], head[Points])

verbs:
  获得 得到: gain_points(points_part(宾[SomePoints], 1), points_part(宾, 0))
  失去: lose_points(points_part(宾[SomePoints], 1), points_part(宾, 0))
  败北 输掉游戏 输掉本局游戏 决斗失败 游戏失败: lose(主)
  胜利 获胜 赢得游戏 获得胜利 获得游戏胜利 赢得本局游戏: win(主)
  增加: gain_points(主, 宾)
  减少: lose_points(主, 宾)
  游戏以平局结束: end_in_a_draw(you())
  归零 清零: clear_points(holder_of(主[int], 'Player'), field_of(主))

verb_patterns:
  '(?:花费|消耗|支付)<n>(?:个|点|枚)': spend_points(宾, _1)
  '([+\-](?:\d+|X))': change_points(holder_of(主[int], 'Player'), field_of(主), int(Delta(_1)))
