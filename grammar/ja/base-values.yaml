# Japanese for what a card is printed with.

verbs:
  として扱われている: has(が[Card], OfType(type_named(_[Card])))
  持つ:
    - has(が, printed_in(に[Print], を[Quality]))
    - has_line(が, を)
    - FacetOf(が[Card], を[Facet])
  と、同じテキストを得る: gain_line(が, _)
  変更する:
    - reprint_stats(facet_holder(を[FacetOf], 'printed stats'), unwrapped(に[StatLine|SameStats]))
    - reprint_number(printed_holder(を[int]), printed_field(を), に)
    - provided(reprint_stats((が|は)[Card], unwrapped(に[StatLine|SameStats])), facet(を[Facet], 'printed stats'))
    - reprint_number((が|は)[Card], unwrapped(を[PrintedField]), に)
  変更される:
    - provided(reprint_stats((が|は)[Card], unwrapped(に[StatLine|SameStats])), facet(が[Facet], 'printed stats'))
    - reprint_number((が|は)[Card], unwrapped(が[PrintedField]), に)

nouns:
  本来の記述 本来の特徴: Print()
  他の本来のテキスト: select(other_printed_lines(の))
  得ている全ての戦闘修正と同じ値の戦闘修正: modifiers_gained(が)
  本来の戦闘力 本来の戦闘修正: ["Facet('printed stats')", "FacetOf(の, 'printed stats')"]
  合計値:
    - printed_stat_total(facet_holder(の[FacetOf], 'printed stats'))
    - provided(Facet('printed total'), facet(の[Facet], 'printed stats'))
  以上:
    - Original(Measure(unwrapped(が[PrintedField]), Bound(least=_)))
    - provided(Original(StatTotal(Bound(least=_))), facet(が[Facet], 'printed total'))
  以下:
    - Original(Measure(unwrapped(が[PrintedField]), Bound(most=_)))
    - provided(Original(StatTotal(Bound(most=_))), facet(が[Facet], 'printed total'))
  同じ 同じ値:
    - same_stats(printed_stats(facet_holder(と[FacetOf], 'printed stats')))
    - same_stats(stats_as_modifier(facet_holder(と[FacetOf], 'stats')))
    - same_stats(stats_as_modifier(facet_holder(と[FacetOf], 'modifier')))

determiners:
  本来の種類が: Original(described_as(head[Card]))
  本来の名称が: Original(Called(head[Name]))

joins:
  - provided(unwrapped((_|の)[SameStats]), any_modifier(head[Modifiers]))

adjectives:
  だ:
    - >-
      has((が|は)[Card], provided(Original(StatsAre(unwrapped(_[StatLine]))),
      facet(が[Facet], 'printed stats')))
    - has((が|は)[Card], Original(Measure(unwrapped(が[PrintedField]), _[int])))

sort_names:
  PrintedField: 本来の項目
