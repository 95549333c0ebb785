# What the game says of characters and the units that carry them.

nouns:
  既にセットされていたキャラクター: earlier_occupants(this(), 'CHARACTER')
  「専用機のセット」の成立: Matching()

particles:
  において: null

verbs:
  としても扱う: match_as(を, for_matching(において[Matching], _[Name]))
  セットされている: provided(is_occupied(に or this(), type_named(が[Card])), 既に[bool])
  セットする: can(provided(seat_any_number(が), same(type_named(を[Card]), 'CHARACTER'), 何枚でも[bool]))
  得る: does_not(provided(borrow_no_stats(が), same(を[Modifiers], Modifiers('lent'))))
  「専用機のセット」が成立する:
    - is_doing(is_matched(が|の or this()))
    - does(would_match(が, this()))
    - does(is_built_for(が, と))
    - did(become_matched(の))

determiners:
  # The checker puts the card that is being set in place of this().
  別の: is_new_host(head[Card], this())

adjectives:
  セット可能: has_seat_for(は[Card], type_named((が|を)[Card]))

verb_patterns:
  このカードがセットされた(?=ユニット|キャラ|G|カード): is_set_on(this(), に)
adverbs:
  セット先として このカードのセット先として: AsHost()
