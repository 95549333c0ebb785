# 「このカードがリロールした場合」: the card is the subject.
verbs:
  ロールする: turn(が, Status('rolled'))
  リロールする: turn(が, Status('rolled', False))
  変形する: use_keyword(が, Keyword('変形'))
  # A card is rolled for as long as it lies so, whenever it was turned.
  ロールしている ロールされている: is_status(が, Status('rolled'))
  リロールしている リロールされている: is_status(が, Status('rolled', False))
  表になる: reveal(が)
