# Japanese for names, and for comparing them.
adjectives:
  同じ名称 同一名称 同名 同じカード名称: shares_name(が, と)

verbs:
  同じ名称を持つ: shares_name(が, と)

verb_patterns:
  同名のカードより後に場に出た: has_earlier_namesake(が)
  同名の自軍カードより後に場に出た: has_earlier_namesake(が, True)
  '名称は、?「([^「」]+)」と同じとする': also_named(の, _1)
