# Japanese for a player's own numbers, and winning and losing.

joins:
  - some_points(の[int], head[Points])

verbs:
  敗北する: lose(が)
  勝利する: win(が)
  得る 獲得する:
    - gain_points(を, _|だけ)
    - gain_points(points_part(を[SomePoints], 1), points_part(を, 0))
  失う:
    - lose_points(を, _|だけ)
    - lose_points(points_part(を[SomePoints], 1), points_part(を, 0))
  支払う:
    - spend_points(を, _|だけ)
    - spend_points(points_part(を[SomePoints], 1), points_part(を, 0))
  要する: calls_for(が, を[Measure])
  0に戻す: clear_points(holder_of(を[int], 'Player'), field_of(を))
  得る:
    - gain_points(Points(role_of(を[Measure], 'field')), role_of(を, 'bound', 'int'))
