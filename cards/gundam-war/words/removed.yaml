# Being out of the game is where a card is, whichever turn it was removed in.
verbs:
  ゲームから取り除かれている 取り除かれている: is_in(が, zone('取り除かれたカード'))
