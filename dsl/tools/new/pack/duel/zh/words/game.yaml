# The game's own words. Keywords are written in 【】, and names in “”.
grammar:
  quotes: {“: ”, 【: 】}
  text_quotes: “【
  keyword_brackets: 【
quotes:
  '“(.+)”': [Name(_1), "select(in_play(), is_named(it, _1))"]
nouns:
  效果: CardEffect(的)
determiners:
  士兵: restrict(head[Card], has(it, Tag('类别', '士兵')))
verb_patterns:
  '恢复<n>点生命值': heal(为 or implied('target'), _1)
verbs:
  恢复等量的生命值: heal(为, amount_of_damage(Ref(sort='Damage')))
