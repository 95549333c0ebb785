# Japanese for text about keywords, for replacing cards, and for how an ability is used.
nouns:
  B: Payload(B)
  合計値: keyword_total((の|が)[Card], の[Keyword])
  置き換えたユニット: successor_of(と)
  置き換え後のユニット: successor_of(this())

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
  対象にできない: "Forbid(Pattern('target', [('subject', を[Card]), ('cause', が[Narrowed])]))"
  解決できない: Forbid(event(resolve_text(が[HeldText])))
  'このステップの規定の効果(?:の解決)?後にしか解決できない':
    Proviso(が[ThisEffect], is_during(Period('any time', half='after')))
  Bを解決する: resolves_payload()
  'この効果は、?カットを発生させない': skips_the_stack()
  'この効果は、?場以外でも使用できる': usable_outside_play()
