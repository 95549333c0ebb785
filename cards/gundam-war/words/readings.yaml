# This game's own words in readings.

readings:
  Status('rolled'): ロール状態
  Status('rolled', False): リロール状態
  turn(to=Status('rolled')): "{card}をロールする"
  turn(to=Status('rolled', False)): "{card}をリロールする"
  Moment('end', Period('stack')): カット終了時
  discard: "{card}を<{origin}から><{destroyed}>廃棄する"
  gain_stats: "{card}は{stats}の戦闘修正を得る"
  Modifiers: <{which}>戦闘修正
