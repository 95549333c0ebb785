# Japanese for joining clauses: conditions, options and references back.

adverb_patterns:
  (?:それ以外の|そうでない)場合は?: Otherwise(False)
  そうしな(?:い|かった)場合は?: Otherwise(True)
  代わりに: Instead()
  '(?<=、)その後': Then()

verb_patterns:
  '(?:[^、。]{1,6}カードの|この|その)?選択は、?敵軍(?:プレイヤー)?が行う': OpponentChooses()

nouns:
  いずれか1つ いずれか: one_of(の[Listing])
  それ: Ref(sort='Card')
  それら: Ref(plural=True, sort='Card')
  どちらか どちらか1つ どちらか一方 いずれか一方: one_of(の[Listing])

adverbs:
  (この効果の解決時に) (解決時に) この効果の解決時に 解決時に: Then()
  無作為に: picked(を[Card], 'random')
  コストとして: AsCost()
  可能な限り: Utmost()
  それぞれ: Severally()
  さらに 更に: Further()

verbs:
  除く: Excepting(を[Card|Quality])
  選ぶ: picked(を[Thing], 'chosen')
  抜き出す: taken_out(を[Card])

determiners:
  その この: that(head[Thing])
  それらの これらの: those(head[Thing])
  それぞれの: ["head[Owner]", "each_one(head[Player|Card|Squad])"]
  各: each_one(head[Player|Card|Squad])
