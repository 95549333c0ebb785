# Japanese for text about keywords, for replacing cards, and for how an ability is used.
nouns:
  B: Payload(B)

joins:
  - KeywordBoost(_, head)

adverbs:
  コストとして: AsCost()

quotes:
  「名称:A」: NamePart(A)

verbs:
  本来の名称が異なる: not shares_printed_name(が, と)
  得る: ["boost_keyword(が, を)", "[gain_payload_text(が, を), gain_payload_stats(が, を)]"]
  効果を使用する: use_keyword(が, の)
  効果を受けている: is_affected_by(が, の)
  Aとも呼ばれる: known_as(が, A)
  要する: calls_for(が, を[Measure])
  置き換える: swap_cards(を, と, status=で)
  置き換えて廃棄する: swap_cards(を, と, status=で, discarded=True)

verb_patterns:
  Bを解決する: resolves_payload()
  'この効果は、?カットを発生させない': skips_the_stack()
  'この効果は、?場以外でも使用できる': usable_outside_play()
