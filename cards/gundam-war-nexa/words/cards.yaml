# The game's words for describing cards.

nouns:
  1つのセットグループ: AsOneGroup()
  裏向き: Status('face down')
  表向き: Status('face down', False)

verb_patterns:
  'の使用は、?「1ターン中?に1回のみ」の制限に含まれない': exempt_from_limit(の, _)
  'の効果において、?(合計国力|ロールコスト)を?(\d+)として扱う': seem_to(が, _, _1, _2)
  を持つカードと同じ部隊に入らなかった: not has_fought_beside(が, _)

verbs:
  出す: return_group(を, に, として, で)

adverb_patterns:
  'その戦闘修正(?:を得る|の)代わりに': Instead(Pattern('boost'))
