# Japanese for stat modifiers as such, and for a choice among things to gain.
nouns:
  戦闘修正 全ての戦闘修正: Modifiers()
  マイナスの戦闘修正 マイナスを含む戦闘修正: Modifiers('minus')
  キャラの戦闘修正: Modifiers('lent')
  キャラの戦闘修正以外の全ての戦闘修正 キャラの戦闘修正以外の、全ての戦闘修正: Modifiers('unlent')
  本来の戦闘修正と同じ値の戦闘修正 本来の戦闘修正と、同じ値の戦闘修正: printed_stats(の)
  戦闘力: StatsOf(の[Card])
  を引いた値: minus(から, _)
  いずれか1つ いずれか: one_of(の[Listing])

grammar: {signs: [プラス, マイナス]}

patterns:
  '±([1-9]\d*|X)(?![/\d])':
    "Listing('or', [Delta(_1), Delta(negative(_1))], sort='Delta')"
  '±([1-9]\d*|X)/±(\1)/±(\1)':
    "Listing('or', [Stats(_1, _2, _3), Stats(negative(_1), negative(_2), negative(_3))], sort='Stats')"
  '(\d+)/(\d+)/(\d+)(?=(?:、または\d+/\d+/\d+)?に固定)': Stats(_1, _2, _3)

verbs:
  固定する: ["fix_stats(を, に)", "fix_number(holder_of(を[int], 'Card'), field_of(を), に)"]
  失う: shed_modifiers(が, を)
  得ている 受けている: has(が[Card], を[Modifiers])

verb_patterns:
  戦闘修正を受けない: shed_modifiers(が, Modifiers())
  マイナスを含む戦闘修正を受けない: shed_modifiers(が, Modifiers('minus'))

sort_names: {Modifiers: 戦闘修正}
