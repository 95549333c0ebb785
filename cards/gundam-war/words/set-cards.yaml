# What the game says of characters and the units that carry them.
verb_patterns:
  'キャラ(?:クター)?[がを]セット可能な': has_seat_for(が, 'CHARACTER')
  'キャラ(?:クター)?を何枚でもセットできる': seat_any_number(が)
  'キャラ(?:クター)?の戦闘修正を得ない': borrow_no_stats(が)
