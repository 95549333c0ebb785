# Japanese for zones and areas.

nouns:
  持ち主 本来の持ち主: [Owner(), owner_of(の)]
  その中: among(Ref(sort='Card'))
  上 1番上: ["end_of(の, 'top')"]
  下 1番下: ["end_of(の, 'bottom')"]
  上か下 上、または下: ["end_of(の, 'either')"]
  エリア 同じエリア: place_of(の|と)
  中: among(の[Card])
  元: Owner()
  一番上: end_of(の, 'top')
  一番下: end_of(の, 'bottom')
  以外の場所: elsewhere(_)
  あった場所 いた場所 ある場所 いる場所: place_of(が)
  同じ場所: place_of(と)
  同じエリア: place_of(Implied(sort='Card'))

joins:
  - is_in(head, の|から)
  - is_one_of(head[Card], の|から)

determiners:
  任意の順番で 好きな順番で: in_any_order(head)
  そのままの順番で: head[End]

verbs:
  プレイされている: is_in(が, played_zones())
