# This game's own words in readings and logs.

names:
  OPERATION(UNIT): オペレーション(ユニット)
readings:
  Status('g'): G
