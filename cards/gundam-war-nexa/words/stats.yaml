# The game's words for comparing and changing stats.

nouns:
  その戦闘修正と同じ値の戦闘修正: stats_just_gained()
  その戦闘修正と同じ値のマイナスの戦闘修正: stats_just_gained(-1)

verb_patterns:
  '\(注:コスト支払い後の[^()]{1,8}を参照する\)': counts_after_paying()

verbs:
  「ゲイン」の効果で戦闘修正を得る: boost(が, cause=CardEffect(Keyword('ゲイン')))
  ターン終了時までの戦闘修正として得る: boost(が, を)
