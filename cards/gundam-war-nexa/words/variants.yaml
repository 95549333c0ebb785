# NEX-A's own words for what the original game also has.
nouns:
  1つのセットグループ: AsOneGroup()
  その戦闘修正と同じ値の戦闘修正: stats_just_gained()
  その戦闘修正と同じ値のマイナスの戦闘修正: stats_just_gained(-1)
  記述を持たないセットカード: ["Blank()", "select(in_play(), is_blank(it))"]
  裏向き: Status('face down')
  表向き: Status('face down', False)

verb_patterns:
  '\(注:コスト支払い後の[^()]{1,8}を参照する\)': counts_after_paying()
  'の使用は、?「1ターン中?に1回のみ」の制限に含まれない': exempt_from_limit(の, _)
  'の効果において、?(合計国力|ロールコスト)を?(\d+)として扱う': seem_to(が, _, _1, _2)
  を持つカードと同じ部隊に入らなかった: not has_fought_beside(が, _)

verbs:
  出す: return_group(を, に, として, で)
  セットする: attach_blank(を, に, として, で)
  記述を持つ: not is_blank(が)
  「ゲイン」の効果で戦闘修正を得る: boost(が, cause=CardEffect(Keyword('ゲイン')))
  ターン終了時までの戦闘修正として得る: boost(が, を)

adverb_patterns:
  'その戦闘修正(?:を得る|の)代わりに': Instead(Pattern('boost'))
