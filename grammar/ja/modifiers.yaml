# Japanese for stat modifiers as such, and for a choice among things to gain.
nouns:
  戦闘修正 全ての戦闘修正: Modifiers()
  マイナスの戦闘修正 マイナスを含む戦闘修正: Modifiers('minus')
  キャラの戦闘修正: Modifiers('lent')
  キャラの戦闘修正以外の全ての戦闘修正 キャラの戦闘修正以外の、全ての戦闘修正: Modifiers('unlent')
  本来の戦闘修正と同じ値の戦闘修正 本来の戦闘修正と、同じ値の戦闘修正: printed_stats(の)
  いずれか1つ いずれか: one_of(の[Listing])

verbs:
  失う: shed_modifiers(が, を)
  得ている 受けている: has(が[Card], を[Modifiers])

verb_patterns:
  戦闘修正を受けない: shed_modifiers(が, Modifiers())
  マイナスを含む戦闘修正を受けない: shed_modifiers(が, Modifiers('minus'))

sort_names: {Modifiers: 戦闘修正}
