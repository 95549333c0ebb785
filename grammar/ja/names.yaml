# Japanese for names, and for comparing them.
adjectives:
  と同じ名称 と同一名称 と同名 と同じカード名称 と、同名 と、同一名称: shares_name(が, _)
  と異なる名称: not shares_name(が, _)

verbs:
  同じ名称を持つ: shares_name(が, と)

verb_patterns:
  '「([^「」]+)」という記述を含む、?(?:カード)?名称の': has(が[Card], NamePart(_1))
  同名のカードより後に場に出た: has_earlier_namesake(が)
  同名の自軍カードより後に場に出た: has_earlier_namesake(が, True)
  '名称は、?「([^「」]+)」と同じとする': also_named(の, _1)
