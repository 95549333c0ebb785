# NEX-A's own words for what the original game also has.
nouns:
  全ての軍: every(select(players()))

patterns:
  '地形適性「(宇宙|地球)」': Tag('地形適性', _1)

connectives: {(さらに): also}

verb_patterns:
  'の効果において、?(合計国力|ロールコスト)を?(\d+)として扱う': seem_to(が, _, _1, _2)
  を持つカードと同じ部隊に入らなかった: not has_fought_beside(が, _)

verbs:
  含む: squad_includes(が, を)
  「ゲイン」の効果で戦闘修正を得る: boost(が, cause=CardEffect(Keyword('ゲイン')))
  ターン終了時までの戦闘修正として得る: boost(が, を)

adverb_patterns:
  'その戦闘修正(?:を得る|の)代わりに': Instead(Pattern('boost'))
  'このカードの解決直後に': When([event(resolve(this()))])
