# Japanese for changing one number of a card, a squad or a player.
nouns:
  戦闘修正と同じ値の戦闘修正: stats_as_modifier(の)
  得ている全ての戦闘修正と同じ値の戦闘修正: modifiers_gained(が)

verbs:
  戦闘修正が無効となる 戦闘修正が無効になる: shed_modifiers(が, Modifiers())
  変更される:
    - set_number((が|は)[Card], が[Field], に)
  加える:
    - adjust(が[Card], Adjustment(に, を[int]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), を[int]))
  する:
    - adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), _))
    - change_points(holder_of(を[int], 'Player'), field_of(を), int(_[Delta]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), _))
  0に戻す: clear_points(holder_of(を[int], 'Player'), field_of(を))
  下げる: adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), negative(_|だけ)))
  変更する: set_number(holder_of(を[int], 'Card'), field_of(を), に)
  得る:
    - change_points(が, を, だけ)
    - change_points(が, role_of(を[Measure], 'field'), role_of(を, 'bound', 'int'))
