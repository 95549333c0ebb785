# This game's own words in readings.

readings:
  Status('frozen'): 凍結状態
  Status('frozen', False): 凍結していない状態
  Design('GAME_005'): 新しいコイン<（{count}枚）>
