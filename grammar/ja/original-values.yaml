# Japanese for what a card is printed with.
grammar: {never_omitted: [として]}

nouns:
  本来の記述 本来の特徴: Print()
  他の本来のテキスト: select(other_printed_lines(の))

determiners:
  本来の種類が: Original(described_as(head[Card]))
  本来の名称が: Original(Called(head[Name]))

verbs:
  持つ: ["has(が, printed_in(に[Print], を[Quality]))", "has_line(が, を)"]
  と同じテキストを得る: gain_line(が, _)

counters: {つ: [PrintedLine]}
sort_names: {PrintedLine: テキスト, Print: 本来の記述}
