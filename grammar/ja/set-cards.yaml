# Japanese for set cards, their hosts and their groups.

nouns:
  セットカード: select(in_play(), is_set_card(it))
  このセットグループ: set_group(this())
  セットグループ 全てのセットグループ: set_group(の)
  属するセットグループ1つ: set_group(any_one(が[Card]))
  セットグループ1つ:
    - set_group(any_one(の[Card]))
    - set_group(any_one(select(in_play(), heads_group(it), belongs_to(it, _))))
  属するセットグループ 属する全てのセットグループ: set_group(が|の)
  セット先: host_of(の)

joins:
  - is_in_group(head[Card], の)

verbs:
  セットする:
    - attach(を, に)
    - cannot(only_played_onto(が, にしか))
    - cannot(Forbid(event(attach(others_of_its_type(しか[Card]), に or unsaid()))))
    - can(also_played_onto(が, にも))
  プレイしてセットする: attach(を, に, played=True)
  セットされている: is_set_on(が, に or this())
  移す: attach(を, に[Card])
  移る: attach(が, に[Card])
  セットから離れる: detach(が)
  プレイされて、このカードにセットされる: attach(が, this(), played=True)
  以外にセットされている: is_set_on(が or this(), select(in_play(), not is_among(it, _[Card])))
  セットできる枚数に数える: does_not(leave_seat_free(が))
  セットせずにプレイする: can(needs_no_host(が))

adverbs:
  1つのセットグループとして: AsGroup()
