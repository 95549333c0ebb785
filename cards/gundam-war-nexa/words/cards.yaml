# The game's words for describing cards.

nouns:
  1つのセットグループ: AsOneGroup()
  裏向き: Status('face down')
  表向き: Status('face down', False)

verbs:
  出す: return_group(を, に, として, で)
  の使用は、「1ターンに1回のみ」の制限に含まれる の使用は、「1ターン中に1回のみ」の制限に含まれる: does_not(exempt_from_limit(の, _))
  扱う:
    - seem_to(が, effect_keyword(において[CardEffect]), を[Field], として[int])
    - seem_to(が, effect_keyword(において[CardEffect]), role_of(として[Measure], 'field'), role_of(として, 'bound', 'int'))
  を持つカードと同じ部隊に入る: did(has_fought_beside(が, _))
  交戦中として扱う: >-
    While(exists(text_holder(unwrapped(において[TextEffect]))),
    body=[seem_engaged(が|を, text_keyword(unwrapped(において)), text_holder(unwrapped(において)))])

adverbs:
  その戦闘修正を得る代わりに その戦闘修正の代わりに: Instead(Pattern('boost'))
