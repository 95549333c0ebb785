# Japanese for cards, players and what can be asked of them.

nouns:
  チップ: Token(select(in_play(), is_token(it)))
  このカード: this()
  カード: select(in_play())
  自軍 自軍プレイヤー あなた: you()
  敵軍 敵軍プレイヤー 相手: opponent()
  自分: oneself()
  プレイヤー: select(players())
  手番プレイヤー: turn_player()
  コントローラー: controller_of(の)
  この名称のカード: select(in_play(), shares_name(it, this()))
  そのコントローラー: controller_of(Ref(sort='Card'))
  その持ち主: owner_of(Ref(sort='Card'))
  両軍 両軍プレイヤー 両プレイヤー 各プレイヤー お互いのプレイヤー 互いのプレイヤー 全ての軍: every(select(players()))
  名称 カード名称 カード名: ["Facet('name')", "FacetOf(の, 'name')"]
  種類 カード種類:
    - Facet('type')
    - select(card_kinds())
    - of_any_card(select(card_kinds()), の[Card])
  という記述 という文字: NamePart(str(_[Name]))

adjectives:
  コイン以外: not is_token(が)
  だ:
    - has(が[Card], _)
    - is_status(が, _)
    - is_of_kind(が, _)
    - is_among(が[Card], _[Card])
    - compares(が, _)
    - compares(count(が[Place]), _)
  同じ: has((が|は)[Card], SameFacet(と[Card], comparable(が[Facet])))
  以外: not is_among(が, _[Thing])
  と、同じ名称 と、同一名称 と、同名 と、同じカード名称: shares_name(が, _)
  と異なる名称: not shares_name(が, _)

joins:
  - belongs_to(head[Coin], (_|の)[Player])
  - belongs_to(head[Card], (_|の)[Player])
  - has(head[Card], の[Measure])
  - SameFacet(_[Peer], comparable(head[Facet]))
  - Measure(head, number_of(_[Peer], head))
  - has(head[Card], の[SameFacet|Mutual|Original])
  - is_of_kind(head[Card], の[Kind])
  - has(head[Card], の[NamePart])

verbs:
  持つ:
    - belongs_to(を[Coin], が[Player])
    - has(が[Card|Player], を)
  いる ある:
    - exists(が)
    - is_in(が, に)
    - is_one_of(が[Card], に)
    - does_not(provided(not exists(が), 一切[bool]))
    - does_not(provided(not is_in(が, に), 一切[bool]))
  指定する: designate(を)
  破壊されている: is_status(が, Status('destroyed'))
  得ている 受けている: has(が[Card], を[Modifiers])
  同じ名称を持つ: shares_name(が, と)
  除く: not is_among(が, を[Card])
  異なる:
    - OtherFacet(と[Card], comparable(が[Facet]))
    - has((が|は)[Card], OtherFacet(と[Card], comparable(が[Facet])))
  持ち主以外にコントロールされている: is_in_other_hands(が)
  含む: provided(を[NamePart], facet(が[Facet], 'name'))
  同名のカードより後に場に出る: did(has_earlier_namesake(が))
  同名の自軍カードより後に場に出る: did(has_earlier_namesake(が, True))
  テキストの記述がある: does_not(is_textless(が))
  同名の自軍カードが既に場にいる: has_namesake_in_play(が)

quotes:
  '「(.+)」': [Name(_1), "select(in_play(), is_named(it, _1))"]
  '「名称:(.+)」': NamePart(_1)
  「名称:A」: NamePart(A)

counters:
  つ: [Kind]

sort_names:
  Mutual: それぞれ異なる名称など
  Kind: カード種類
  Facet: 名称など
  FacetOf: カードの名称など
  SameFacet: 同じ種類など

determiners:
  同一名称の: restrict(head[Card], has(it, all_same('name')))
  それぞれ異なる それぞれが異なる 互いに異なる: all_different(comparable(head[Facet]))
