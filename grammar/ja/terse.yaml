# Japanese that leaves unsaid whom a verb is about, as the text of digital card games does.
needs: [terse_text]
overrides:
  自分: oneself
  与える 付与する: "*"
  得る: "*"

grammar:
  afterwards: [後]
  implied_verbs: {Damage: 与える, Delta: 獲得する, Stats: 獲得する}
links:
  後 後に: if
nouns:
  自分: you()
  自身: this()
  他のプレイ枚数: other_plays(の)
patterns:
  '\((\d+)\)': int(_1)
verbs:
  与える:
    - deal_damage(に or implied('target'), を, source=が)
    - deal_damage(に, ずつ)
  付与する 与える:
    - gain_text(に or implied('again'), を)
    - gain_stats(に or implied('again'), を)
    - adjust(に[Card] or implied('again'), を)
  得る 獲得する:
    - gain_text(が or implied('own'), を)
    - gain_stats(が or implied('own'), を)
    - adjust(が[Card] or implied('own'), を)
  得る:
    - gain_points(を, _|だけ)
    - gain_control(role_of(を[Control], 'card'), you())
  持つ: gain_text(が or implied('own'), を)
  Bを得る: gain_payload_text(が, B)
  される: gain_stats(が, _)
  変える: set_number(holder_of(を[int], 'Card'), field_of(を), に)
  減る 下がる: adjust(holder_of(が[int], 'Card'), Adjustment(field_of(が), negative(_|だけ)))
  増える 上がる: adjust(holder_of(が[int], 'Card'), Adjustment(field_of(が), int((_|だけ)[int])))
  打ち消す: negate_play(Played(を[Card]))
  引き損ねる: fail_to_draw(が)
adverbs:
  どこにあっても: automatic(anywhere=True)
