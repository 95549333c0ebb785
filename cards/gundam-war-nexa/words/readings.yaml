# This game's own words in readings and logs.

readings:
  Status('g'): G
