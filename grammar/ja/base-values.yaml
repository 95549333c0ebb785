# Japanese for what a card is printed with.

verbs:
  として扱われている: has(が[Card], OfType(type_named(_[Card])))
  持つ: ["has(が, printed_in(に[Print], を[Quality]))", "has_line(が, を)"]
  と同じテキストを得る: gain_line(が, _)

nouns:
  本来の記述 本来の特徴: Print()
  他の本来のテキスト: select(other_printed_lines(の))
  戦闘修正と同じ値の戦闘修正: stats_as_modifier(の)
  得ている全ての戦闘修正と同じ値の戦闘修正: modifiers_gained(が)

determiners:
  本来の種類が: Original(described_as(head[Card]))
  本来の名称が: Original(Called(head[Name]))
