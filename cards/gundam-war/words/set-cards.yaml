# What the game says of characters and the units that carry them.

verb_patterns:
  '既にキャラ(?:クター)?がセットされている': is_occupied(に or this(), 'CHARACTER')
  'キャラ(?:クター)?[がを]セット可能な': has_seat_for(が, 'CHARACTER')
  'キャラ(?:クター)?を何枚でもセットできる': seat_any_number(が)
  'キャラ(?:クター)?の戦闘修正を得ない': borrow_no_stats(が)
  「専用機のセット」が成立している: is_matched(が|の or this())
  「専用機のセット」が成立していない: not is_matched(が|の or this())
  「専用機のセット」が成立する: ["would_match(が, this())", "is_built_for(が, と)"]
  「専用機のセット」が成立した: become_matched(の)

nouns:
  既にセットされていたキャラクター: earlier_occupants(this(), 'CHARACTER')
  「専用機のセット」の成立: Matching()

particles:
  において: null

verbs:
  としても扱う: match_as(を, for_matching(において[Matching], _[Name]))

determiners:
  # The checker puts the card that is being set in place of this().
  別の: is_new_host(head[Card], this())
