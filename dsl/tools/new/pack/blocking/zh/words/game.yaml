# The game's own words. Keywords are written without brackets.
grammar:
  bare_keywords: true
  keywords_in_lists: true
markers:
  "横置:": "[Period('any time'), turn(this(), Status('横置')), skips_the_stack()]"
nouns:
  咒语: select(being_played())
  非地牌: select(in_play(), not is_type(it, '地'))
  任意一个目标: any_target('生物')
adjectives:
  已横置: is_status(主, Status('横置'))
verbs:
  横置: turn(宾, Status('横置'))
  重置: turn(宾, Status('横置', False))
  反击: negate_play(Played(宾[Card]))
  加: gain_points(points_part(宾[SomePoints], 1), points_part(宾, 0))
  清零: clear_points(holder_of(宾[int], 'Player'), field_of(宾))
  获得等量的生命: gain_points('生命', amount_of_damage(Ref(sort='Damage')))
