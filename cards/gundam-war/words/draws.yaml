# Draws that come on top of the rule's own.
adverb_patterns:
  '敵軍ドローフェイズの規定の効果で、(?=カード\d+枚を引く)': When([event(reach(Moment('action', Period('ドローフェイズ', opponent()))))])

# A place in brackets only says where to look.
asides:
  - '\((?:場|ハンガー|ジャンクヤード)(?:の|にある)\)'

adverbs:
  ドローフェイズの規定の効果で、さらに: When([event(reach(Moment('action', Period('ドローフェイズ', oneself()))))])
