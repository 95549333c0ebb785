# Chinese for zones and areas.

nouns:
  拥有者 持有者 所有者: [Owner(), owner_of(_|的)]
  其中: among(Ref(sort='Card'))
  顶 顶部 顶端: end_of(_|的, 'top')
  底 底部 底端: end_of(_|的, 'bottom')
  顶或底 顶部或底部: end_of(_|的, 'either')
  所在区域 所在的区域: place_of(_)
  上方 上面 最上面 最上方 顶上 最顶端: end_of(_|的, 'top')
  下方 下面 最下面 最下方 最底端: end_of(_|的, 'bottom')
  以外的区域: elsewhere(_)
  中 里 内: ["_[Place]", "_[Period]"]

joins:
  - is_in(head, 的|从)
  - is_one_of(head[Card], 的|从)
  - is_in(head, _)
  - is_one_of(head[Card], _)

adjectives:
  在 位于: is_in(主, 宾)
  正在使用中 正被使用: is_in(主, played_zones())

patterns:
  (?<=从)中: among(Ref(sort='Card'))

adverbs:
  以任意顺序 按任意顺序: in_any_order((补|到|于)[End])
