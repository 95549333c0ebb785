# Japanese for changing what a card is and has.

patterns:
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)
  '±([1-9]\d*|X)/±(\1)/±(\1)':
    "Listing('or', [Stats(_1, _2, _3), Stats(negative(_1), negative(_2), negative(_3))], sort='Stats')"
  '(\d+)/(\d+)/(\d+)(?=(?:、または\d+/\d+/\d+)?に固定)': Stats(_1, _2, _3)

joins:
  - Adjustment(_, head)

verbs:
  得る: ["gain_stats(が, を)", "gain_text(が, を)", "gain_tag(が, を)", "adjust(が, を)"]
  失う:
    - lose_quality(が, を)
    - shed_modifiers(が, を)
  テキストを無効にする: negate_text(の)
  固定する: ["fix_stats(を, に)", "fix_number(holder_of(を[int], 'Card'), field_of(を), に)"]
  戦闘修正が無効となる 戦闘修正が無効になる: shed_modifiers(が, Modifiers())
  変更される:
    - set_number((が|は)[Card], が[Field], に)
  加える:
    - adjust(が[Card], Adjustment(に, を[int]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), を[int]))
  する:
    - gain_stats(を[Card], _)
    - adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), _))
    - change_points(holder_of(を[int], 'Player'), field_of(を), int(_[Delta]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), _))
    - set_number(holder_of(を[int], 'Card'), field_of(を), に)
  与える 付与する: ["gain_text(に[Card], を)", "gain_stats(に[Card], を)"]
  下げる: adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), negative(_|だけ)))
  変更する: set_number(holder_of(を[int], 'Card'), field_of(を), に)
  テキストが無効となる テキストが無効になる: negate_text(が)
  なる: set_number(holder_of(が[int], 'Card'), field_of(が), に)
  0にする: set_number(holder_of(を[int], 'Card'), field_of(を), 0)
  としても扱う: also_named(を, _[Name])

nouns:
  戦闘修正 全ての戦闘修正: Modifiers()
  マイナスの戦闘修正 マイナスを含む戦闘修正: Modifiers('minus')
  キャラの戦闘修正: Modifiers('lent')
  キャラの戦闘修正以外の全ての戦闘修正 キャラの戦闘修正以外の、全ての戦闘修正: Modifiers('unlent')
  本来の戦闘修正と同じ値の戦闘修正 本来の戦闘修正と、同じ値の戦闘修正: printed_stats(の)
  戦闘力: StatsOf(の[Card])

verb_patterns:
  戦闘修正を受けない: shed_modifiers(が, Modifiers())
  マイナスを含む戦闘修正を受けない: shed_modifiers(が, Modifiers('minus'))
  '名称は、?「([^「」]+)」と同じとする': also_named(の, _1)
