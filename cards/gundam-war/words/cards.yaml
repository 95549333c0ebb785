# The game's words for describing cards.

nouns:
  全ての地形適性: Listing('and', [Tag('地形適性', '宇宙'), Tag('地形適性', '地球')], sort='Tag')
  オペ: select(in_play(), is_type(it, 'OPERATION'))
  ユニットコイン: Token(select(in_play(), is_token(it), is_type(it, 'UNIT')))
  キャラクターコイン: Token(select(in_play(), is_token(it), is_type(it, 'CHARACTER')))
  青 緑 黒 赤 茶 白 紫: role_of(Requiring(_0), 'colour')

quotes:
  「特徴:A」: AnyTag('特徴', A)

joins:
  - has(head[Card], Tag('色', str((_|の)[Colour|Hue])))
