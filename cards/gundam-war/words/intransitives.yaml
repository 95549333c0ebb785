# 「このカードがリロールした場合」: the card is the subject.
verbs:
  ロールする: turn(が, Status('rolled'))
  リロールする: turn(が, Status('rolled', False))
