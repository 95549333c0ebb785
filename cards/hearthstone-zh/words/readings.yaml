# This game's own words in readings.

readings:
  Status('frozen'): 冻结状态
  Status('frozen', False): 未冻结状态
  Design('GAME_005'): 新的幸运币<（{count}张）>
