# The game's own words. Keywords are written without brackets.
grammar:
  keywords_in_lists: true
markers:
  タップ: "[Period('any time'), turn(this(), Status('タップ')), skips_the_stack()]"
nouns:
  タップ状態: Status('タップ')
  呪文: select(being_played())
  非土地カード: select(in_play(), not is_type(it, '土地'))
joins:
  - is_status(head[Card], の[Status])
verbs:
  タップする: turn(を, Status('タップ'))
  アンタップする: turn(を, Status('タップ', False))
  打ち消す: negate_play(Played(を[Card]))
  引き損ねる: fail_to_draw(が)
spellings:
  場: 戦場
  能力: 効果
