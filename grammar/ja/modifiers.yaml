# Japanese for changing what a card is and has.

patterns:
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)
  '±([1-9]\d*|X)/±(\1)/±(\1)':
    "Listing('or', [Stats(_1, _2, _3), Stats(negative(_1), negative(_2), negative(_3))], sort='Stats')"
  '(\d+|X|\*)/(\d+|X|\*)(?:/(\d+|X|\*))?': stat_line(Stats(_1, _2, _3))

joins:
  - Adjustment(_, head)

verbs:
  得る: ["gain_stats(が, を)", "gain_text(が, を)", "gain_tag(が, を)", "adjust(が, を)"]
  失う:
    - lose_quality(が, を)
    - shed_modifiers(が, を)
  テキストを無効にする: negate_text(の)
  固定する: ["fix_stats(を, unwrapped(に[StatLine]))", "fix_number(holder_of(を[int], 'Card'), field_of(を), に)"]
  戦闘修正が無効となる 戦闘修正が無効になる: shed_modifiers(が, Modifiers())
  変更される:
    - set_number((が|は)[Card], が[Field], に)
    - provided(rename((が|は)[Card], に), facet(が[Facet], 'name'))
    - provided(set_stats((が|は)[Card], unwrapped(に[StatLine|SameStats])), facet(が[Facet], 'stats'))
  加える:
    - adjust(が[Card], Adjustment(に, を[int]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), を[int]))
    - adjust(が[Card], Adjustment(に[Field], number_of(が, を[Field])))
  する:
    - gain_stats(を[Card], _)
    - also_named(facet_holder(が[FacetOf], 'name'), unwrapped(と[SameName]))
    - adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), _))
    - change_points(holder_of(を[int], 'Player'), field_of(を), int(_[Delta]))
    - adjust(holder_of(に[int], 'Card', 'Squad'), Adjustment(field_of(に), _))
    - set_number(holder_of(を[int], 'Card'), field_of(を), に)
  与える 付与する: ["gain_text(に[Card], を)", "gain_stats(に[Card], を)"]
  下げる 減らす: adjust(holder_of(を[int], 'Card', 'Squad'), Adjustment(field_of(を), negative(_|だけ)))
  変更する:
    - set_number(holder_of(を[int], 'Card'), field_of(を), に)
    - rename(facet_holder(を[FacetOf], 'name'), に)
    - provided(rename((が|は)[Card], に), facet(を[Facet], 'name'))
    - set_stats(facet_holder(を[FacetOf], 'stats'), unwrapped(に[StatLine|SameStats]))
  テキストが無効となる テキストが無効になる: negate_text(が)
  なる: set_number(holder_of(が[int], 'Card'), field_of(が), に)
  0にする: set_number(holder_of(を[int], 'Card'), field_of(を), 0)
  としても扱う:
    - also_named(を, _[Name])
    - also_named(facet_holder(を[FacetOf], 'name'), _[Name])
    - provided(also_named((が|は)[Card], _[Name]), facet(を[Facet], 'name'))
  扱う:
    - set_number(holder_of(を[int], 'Card'), field_of(を), として)
    - set_number((が|は)[Card], を[Field], として)
  受ける:
    - does_not(shed_modifiers(が, を))
    - gain_stats(が, を)
  持つ: gain_text(が, を)
  増える 上がる: adjust(holder_of(が[int], 'Card', 'Squad'), Adjustment(field_of(が), int((_|だけ)[int])))
  減る 下がる: adjust(holder_of(が[int], 'Card', 'Squad'), Adjustment(field_of(が), negative(_|だけ)))

nouns:
  戦闘修正 全ての戦闘修正: Modifiers()
  マイナスの戦闘修正 マイナスを含む戦闘修正: Modifiers('minus')
  キャラの戦闘修正 キャラクターの戦闘修正: Modifiers('lent')
  キャラの戦闘修正以外の、全ての戦闘修正 キャラクターの戦闘修正以外の、全ての戦闘修正: Modifiers('unlent')
  戦闘力: ["StatsOf(の[Card])", "Facet('stats')", "FacetOf(の, 'stats')"]
  戦闘修正: FacetOf(の, 'modifier')
  同じ: same_name(と)
  修正 戦闘修正: の[Stats]

sort_names:
  StatLine: 1/1/1など
  SameStats: 戦闘力と同じ値
  SameName: 「名称」と同じ

adjectives:
  等しい: set_number(holder_of(が[int], 'Card'), field_of(が), に)
