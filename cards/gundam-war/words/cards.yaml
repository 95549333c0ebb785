# The game's words for describing cards.

patterns:
  ユニットコイン: Token(select(in_play(), is_token(it), is_type(it, 'UNIT')))
  キャラクターコイン: Token(select(in_play(), is_token(it), is_type(it, 'CHARACTER')))

determiner_patterns:
  '([青緑黒赤茶白紫])の(?=[自敵]軍|カード|ユニット|キャラ|コマンド|オペ|基本G|G(?!サイン))':
    restrict(head[Card], has(it, Tag('色', _1)))

nouns:
  全ての地形適性: Listing('and', [Tag('地形適性', '宇宙'), Tag('地形適性', '地球')], sort='Tag')
  オペ: select(in_play(), is_type(it, 'OPERATION'))

quotes:
  「特徴:A」: AnyTag('特徴', A)
