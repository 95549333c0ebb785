# The game's own words. Keywords are written in 【】.
grammar:
  quotes: {「: 」, 【: 】}
  text_quotes: 「【
  keyword_brackets: 【
  after_a_describing_keyword: [を, と, の]
nouns:
  効果: CardEffect(の)
determiners:
  兵士・ 兵士: restrict(head[Card], has(it, Tag('タイプ', '兵士')))
  指揮官・ 指揮官: restrict(head[Card], has(it, Tag('タイプ', '指揮官')))
spellings:
  場: 戦場
  能力: 効果
