# Japanese for a player's own numbers: 金貨を2得る.
verbs:
  得る 獲得する: gain_points(を, _|だけ)
  失う: lose_points(を, _|だけ)
  支払う: spend_points(を, _|だけ)
