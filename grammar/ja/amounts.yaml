# Japanese amounts: sums, comparisons, limits on X, and counts taken from other things.
particles: {より: null, 分だけ: だけ, ごとに: につき}
count_suffixes: {ずつ: apiece}

nouns:
  合計値: summed(の[int])
  その枚数: count(Ref(sort='Card'))
  廃棄した枚数: count(Ref(via='discard', sort='Card'))
  移した枚数: count(Ref(via='move', sort='Card'))
  取り除いた枚数: count(Ref(via='remove', sort='Card'))
  同じ 同じ値: peer(と)
  同じ枚数: count(と[Card])
  倍: times(_, の)
  以上: Measure(が, Bound(least=_))
  以下: Measure(が, Bound(most=_))

determiners:
  解決時の (解決時の): when_resolving(head)
  プレイ時の (プレイ時の) (プレイ時に) プレイ時に: when_played(head)
  任意の枚数だけ: quantify(head[Card], Quantity())

joins:
  - plus(_, head[Delta])
  - narrowed(head[Card], 中[Card])
  - Measure(head, の[int])
  - Measure(head, number_of(の[Peer], head))
  - counted(head[Card], だけ[int])
  - at_most(head[Card], まで[int])

adverbials:
  - Times(だけ[int])

verbs:
  上限とする: ["Limit(が[int], を[int])", "capped(が, を)"]

verb_patterns:
  多い|高い|大きい:
    - exceeds(が, より)
    - exceeds(が, count(より[Card]))
    - exceeds(count(が[Card]), count(より[Card]))
    - exceeds(count(が[Place]), count(より[Place]))
    - Measure(が, Bound(least=plus(より, 1)))
  少ない|低い|小さい:
    - exceeds(より, が)
    - exceeds(count(より[Card]), が)
    - exceeds(count(より[Card]), count(が[Card]))
    - exceeds(count(より[Place]), count(が[Place]))
    - Measure(が, Bound(most=minus(より, 1)))
  (?:最も|1番|一番)(?:高い|大きい): is_extreme(は[Card], が, True)
  (?:最も|1番|一番)(?:低い|小さい): is_extreme(は[Card], が, False)
  'Xの下限は(\d+)とする': Limit(X, least=_1)
